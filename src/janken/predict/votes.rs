//! Support for each hand, and the hand to play against it.

use std::array;
use std::ops::{Add, Mul};

use super::named::Named;
use crate::janken::{Hand, Points};
use crate::messages::{Message, message};

/// Votes are rounded, so an expected score below this many average wins counts as none.
const ROUNDING: f64 = 1e-6;

/// How strongly rock, paper and scissors are expected, on any scale. None is below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Votes(pub(super) [f32; 3]);

/// A way to commit to one hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    Likeliest,
    Rarest,
    /// The hand that the best response beats, which is not always the likeliest.
    BestResponse,
    /// A hand with at least half of the votes. Without one, all three tie.
    Majority,
}

impl Named for Rule {
    const WHAT: &'static str = "rule";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("likeliest", Self::Likeliest),
        ("rarest", Self::Rarest),
        ("best_response", Self::BestResponse),
        ("majority", Self::Majority),
    ];
}

impl Votes {
    /// Votes in these proportions that add up to one, or none if all the weights are zero.
    pub fn from_weights(weights: &[f64]) -> Result<Self, Message> {
        let refusal = || message!("janken-bad-forecast");
        let weights: [f64; 3] = weights.try_into().map_err(|_| refusal())?;
        let total: f64 = weights.iter().sum();
        if !total.is_finite() || weights.iter().any(|&weight| weight < 0.0) {
            return Err(refusal());
        }
        Ok(if total == 0.0 { Self::default() } else { Self(weights.map(|w| (w / total) as f32)) })
    }

    pub fn for_hand(hand: Hand) -> Self {
        Self(Hand::ALL.map(|other| f32::from(other == hand)))
    }

    /// These votes, or else a forecast that leaves every hand as good as the others.
    pub fn or_no_opinion(self, points: Points) -> Self {
        if self.total() == 0.0 { Self(points.equilibrium().map(f32::from)) } else { self }
    }

    /// Each hand's share, which is a third when there are no votes.
    pub fn probabilities(self) -> [f64; 3] {
        let votes = self.0.map(f64::from);
        let total: f64 = votes.iter().sum();
        if total == 0.0 { [1.0 / 3.0; 3] } else { votes.map(|vote| vote / total) }
    }

    /// The hand with the best expected score, in average wins, after each has gained `noise` times
    /// its random draw. The highest draw also wins a tie.
    pub fn best_response(self, points: Points, noise: f64, mut draws: [f64; 3]) -> Hand {
        let [rock, paper, scissors] = self.or_no_opinion(points).probabilities();
        let mut gains = [scissors - paper, rock - scissors, paper - rock];
        if !points.is_even() {
            let average = f64::from(points.total()) / 3.0;
            let [g, p, c] = Hand::ALL.map(|hand| f64::from(points.of(hand)) / average);
            gains = [g * scissors - p * paper, p * rock - c * scissors, c * paper - g * rock]
                .map(|gain| if gain.abs() < ROUNDING { 0.0 } else { gain });
            // An even mix could be exploited. This makes each draw the highest as often as the
            // equilibrium throws its hand.
            for (draw, weight) in draws.iter_mut().zip(points.equilibrium()) {
                *draw = libm::pow(*draw, average / f64::from(weight));
            }
        }
        let rating = |hand: Hand| {
            let draw = draws[hand.index()];
            (gains[hand.index()] + noise * draw, draw)
        };
        Hand::ALL.into_iter().fold(Hand::Rock, |a, b| if rating(b) > rating(a) { b } else { a })
    }

    /// The hand with the best expected score, unless several tie.
    pub fn only_best_response(self, points: Points) -> Option<Hand> {
        let beaten =
            self.sharpened(Rule::BestResponse, points).0.iter().position(|&vote| vote == 1.0)?;
        Some(Hand::ALL[beaten].counter())
    }

    /// Shares in proportion to e to these powers.
    pub(super) fn softmax(logits: [f32; 3]) -> Self {
        let top = largest(logits);
        Self(logits.map(|logit| libm::expf((logit - top).max(-20.0)))).shares()
    }

    pub(super) fn shares(self) -> Self {
        Self(self.probabilities().map(|share| share as f32))
    }

    pub(super) fn total(self) -> f32 {
        self.0[0] + self.0[1] + self.0[2]
    }

    /// The share of the likeliest hand, or zero when there are no votes.
    pub(super) fn top_share(self) -> f32 {
        largest(self.0) / self.total().max(f32::MIN_POSITIVE)
    }

    /// Each hand's votes, passed to the hand `steps` further along rock, paper, scissors.
    pub(super) fn rotated(self, steps: usize) -> Self {
        // A lookup, because a branch on a hand is mispredicted most of the time.
        const SOURCES: [[usize; 3]; 3] = [[0, 1, 2], [2, 0, 1], [1, 2, 0]];
        Self(SOURCES[steps % 3].map(|source| self.0[source]))
    }

    /// One vote, shared among the hands that the rule puts first.
    #[inline(always)]
    pub(super) fn sharpened(self, rule: Rule, points: Points) -> Self {
        let [rock, paper, scissors] = self.0;
        let ratings = match rule {
            Rule::Likeliest => self.0,
            Rule::Rarest => [-rock, -paper, -scissors],
            Rule::BestResponse => {
                let of = |hand| f32::from(points.of(hand));
                let (g, p, c) = (of(Hand::Rock), of(Hand::Paper), of(Hand::Scissors));
                [p * rock - c * scissors, c * paper - g * rock, g * scissors - p * paper]
            }
            Rule::Majority => self.0.map(|vote| f32::from(2.0 * vote >= self.total())),
        };
        let best = largest(ratings);
        let chosen = Self(ratings.map(|rating| f32::from(rating == best)));
        chosen * chosen.total().recip()
    }
}

impl Add for Votes {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|hand| self.0[hand] + other.0[hand]))
    }
}

impl Mul<f32> for Votes {
    type Output = Self;

    fn mul(self, scale: f32) -> Self {
        Self(self.0.map(|vote| vote * scale))
    }
}

pub(super) fn largest([a, b, c]: [f32; 3]) -> f32 {
    // No vote is NaN, and `f32::max` takes several instructions to allow for one.
    let larger = |a: f32, b: f32| if a > b { a } else { b };
    larger(larger(a, b), c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_response_need_not_beat_the_likeliest_hand() {
        let votes = Votes([0.5, 0.1, 0.4]);
        assert_eq!(votes.best_response(Points::PLAIN, 0.0, [0.0; 3]), Hand::Rock);
        let rules = [Rule::BestResponse, Rule::Likeliest, Rule::Rarest];
        let expected = [Hand::Scissors, Hand::Rock, Hand::Paper].map(Votes::for_hand);
        assert_eq!(rules.map(|rule| votes.sharpened(rule, Points::PLAIN)), expected);
    }

    #[test]
    fn chance_decides_only_among_equals_unless_there_is_noise() {
        let answer =
            |votes: Votes, noise| votes.best_response(Points::PLAIN, noise, [0.1, 0.2, 0.9]);
        assert_eq!(answer(Votes::default(), 0.0), Hand::Scissors);
        assert_eq!(answer(Votes::for_hand(Hand::Rock), 0.0), Hand::Paper);
        assert_eq!(answer(Votes::for_hand(Hand::Rock), 9.0), Hand::Scissors);
    }

    #[test]
    fn the_best_response_goes_by_the_points() {
        let even = Votes([1.0; 3]);
        assert_eq!(even.best_response(Points::GLICO, 0.0, [0.9, 0.9, 0.1]), Hand::Scissors);
        assert_eq!(even.only_best_response(Points::GLICO), Some(Hand::Scissors));
    }

    #[test]
    fn with_no_opinion_it_throws_the_mix_that_cannot_be_exploited() {
        use rand::{RngExt, SeedableRng};
        let points = Points::PLAIN.changed("g=3,c=5,p=6").unwrap();
        let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
        let rounded = Votes::from_weights(&[5.0, 3.0, 6.0]).unwrap();
        for (votes, noise) in [(Votes::default(), 0.1), (rounded, 0.0)] {
            let mut counts = [0_u32; 3];
            for _ in 0..14_000 {
                counts[votes.best_response(points, noise, rng.random()).index()] += 1;
            }
            let is_near = |(found, wanted): (&u32, u32)| found.abs_diff(wanted) < 200;
            assert!(counts.iter().zip([5000, 3000, 6000]).all(is_near), "{counts:?}");
        }
    }

    #[test]
    fn weights_that_are_no_forecast_are_refused() {
        let (nan, huge) = (f64::NAN, f64::MAX);
        for weights in [&[1.0, 2.0][..], &[1.0, -1.0, 1.0], &[nan, 0.0, 0.0], &[huge; 3], &[]] {
            assert_eq!(Votes::from_weights(weights), Err(message!("janken-bad-forecast")));
        }
    }
}
