//! Keeps the best few of many guesses.

use std::collections::BinaryHeap;

use super::super::{Code, CodeSet};
use super::EXACT_CODES;

/// The order of the fields is the order of the tie-breaks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entrant {
    cost: u64,
    cannot_win: bool,
    guess: Code,
}

pub(super) struct Podium<'a> {
    places: usize,
    candidates: &'a CodeSet,
    /// The worst is on top.
    entrants: BinaryHeap<Entrant>,
}

impl<'a> Podium<'a> {
    /// There are never more places than an exact ranking can need.
    pub fn new(places: usize, candidates: &'a CodeSet) -> Podium<'a> {
        Podium { places: places.min(EXACT_CODES), candidates, entrants: BinaryHeap::new() }
    }

    /// The cost in last place, once every place is taken.
    #[inline]
    pub fn cost_to_beat(&self) -> Option<u64> {
        self.entrants.peek().filter(|_| self.entrants.len() == self.places).map(|last| last.cost)
    }

    #[inline(always)]
    pub fn offer(&mut self, cost: u64, guess: Code) {
        if self.cost_to_beat().is_none_or(|last| cost <= last) {
            self.admit(cost, guess);
        }
    }

    fn admit(&mut self, cost: u64, guess: Code) {
        let entrant = Entrant { cost, cannot_win: !self.candidates.contains(guess), guess };
        if self.entrants.len() < self.places {
            self.entrants.push(entrant);
        } else if let Some(mut last) = self.entrants.peek_mut()
            && entrant < *last
        {
            *last = entrant;
        }
    }

    /// Best first.
    pub fn into_guesses(self) -> Vec<Code> {
        self.entrants.into_sorted_vec().into_iter().map(|entrant| entrant.guess).collect()
    }
}
