//! Online logistic regression over forecasts, with one complex weight each.
//!
//! The weights learn by an extended Kalman filter. Knowing which inputs move together, it needs
//! fewer rounds than gradient descent, at a cost that grows with the square of their number.

use fearless_simd::Level;

use super::Votes;
use super::complex::Complex;
use super::covariance::{Column, Covariance, correct_and_multiply};
use super::forecast::Forecast;
use crate::janken::Hand;

/// The variance that a weight regains each round, as a share of its square. Inputs that matter stay
/// quick to follow a change of plan, while the rest settle at zero.
const DRIFT: f32 = 0.002;
/// The variance that every weight regains, as a share of its first one, so that learning never stops.
const BASE_DRIFT: f32 = 0.0002;
/// Without a cap, the variance of an input that never has an opinion would grow for ever.
const MAX_VARIANCE: f32 = 1.0;
/// Keeps a mistake from counting without bound after a forecast that was certain.
const MIN_SPREAD: f32 = 0.05;

#[derive(Clone)]
pub(super) struct Mixer {
    rate: f32,
    weights: Vec<Complex>,
    signals: Column,
    expected: Complex,
    covariance: Covariance,
    /// The last round's update to the covariance, which is applied in the next round's pass.
    correction: Column,
    gains: Column,
}

impl Mixer {
    pub fn bytes(inputs: usize) -> usize {
        Covariance::bytes(inputs) + 4 * inputs * size_of::<Complex>()
    }

    /// `rate` is the variance of each weight before the first round.
    pub fn new(inputs: usize, rate: f32) -> Self {
        Self {
            rate,
            weights: vec![Complex::default(); inputs],
            signals: Column::zeros(inputs),
            expected: Complex::default(),
            covariance: Covariance::diagonal(inputs, rate),
            correction: Column::zeros(inputs),
            gains: Column::zeros(inputs),
        }
    }

    pub fn forecast(&mut self, inputs: impl Iterator<Item = Forecast>) -> Forecast {
        let mut sum = Complex::default();
        for (i, (&weight, input)) in self.weights.iter().zip(inputs).enumerate() {
            self.signals.set(i, input.signal);
            sum = sum + weight * input.signal;
        }
        let forecast = Forecast::from_shares(Votes::softmax(sum.projections()));
        self.expected = forecast.signal;
        forecast
    }

    /// Each input's weight, scaled by how sure the input was in the last forecast.
    pub fn influences(&self) -> impl Iterator<Item = Complex> {
        self.weights.iter().enumerate().map(|(i, &weight)| weight * self.signals.get(i).length())
    }

    pub fn learn(&mut self, hand: Hand) {
        let Self { covariance, correction, signals, gains, weights, .. } = self;
        correct_and_multiply(Level::new(), covariance, correction, signals, gains);
        let signal_variance: Complex =
            (0..weights.len()).map(|i| signals.get(i) * gains.get(i)).sum();
        let curvature = 0.5 * (1.0 - self.expected.norm_squared()).max(MIN_SPREAD);
        let damping = (1.0 + curvature * signal_variance.re.max(0.0)).recip();
        let step = (Complex::of(hand) - self.expected) * damping;
        let correction_scale = (curvature * damping).sqrt();
        for (i, weight) in weights.iter_mut().enumerate() {
            *weight = (*weight + gains.get(i) * step).flushed();
            correction.set(i, (gains.get(i) * correction_scale).flushed());
            let drift = DRIFT * weight.norm_squared() + BASE_DRIFT * self.rate;
            let variance = covariance.variance(i);
            *variance += drift.min(MAX_VARIANCE - *variance).max(0.0);
        }
    }
}
