//! The output of a block, in the two forms that other blocks read.

use super::Votes;
use super::complex::Complex;
use crate::janken::Hand;

const MAX_VOTES: f32 = 1e12;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Forecast {
    pub votes: Votes,
    /// Where the votes point, at a length of up to one that grows with their certainty.
    pub signal: Complex,
}

impl Forecast {
    /// From votes that add up to one, or to nothing.
    #[inline]
    pub fn from_shares(votes: Votes) -> Self {
        Self { votes, signal: Complex::weighted(votes.0).flushed() }
    }

    /// From votes that count observations. A lead weighs by how far it stands out from chance,
    /// which grows with the square root of their number.
    #[inline]
    pub fn from_counts(votes: Votes) -> Self {
        let lead = Complex::weighted(votes.0);
        let chance_squared = 1.0 + 0.25 * votes.total();
        Self { votes, signal: lead * (lead.norm_squared() + chance_squared).sqrt().recip() }
    }

    /// From the expected hand.
    pub fn from_mean(mean: Complex) -> Self {
        let shares = mean.projections().map(|projection| ((1.0 + 2.0 * projection) / 3.0).max(0.0));
        Self { votes: Votes(shares), signal: mean.flushed() }
    }

    pub fn pooled(forecasts: impl Iterator<Item = Self>) -> Self {
        let sum = forecasts.fold(Votes::default(), |sum, forecast| sum + forecast.votes);
        // Pools of pools multiply their votes, and the square of the sum has to stay finite.
        let scale = (MAX_VOTES / sum.total().max(1.0)).min(1.0);
        Self::from_counts(sum * scale)
    }

    /// The place of the forecast that gives one hand the greatest share.
    pub fn boldest(forecasts: impl Iterator<Item = Self>) -> usize {
        let shares = forecasts.map(|forecast| forecast.votes.top_share()).enumerate();
        shares.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
    }

    /// The forecast that expects, in place of each hand, the hand that beats it.
    #[inline]
    pub fn countered(self) -> Self {
        Self { votes: self.votes.rotated(1), signal: self.signal * Complex::of(Hand::Paper) }
    }
}
