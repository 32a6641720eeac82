//! The hand that followed the longest earlier run of rounds like the latest.

use super::Votes;
use super::context::{Context, Round};
use super::forecast::Forecast;
use crate::janken::Hand;

/// Every list is indexed by distance into the past, and is at most `window` long.
#[derive(Clone)]
pub(super) struct LongestMatch {
    context: Context,
    max_length: u8,
    window: usize,
    symbols: Vec<u8>,
    hands: Vec<Hand>,
    /// How many of the latest rounds agree with those just before each past round.
    lengths: Vec<u8>,
}

impl LongestMatch {
    pub fn bytes(window: usize) -> usize {
        3 * window
    }

    pub fn new(context: Context, max_length: u8, window: usize) -> Self {
        Self { context, max_length, window, symbols: vec![], hands: vec![], lengths: vec![] }
    }

    pub fn forecast(&self) -> Forecast {
        match self.lengths.iter().copied().max() {
            None | Some(0) => Forecast::default(),
            Some(longest) => {
                Forecast::from_shares(Votes::for_hand(self.hands[position(&self.lengths, longest)]))
            }
        }
    }

    pub fn learn(&mut self, round: Round) {
        let (symbol, max_length) = (self.context.symbol(round) as u8, self.max_length);
        for (length, &earlier) in self.lengths.iter_mut().zip(&self.symbols) {
            *length = if earlier == symbol { length.saturating_add(1).min(max_length) } else { 0 };
        }
        self.symbols.truncate(self.window - 1);
        self.symbols.insert(0, symbol);
        self.hands.truncate(self.window - 1);
        self.hands.insert(0, round.theirs);
        self.lengths.resize(self.symbols.len(), 0);
    }
}

/// The first place of a value that is present. Whole chunks are ruled out with vector instructions.
fn position(lengths: &[u8], value: u8) -> usize {
    const CHUNK: usize = 32;
    let lacks_value = |chunk: &&[u8; CHUNK]| chunk.iter().fold(true, |all, &x| all & (x != value));
    let start = CHUNK * lengths.as_chunks().0.iter().take_while(lacks_value).count();
    start + lengths[start..].iter().take_while(|&&length| length != value).count()
}
