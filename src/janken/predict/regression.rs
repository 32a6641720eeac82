//! Logistic regression on the logarithms of forecasts, starting from weights that were fitted
//! beforehand and adjusting them to the opponent by gradient descent.

use super::Votes;
use super::forecast::Forecast;
use super::votes::largest;
use crate::janken::Hand;

/// Added to a count before its logarithm is taken, so that a few hands say little.
pub(super) const COUNT_OFFSET: f32 = 2.0;
/// The same for a probability, so that a hand that was ruled out is only very unlikely.
pub(super) const SHARE_OFFSET: f32 = 0.02;

#[derive(Clone, Copy)]
struct Input {
    weight: f32,
    offset: f32,
    logarithms: [f32; 3],
}

#[derive(Clone)]
pub(super) struct Regression {
    rate: f32,
    inputs: Vec<Input>,
    expected: Votes,
}

impl Regression {
    pub fn bytes(inputs: usize) -> usize {
        inputs * size_of::<Input>()
    }

    /// Each input has a weight to start from and an offset.
    pub fn new(inputs: impl Iterator<Item = (f32, f32)>, rate: f32) -> Self {
        let inputs = inputs.map(|(weight, offset)| Input { weight, offset, logarithms: [0.0; 3] });
        Self { rate, inputs: inputs.collect(), expected: Votes::default() }
    }

    pub fn forecast(&mut self, forecasts: impl Iterator<Item = Forecast>) -> Forecast {
        let mut logits = [0.0; 3];
        for (input, forecast) in self.inputs.iter_mut().zip(forecasts) {
            input.logarithms = forecast.votes.0.map(|vote| libm::logf(vote + input.offset));
            for (logit, logarithm) in logits.iter_mut().zip(input.logarithms) {
                *logit += input.weight * logarithm;
            }
        }
        self.expected = Votes::softmax(logits);
        Forecast::from_shares(self.expected)
    }

    pub fn learn(&mut self, hand: Hand) {
        for Input { weight, logarithms, .. } in &mut self.inputs {
            let expected: f32 = self.expected.0.iter().zip(*logarithms).map(|(p, x)| p * x).sum();
            *weight += self.rate * (logarithms[hand.index()] - expected);
        }
    }

    /// How far each input moved the last forecast. It is negative if the input is read backwards.
    pub fn influences(&self) -> impl Iterator<Item = f32> {
        self.inputs.iter().map(|Input { weight, logarithms, .. }| {
            weight * (largest(*logarithms) + largest(logarithms.map(|x| -x)))
        })
    }
}
