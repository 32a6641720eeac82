//! The exact cost of a guess, and the ways to work it out from the sizes of its groups.

use super::super::kernel::{Estimator, Tally};
use super::super::{Criterion, Score};

/// An integer that orders guesses, lowest first: a whole cost itself, or a float's [`ordinal`].
pub(super) type Cost = i128;

/// A cost for each size of group, from zero up. The cost of a guess is the sum over its groups.
#[derive(Clone, Copy)]
pub(crate) enum SizeCosts<'a> {
    Whole(&'a [i64]),
    Real(&'a [f64]),
}

/// A cost that the kernel can estimate.
#[derive(Clone, Copy)]
pub(super) enum Measure<'a> {
    Named(Criterion),
    Sum(SizeCosts<'a>),
}

impl Measure<'_> {
    #[inline]
    pub fn cost(self, sizes: impl Iterator<Item = u32>) -> Cost {
        match self {
            Measure::Named(criterion) => criterion.cost(sizes).into(),
            Measure::Sum(SizeCosts::Whole(costs)) => {
                sizes.map(|size| Cost::from(costs[size as usize])).sum()
            }
            Measure::Sum(SizeCosts::Real(costs)) => {
                // Adding in order of size makes groups of the same sizes tie exactly.
                let mut sorted = [0; Score::INDICES];
                let groups = sorted.iter_mut().zip(sizes).map(|(slot, size)| *slot = size).count();
                sorted[..groups].sort_unstable();
                ordinal(sorted[..groups].iter().rev().map(|&size| costs[size as usize]).sum())
            }
        }
    }

    /// The number that `cost` stands for.
    pub fn value(self, cost: Cost) -> f64 {
        match self {
            Measure::Sum(SizeCosts::Real(_)) => {
                f64::from_bits(cost.unsigned_abs() as u64).copysign(cost.signum() as f64)
            }
            _ => cost as f64,
        }
    }

    /// Whether a guess that tells all of so many secrets apart costs less than any that does not.
    pub fn favours_single_secrets(self, secrets: usize) -> bool {
        let single = self.cost_of_group(1);
        let costs_more = |size| {
            let apart = size as f64 * single;
            self.cost_of_group(size) > apart + 1e-9 * apart.abs()
        };
        matches!(self, Measure::Named(_)) || (2..=secrets).all(costs_more)
    }

    /// An estimator for guesses that come in ascending order, of which one costs `typical`.
    pub fn estimator(self, tally: &Tally, typical: Cost) -> Estimator {
        // A later guess that cannot win loses a tie, so it must cost a whole unit less.
        let miss = match self {
            Measure::Named(Criterion::WorstCase) => return Estimator::of_largest(tally),
            Measure::Sum(SizeCosts::Real(_)) => 0.0,
            _ => 1.0,
        };
        Estimator::of_sum(tally, |size| self.cost_of_group(size), miss, self.value(typical))
    }

    #[inline]
    fn cost_of_group(self, size: usize) -> f64 {
        match self {
            Measure::Named(criterion) => criterion.cost_of_group(size),
            Measure::Sum(SizeCosts::Whole(costs)) => costs[size] as f64,
            Measure::Sum(SizeCosts::Real(costs)) => costs[size],
        }
    }
}

/// An integer that orders as `cost` does, with the two zeros equal and NaN last.
pub(super) fn ordinal(cost: f64) -> Cost {
    match cost {
        _ if cost.is_nan() => f64::NAN.abs().to_bits().into(),
        ..0.0 => -Cost::from(cost.abs().to_bits()),
        _ => cost.abs().to_bits().into(),
    }
}
