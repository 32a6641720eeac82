//! Counts of the hands in a sliding window.

use std::collections::VecDeque;

use super::Votes;
use super::forecast::Forecast;
use crate::janken::Hand;

#[derive(Clone)]
pub(super) struct LastHands {
    window: usize,
    hands: VecDeque<Hand>,
    votes: Votes,
}

impl LastHands {
    pub fn new(window: usize) -> Self {
        Self { window, hands: VecDeque::new(), votes: Votes::default() }
    }

    pub fn forecast(&self) -> Forecast {
        Forecast::from_counts(self.votes)
    }

    pub fn learn(&mut self, hand: Hand) {
        if self.hands.len() == self.window
            && let Some(oldest) = self.hands.pop_front()
        {
            self.votes.0[oldest.index()] -= 1.0;
        }
        self.hands.push_back(hand);
        self.votes.0[hand.index()] += 1.0;
    }
}
