//! An average of forecasts, weighted by the evidence that each one alone explains the opponent.
//!
//! Each input gets a complex regression of its own, so one good input among hundreds is found in a
//! few rounds, whatever its rotation.

use fearless_simd::{Level, dispatch};

use super::complex::{Complex, flushed};
use super::forecast::Forecast;
use crate::janken::Hand;

/// Shrinks each slope toward zero, as if the input had been useless for this many extra rounds.
const PRIOR_ROUNDS: f32 = 2.0;
/// Below one, because the rounds of an opponent that adapts are not independent evidence.
const EVIDENCE_WEIGHT: f32 = 0.7;

/// One entry for each input in every list, which lets the compiler work on several at once.
#[derive(Clone)]
pub(super) struct Blend {
    decay: f32,
    signals: Vec<Complex>,
    correlations: Vec<Complex>,
    energies: Vec<f32>,
    weights: Vec<f32>,
    /// Each regression's slope, times its weight.
    factors: Vec<Complex>,
    total_weight: f32,
}

impl Blend {
    pub fn bytes(inputs: usize) -> usize {
        inputs * (3 * size_of::<Complex>() + 2 * size_of::<f32>())
    }

    pub fn new(inputs: usize, decay: f32) -> Self {
        let (zeros, numbers) = (vec![Complex::default(); inputs], vec![0.0; inputs]);
        Self {
            decay,
            signals: zeros.clone(),
            correlations: zeros.clone(),
            energies: numbers.clone(),
            weights: numbers,
            factors: zeros,
            total_weight: inputs as f32,
        }
    }

    pub fn forecast(&mut self, inputs: impl Iterator<Item = Forecast>) -> Forecast {
        let mut sum = Complex::default();
        for ((signal, &factor), input) in self.signals.iter_mut().zip(&self.factors).zip(inputs) {
            *signal = input.signal;
            sum = sum + factor * input.signal;
        }
        Forecast::from_mean(sum * self.total_weight.recip())
    }

    /// Each input's factor, scaled by how sure the input was in the last forecast.
    pub fn influences(&self) -> impl Iterator<Item = Complex> {
        self.factors.iter().zip(&self.signals).map(|(&factor, signal)| factor * signal.length())
    }

    pub fn learn(&mut self, hand: Hand) {
        dispatch!(Level::new(), _ => self.fit(hand));
    }

    /// Inlined, so that it is compiled for each instruction set.
    #[inline(always)]
    fn fit(&mut self, hand: Hand) {
        let Self { decay, signals, correlations, energies, weights, factors, .. } = self;
        let (target, decay) = (Complex::of(hand), *decay);
        for ((&signal, correlation), energy) in
            signals.iter().zip(&mut *correlations).zip(&mut *energies)
        {
            *correlation = (*correlation * decay + target * signal.conjugate()).flushed();
            *energy = flushed(*energy * decay + signal.norm_squared());
        }
        // Until the best is known, `weights` holds the evidence, which is their logarithm.
        let fits = correlations.iter().zip(&*energies);
        for (((&correlation, energy), slope), evidence) in
            fits.zip(&mut *factors).zip(&mut *weights)
        {
            let shrinkage = (energy + PRIOR_ROUNDS).recip();
            *slope = correlation * shrinkage;
            *evidence = EVIDENCE_WEIGHT * correlation.norm_squared() * shrinkage;
        }
        // Floats that are not negative sort like their bits, and an integer maximum vectorises.
        let best = weights.iter().fold(0, |best, evidence| best.max(evidence.to_bits() as i32));
        for (factor, weight) in factors.iter_mut().zip(&mut *weights) {
            *weight = fast_exp(*weight - f32::from_bits(best as u32));
            *factor = *factor * *weight;
        }
        self.total_weight = weights.iter().sum();
    }
}

/// e to a power of at most zero, as (1 + x/32)^32: a weight needs speed more than precision.
fn fast_exp(x: f32) -> f32 {
    (0..5).fold(1.0 + x.max(-12.0) / 32.0, |power, _| power * power)
}
