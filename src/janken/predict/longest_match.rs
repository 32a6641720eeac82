//! The hand that followed the longest earlier run of rounds like the latest.

use fearless_simd::{Level, dispatch};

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
    /// The first place of the greatest length, unless nothing matches.
    longest: Option<usize>,
}

impl LongestMatch {
    pub fn bytes(window: usize) -> usize {
        3 * window
    }

    pub fn new(context: Context, max_length: u8, window: usize) -> Self {
        let (symbols, hands, lengths) = (vec![], vec![], vec![]);
        Self { context, max_length, window, symbols, hands, lengths, longest: None }
    }

    pub fn forecast(&self) -> Forecast {
        let followed = |place: usize| Forecast::from_shares(Votes::for_hand(self.hands[place]));
        self.longest.map(followed).unwrap_or_default()
    }

    pub fn learn(&mut self, round: Round) {
        let symbol = self.context.symbol(round) as u8;
        self.longest = dispatch!(Level::new(), _ => self.extend_matches(symbol));
        self.symbols.truncate(self.window - 1);
        self.symbols.insert(0, symbol);
        self.hands.truncate(self.window - 1);
        self.hands.insert(0, round.theirs);
        self.lengths.resize(self.symbols.len(), 0);
    }

    /// Gives the place of the longest. Inlined, so that it is compiled for each instruction set.
    #[inline(always)]
    fn extend_matches(&mut self, symbol: u8) -> Option<usize> {
        let (max_length, mut longest) = (self.max_length, 0);
        for (length, &earlier) in self.lengths.iter_mut().zip(&self.symbols) {
            *length = if earlier == symbol { length.saturating_add(1).min(max_length) } else { 0 };
            longest = longest.max(*length);
        }
        (longest > 0).then_some(position(&self.lengths, longest))
    }
}

/// The first place of a value that is present. Whole chunks are ruled out with vector instructions.
#[inline(always)]
fn position(lengths: &[u8], value: u8) -> usize {
    const CHUNK: usize = 32;
    let lacks_value = |chunk: &&[u8; CHUNK]| chunk.iter().fold(true, |all, &x| all & (x != value));
    let start = CHUNK * lengths.as_chunks().0.iter().take_while(lacks_value).count();
    start + lengths[start..].iter().take_while(|&&length| length != value).count()
}
