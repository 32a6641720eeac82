//! How unlikely a count is by chance.

/// Minus the logarithm of the chance of `times` or more successes in `trials`. A logarithm, because
/// the chances of a script's habits are too small for a float, and still have to be compared.
pub(super) fn surprise(times: u64, trials: u64, chance: f64) -> f64 {
    let (k, n) = (times as f64, trials as f64);
    // Half a success of slack, so that rounding never makes a fitted habit look unexplained.
    if k <= n * chance + 0.5 {
        return 0.0;
    }
    let ways = libm::lgamma(n + 1.0) - libm::lgamma(k + 1.0) - libm::lgamma(n - k + 1.0);
    let exactly = ways + k * libm::log(chance) + (n - k) * libm::log(1.0 - chance);
    // The chances of the larger counts, as multiples of that one.
    let (mut term, mut tail) = (1.0, 1.0);
    for count in times..trials {
        term *= (trials - count) as f64 / (count + 1) as f64 * chance / (1.0 - chance);
        tail += term;
        if term < 1e-9 {
            break;
        }
    }
    -(exactly + libm::log(tail))
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{Binomial, DiscreteCDF};

    use super::*;

    #[test]
    fn surprise_is_the_binomial_tail() {
        for (times, trials, chance) in [(14, 18, 1.0 / 3.0), (9, 9, 0.5), (720, 1000, 2.0 / 3.0)] {
            let tail = Binomial::new(chance, trials).unwrap().sf(times - 1);
            assert!((surprise(times, trials, chance) + tail.ln()).abs() < 1e-6);
        }
    }
}
