//! The order in which guessers meet the secrets. Every code comes up once before any comes up again.

use std::collections::{BTreeMap, HashSet};

use crate::arena::seats::secrets_rng;

/// A *pass* has each code once. A whole pass is in ascending order, and an unfinished one is drawn
/// at random.
#[derive(Clone, Debug)]
pub(super) struct SecretOrder {
    codes: u64,
    /// The ranks in each pass that is, or once was, unfinished.
    drawn_passes: BTreeMap<u64, Vec<u32>>,
}

impl SecretOrder {
    /// `stages` are the number of games that a run began with, and those that it was raised to.
    /// Raising it keeps the earlier secrets.
    pub fn new(seed: u32, codes: u64, stages: impl IntoIterator<Item = u64>) -> Self {
        let mut drawn_passes: BTreeMap<u64, Vec<u32>> = BTreeMap::new();
        for games in stages {
            let (last_pass, length) = (games / codes, (games % codes) as usize);
            for (_, finished) in drawn_passes.range_mut(..last_pass) {
                fill(finished, 0..codes as u32, codes as usize);
            }
            if length > 0 {
                let drawn =
                    rand::seq::index::sample(&mut secrets_rng(seed), codes as usize, length);
                let drawn = drawn.into_iter().map(|rank| rank as u32);
                fill(drawn_passes.entry(last_pass).or_default(), drawn, length);
            }
        }
        Self { codes, drawn_passes }
    }

    /// The rank of the secret of the game with this index.
    pub fn rank(&self, index: u64) -> u32 {
        let (pass, place) = (index / self.codes, index % self.codes);
        let drawn = self.drawn_passes.get(&pass).and_then(|ranks| ranks.get(place as usize));
        drawn.copied().unwrap_or(place as u32)
    }
}

/// Brings a pass up to `length`, with those of the `ranks` that it lacks.
fn fill(pass: &mut Vec<u32>, ranks: impl Iterator<Item = u32>, length: usize) {
    let present: HashSet<_> = pass.iter().copied().collect();
    let missing = length.saturating_sub(pass.len());
    pass.extend(ranks.filter(|rank| !present.contains(rank)).take(missing));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raising_the_games_keeps_the_earlier_secrets_and_repeats_none_within_a_pass() {
        let (codes, stages) = (90, [3, 8, 40, 90, 95, 200, 270]);
        let mut earlier = Vec::new();
        for count in 1..=stages.len() {
            let order = SecretOrder::new(7, codes, stages[..count].iter().copied());
            let ranks: Vec<_> = (0..stages[count - 1]).map(|index| order.rank(index)).collect();
            assert!(ranks.starts_with(&earlier));
            for pass in ranks.chunks(codes as usize) {
                assert_eq!(HashSet::<&u32>::from_iter(pass).len(), pass.len());
            }
            earlier = ranks;
        }
    }
}
