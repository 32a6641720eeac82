//! An average of forecasts, weighted by the evidence that each one alone explains the opponent.
//!
//! Each input gets a complex regression of its own, so one good input among hundreds is found in a
//! few rounds, whatever its rotation.

use super::opinion::Opinion;
use super::point::{Point, flushed};
use crate::janken::Hand;

/// Imaginary rounds in which every input was useless.
const PRIOR_ROUNDS: f32 = 2.0;
/// Below one, because an opponent that adapts makes rounds less than independent.
const EVIDENCE_WEIGHT: f32 = 0.7;

#[derive(Clone, Copy, Default)]
struct Regression {
    signal: Point,
    correlation: Point,
    energy: f32,
    slope: Point,
    evidence: f32,
}

#[derive(Clone)]
pub(super) struct Blend {
    decay: f32,
    regressions: Vec<Regression>,
    best_evidence: f32,
}

impl Blend {
    pub fn bytes(inputs: usize) -> usize {
        inputs * size_of::<Regression>()
    }

    pub fn new(inputs: usize, decay: f32) -> Self {
        Self { decay, regressions: vec![Regression::default(); inputs], best_evidence: 0.0 }
    }

    pub fn forecast(&mut self, inputs: impl Iterator<Item = Opinion>) -> Opinion {
        let (mut sum, mut total) = (Point::default(), 0.0);
        for (regression, input) in self.regressions.iter_mut().zip(inputs) {
            regression.signal = input.signal;
            let weight = rough_exp(regression.evidence - self.best_evidence);
            sum = sum + regression.slope * input.signal * weight;
            total += weight;
        }
        Opinion::from_mean(sum * total.recip())
    }

    pub fn learn(&mut self, hand: Hand) {
        let (target, decay) = (Point::of(hand), self.decay);
        let mut best_evidence = 0.0;
        for Regression { signal, correlation, energy, slope, evidence } in &mut self.regressions {
            *correlation = (*correlation * decay + target * signal.conjugate()).flushed();
            *energy = flushed(*energy * decay + signal.norm_squared());
            let shrinkage = (*energy + PRIOR_ROUNDS).recip();
            *slope = *correlation * shrinkage;
            *evidence = EVIDENCE_WEIGHT * correlation.norm_squared() * shrinkage;
            if *evidence > best_evidence {
                best_evidence = *evidence;
            }
        }
        self.best_evidence = best_evidence;
    }
}

/// e to a power of at most zero, as (1 + x/32)^32: a weight needs speed more than precision.
fn rough_exp(x: f32) -> f32 {
    (0..5).fold(1.0 + x.max(-12.0) / 32.0, |power, _| power * power)
}
