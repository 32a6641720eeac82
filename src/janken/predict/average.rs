//! Bayesian model averaging, for inputs that need no rotating or scaling.
//!
//! Some of the weight is shared out again in every round (Herbster and Warmuth's fixed share), so
//! an input that starts to work can still take over.

use super::Votes;
use super::complex::flushed;
use super::forecast::Forecast;
use crate::janken::Hand;

/// Added to each likelihood, so that one confident mistake is not fatal.
const LIKELIHOOD_FLOOR: f32 = 0.02;

#[derive(Clone, Copy)]
struct Member {
    weight: f32,
    shares: Votes,
}

#[derive(Clone)]
pub(super) struct Average {
    decay: f32,
    members: Vec<Member>,
}

impl Average {
    pub fn bytes(inputs: usize) -> usize {
        inputs * size_of::<Member>()
    }

    pub fn new(inputs: usize, decay: f32) -> Self {
        let member = Member { weight: 1.0 / inputs as f32, shares: Votes::default() };
        Self { decay, members: vec![member; inputs] }
    }

    pub fn forecast(&mut self, inputs: impl Iterator<Item = Forecast>) -> Forecast {
        let mut sum = Votes::default();
        for (member, input) in self.members.iter_mut().zip(inputs) {
            member.shares = input.votes.shares();
            sum = sum + member.shares * member.weight;
        }
        Forecast::from_shares(sum)
    }

    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.members.iter().map(|member| member.weight)
    }

    pub fn learn(&mut self, hand: Hand) {
        let mut total = 0.0;
        for member in &mut self.members {
            member.weight *= member.shares.0[hand.index()] + LIKELIHOOD_FLOOR;
            total += member.weight;
        }
        let (kept, shared) = (self.decay / total, (1.0 - self.decay) / self.members.len() as f32);
        for member in &mut self.members {
            member.weight = flushed(member.weight * kept + shared);
        }
    }
}
