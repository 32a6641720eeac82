//! Counts of the hands that followed each situation.

use super::Votes;
use super::complex::flushed;
use super::context::{Anchor, Context, Round};
use super::forecast::Forecast;
use crate::janken::Hand;

/// What sets one situation apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Situation {
    /// The last `order` rounds.
    Recent { context: Context, order: usize },
    /// The round's place in a cycle.
    Phase { period: usize },
}

impl Situation {
    fn count(self) -> usize {
        match self {
            Self::Recent { context, order } => context.symbols().pow(order as u32),
            Self::Phase { period } => period,
        }
    }

    /// The rounds that must pass before the situation is known.
    fn warm_up(self) -> usize {
        match self {
            Self::Recent { order, .. } => order,
            Self::Phase { .. } => 0,
        }
    }
}

/// The hands that followed one situation.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub votes: Votes,
    /// The round up to which the votes have decayed. Applying the decay on each visit saves a pass
    /// over the whole table in every round.
    round: u32,
}

impl Cell {
    /// Counts a hand as a step from `origin`.
    pub fn count(&mut self, hand: Hand, origin: usize) {
        self.votes.0[(3 + hand.index() - origin) % 3] += 1.0;
    }

    #[inline]
    pub fn decay_until(&mut self, round: u32, decay: f32) {
        if decay < 1.0 {
            let fade = power(decay, round.wrapping_sub(self.round));
            *self = Self { votes: Votes(self.votes.0.map(|n| flushed(n * fade))), round };
        }
    }
}

#[derive(Clone)]
pub(super) struct Counts {
    situation: Situation,
    anchor: Anchor,
    decay: f32,
    cells: Vec<Cell>,
    current: u32,
    origin: usize,
    round: u32,
    warm_up: usize,
}

impl Counts {
    pub fn bytes(situation: Situation) -> usize {
        situation.count() * size_of::<Cell>()
    }

    pub fn new(situation: Situation, anchor: Anchor, decay: f32) -> Self {
        Self {
            situation,
            anchor,
            decay,
            cells: vec![Cell::default(); situation.count()],
            current: 0,
            origin: 0,
            round: 0,
            warm_up: situation.warm_up().max(usize::from(anchor != Anchor::Rock)),
        }
    }

    #[inline]
    pub fn forecast(&self) -> Forecast {
        Forecast::from_counts(self.cells[self.current as usize].votes.rotated(self.origin))
    }

    #[inline]
    pub fn learn(&mut self, round: Round) {
        if self.warm_up == 0 {
            self.cells[self.current as usize].count(round.theirs, self.origin);
        }
        self.warm_up = self.warm_up.saturating_sub(1);
        self.origin = self.anchor.after(round);
        self.round = self.round.wrapping_add(1);
        let next = match self.situation {
            Situation::Recent { context, .. } => {
                self.current * context.symbols() as u32 + context.symbol(round) as u32
            }
            Situation::Phase { .. } => self.current + 1,
        };
        self.current = next % self.cells.len() as u32;
        self.cells[self.current as usize].decay_until(self.round, self.decay);
    }
}

/// `powi`, which is not promised to round alike on every platform.
fn power(mut base: f32, mut exponent: u32) -> f32 {
    let mut result = 1.0;
    while exponent > 0 {
        result *= [1.0, base][exponent as usize % 2];
        base = flushed(base * base);
        exponent /= 2;
    }
    flushed(result)
}
