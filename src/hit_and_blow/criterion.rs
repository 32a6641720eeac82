//! Ways to judge a guess by the sizes of the groups that it leaves.

/// The fixed-point 1. Ten million times log2 of ten million still fits in 64 bits.
const ONE: f64 = (1u64 << 35) as f64;

/// The entropy in bits of groups of these sizes.
pub(super) fn entropy(sizes: &[u32]) -> f64 {
    let total: u32 = sizes.iter().sum();
    let left: u64 = sizes.iter().map(|&size| size_times_log(size)).sum();
    (size_times_log(total) - left) as f64 / ONE / f64::from(total.max(1))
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
