//! Means with Student's t intervals.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// The chance of calling a difference real when there is none.
pub(super) const ALPHA: f64 = 0.05;

/// Sums of whole-number samples. They are exact, so equal totals give a difference of exactly 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    count: u64,
    sum: i128,
    squares: i128,
}

/// A mean and its interval, which is infinite if there was only one sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Moments {
    pub fn add(&mut self, sample: i64) {
        self.count += 1;
        self.sum += i128::from(sample);
        self.squares += i128::from(sample).pow(2);
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count as f64
    }

    /// The samples' standard deviation.
    pub fn deviation(&self) -> f64 {
        let count = i128::from(self.count);
        let spread = count.saturating_mul(self.squares).saturating_sub(self.sum.saturating_pow(2));
        if count < 2 {
            f64::INFINITY
        } else {
            (spread as f64 / (count * (count - 1)) as f64).sqrt()
        }
    }

    /// The mean, give or take `t` standard errors, all divided by `scale`. With `t` at 0 it is exact.
    pub fn estimate(&self, t: f64, scale: f64) -> Estimate {
        let margin = if t == 0.0 { 0.0 } else { t * self.deviation() / (self.count as f64).sqrt() };
        let [mean, low, high] =
            [0.0, -margin, margin].map(|offset| (self.mean() + offset) / scale + 0.0);
        Estimate { mean, low: low.min(high), high: low.max(high) }
    }
}

/// How many standard errors a two-sided interval spans if it may miss with chance `alpha`.
pub(super) fn critical_t(samples: u64, alpha: f64) -> f64 {
    // Beyond this the distribution is normal to four places, and statrs converges slowly.
    const MAX_FREEDOM: u64 = 100_000;
    let freedom = samples.saturating_sub(1).clamp(1, MAX_FREEDOM) as f64;
    StudentsT::new(0.0, 1.0, freedom).map_or(f64::INFINITY, |t| t.inverse_cdf(1.0 - alpha / 2.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn critical_values_match_the_printed_tables() {
        for (samples, alpha, expected) in [
            (2, 0.05, 12.706),
            (10, 0.05, 2.262),
            (31, 0.001, 3.646),
            (5040, 0.05, 1.960),
            (1 << 40, 0.05, 1.960),
        ] {
            assert!((critical_t(samples, alpha) - expected).abs() < 1e-3, "{samples} samples");
        }
    }

    #[test]
    fn an_interval_is_the_mean_give_or_take_t_standard_errors() {
        let mut moments = Moments::default();
        [2, 4, 4, 6].into_iter().for_each(|sample| moments.add(sample));
        let Estimate { mean, low, high } = moments.estimate(3.0, -2.0);
        let margin = 3.0 * (8.0_f64 / 3.0 / 4.0).sqrt() / 2.0;
        assert_eq!(mean, -2.0);
        assert!((low + 2.0 + margin).abs() < 1e-12 && (high + 2.0 - margin).abs() < 1e-12);
    }
}
