//! Random streams that depend on who plays what, and never on the order of work.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy)]
pub(crate) struct Stream {
    key: [u8; 32],
    index: u64,
}

impl Stream {
    /// The stream of one seat in the game or match numbered `index`. Changing how this is keyed
    /// changes the result of every seeded run.
    pub fn new(seed: u32, names: &[&str], seat: usize, index: u64) -> Self {
        let mut hash = Sha256::new().chain_update(seed.to_le_bytes()).chain_update([seat as u8]);
        for name in names {
            hash.update(name);
            hash.update([0]);
        }
        Self { key: hash.finalize().into(), index }
    }

    /// The same seat's stream in another game.
    pub fn in_game(self, index: u64) -> Self {
        Self { index, ..self }
    }

    pub fn rng(&self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::from_seed(self.key);
        rng.set_stream(self.index);
        rng
    }

    /// A seed for a program that brings its own generator.
    pub fn seed(&self) -> u32 {
        self.rng().next_u32()
    }
}
