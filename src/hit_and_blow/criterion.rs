//! Ways to judge a guess by the sizes of the groups that it leaves.

use std::sync::LazyLock;

use super::kernel::{Estimate, Hinge};

/// The fixed-point 1. Ten million times log2 of ten million still fits in 64 bits.
const ONE: f64 = (1u64 << 35) as f64;

/// `size * log2(size)` drawn as straight lines between the powers of two.
const LOG_CHORDS: [Hinge; 8] = {
    let mut hinges = [Hinge { free: 1, weight: 2 }; 8];
    let mut power = 1;
    while power < hinges.len() {
        hinges[power] = Hinge { free: 1 << power, weight: 1 };
        power += 1;
    }
    hinges
};
/// The most that those lines lie above the curve, for each member of a group.
const CHORD_ERROR: f64 = 0.0861;

/// What makes one guess better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Criterion {
    /// The largest group is small (Knuth).
    WorstCase,
    /// The secret's group is small on average (Irving).
    ExpectedSize,
    /// The answer carries much information (Neuwirth).
    Entropy,
    /// There are many groups (Kooi).
    Parts,
}

impl Criterion {
    /// An exact cost, for comparing guesses on the same secrets. Empty groups cost nothing.
    #[inline]
    pub(super) fn cost(self, sizes: impl Iterator<Item = u32>) -> u64 {
        match self {
            Criterion::WorstCase => sizes.fold(0, u32::max).into(),
            Criterion::ExpectedSize => sizes.map(|size| u64::from(size).pow(2)).sum(),
            Criterion::Entropy => sum_size_times_log(sizes),
            Criterion::Parts => sizes.map(|size| u64::from(size.saturating_sub(1))).sum(),
        }
    }

    /// The kernel's stand-in for the cost.
    pub(super) fn estimate(self) -> Estimate<'static> {
        match self {
            Criterion::WorstCase => Estimate::Largest,
            Criterion::ExpectedSize => Estimate::SumOfSquares,
            Criterion::Entropy => Estimate::Hinges(&LOG_CHORDS),
            Criterion::Parts => Estimate::Hinges(&[Hinge { free: 1, weight: 1 }]),
        }
    }

    /// A figure that a guess's estimate does not exceed if it costs at most `cost`, and stays
    /// below if it costs less.
    pub(super) fn estimate_limit(self, cost: u64, secrets: usize) -> u16 {
        match self {
            Criterion::Entropy => (cost as f64 / ONE + CHORD_ERROR * secrets as f64 + 1.0) as u16,
            _ => cost.try_into().unwrap_or(u16::MAX),
        }
    }
}

/// The entropy in bits of groups of these sizes.
pub(super) fn entropy(sizes: impl Iterator<Item = u32> + Clone) -> f64 {
    let total: u32 = sizes.clone().sum();
    let gained = sum_size_times_log([total].into_iter()) - sum_size_times_log(sizes);
    gained as f64 / ONE / f64::from(total.max(1))
}

#[inline]
fn sum_size_times_log(sizes: impl Iterator<Item = u32>) -> u64 {
    static SMALL: LazyLock<[u64; 2048]> =
        LazyLock::new(|| std::array::from_fn(|size| size_times_log(size as u32)));
    let small = &*SMALL;
    sizes
        .map(|size| small.get(size as usize).copied().unwrap_or_else(|| size_times_log(size)))
        .sum()
}

/// `size * log2(size)` in fixed point. It is built from the logarithms of primes, so that sums
/// which are equal on paper, such as those of {4, 1, 1, 1, 1} and {2, 2, 2, 2}, are equal here.
fn size_times_log(size: u32) -> u64 {
    let log = |prime: u32| (f64::from(prime).log2() * ONE).round() as u64;
    let (mut rest, mut factor, mut sum) = (size, 2, 0);
    while factor * factor <= rest {
        if rest % factor == 0 {
            rest /= factor;
            sum += log(factor);
        } else {
            factor += 1;
        }
    }
    u64::from(size) * (sum + if rest > 1 { log(rest) } else { 0 })
}
