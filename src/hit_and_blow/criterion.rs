//! Ways to judge a guess by the sizes of the groups that it leaves.

use std::sync::LazyLock;

/// The fixed-point 1. Ten million times log2 of ten million still fits in 64 bits.
const ONE: f64 = (1u64 << 35) as f64;

/// [`size_times_log`] of the usual sizes.
static SMALL: LazyLock<[u64; 2048]> =
    LazyLock::new(|| std::array::from_fn(|size| size_times_log(size as u32)));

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

    /// The cost of one group, to within the rounding of a float.
    #[inline]
    pub(super) fn cost_of_group(self, size: usize) -> f64 {
        if self == Criterion::Entropy && size >= SMALL.len() {
            return size as f64 * (size as f64).log2() * ONE;
        }
        self.cost([size as u32].into_iter()) as f64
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
