//! Is the first of two entrants better than the second?

use std::cmp::Reverse;

use super::standings::{Field, Side};
use super::statistics::{ALPHA, Moments, critical_t};
use super::{Estimate, Format, Ledger, Settings};
use crate::hit_and_blow::Code;

const EXAMPLES: usize = 5;
/// Standard errors that a true difference must span to be found four times in five.
const POWER: f64 = 2.8;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Better,
    Worse,
    Equal,
    Undecided,
}

pub(crate) struct Comparison {
    pub settings: Settings,
    pub names: [String; 2],
    pub means: [f64; 2],
    /// Above 0 where the first is better.
    pub difference: Estimate,
    pub exact: bool,
    pub verdict: Verdict,
    /// For an undecided verdict, how many samples in all would probably settle it.
    pub needed: Option<u64>,
    pub weakness: Weakness,
}

/// Where the first does worse.
pub(crate) enum Weakness {
    /// On how many secrets, and the worst of them with both players' guesses.
    Secrets(u64, Vec<(Code, [i64; 2])>),
    /// Against whom, with both players' mean scores.
    Opponents(Vec<(String, [f64; 2])>),
    MatchesLost(u64),
}

impl Comparison {
    /// The ledger's first two contestants, neither of which has failed.
    pub fn new(ledger: &Ledger) -> Self {
        let (field, settings) = (Field::new(ledger), &ledger.settings);
        let sides = [field.sides(0), field.sides(1)];
        let (mut own, mut lead) = ([Moments::default(); 2], Moments::default());
        for index in field.indexes() {
            let samples = [0, 1].map(|player| field.sample(&sides[player], index));
            own.iter_mut().zip(samples).for_each(|(own, sample)| own.add(sample));
            lead.add(samples[0] - samples[1]);
        }
        let opponents = sides[0].len() as f64;
        // Head to head, one's score is the other's negated, and the margin is counted once.
        let scale = field.direction() * if settings.is_round_robin() { 2.0 } else { opponents };
        let exact = sides.iter().all(|sides| field.is_exact(sides));
        let difference =
            lead.estimate(if exact { 0.0 } else { critical_t(field.samples, ALPHA) }, scale);
        let verdict = match difference {
            Estimate { low, .. } if low > 0.0 => Verdict::Better,
            Estimate { high, .. } if high < 0.0 => Verdict::Worse,
            _ if exact => Verdict::Equal,
            _ => Verdict::Undecided,
        };
        let needed = Some((POWER * lead.deviation() / lead.mean()).powi(2))
            .filter(|needed| needed.is_finite());
        let needed =
            needed.map_or(4 * field.samples, |needed| needed.ceil() as u64).max(2 * field.samples);
        // Only the leading digits of what is missing mean anything.
        let more = needed - field.samples;
        let step = 10_u64.pow(more.max(10).ilog10() - 1);
        let needed = more.div_ceil(step).saturating_mul(step).saturating_add(field.samples);
        Self {
            settings: settings.clone(),
            names: [0, 1].map(|player| ledger.roster.contestants[player].name.clone()),
            means: own.map(|own| own.mean() / opponents + 0.0),
            difference,
            exact,
            verdict,
            needed: (verdict == Verdict::Undecided).then_some(needed),
            weakness: weakness(ledger, &field, &sides),
        }
    }
}

fn weakness(ledger: &Ledger, field: &Field, sides: &[Vec<Side>; 2]) -> Weakness {
    let samples = |index| [0, 1].map(|player| field.sample(&sides[player], index));
    match ledger.settings.format {
        Format::HitAndBlow { rules, .. } => {
            let (mut count, mut worst) = (0, Vec::new());
            for index in field.indexes().filter(|&index| samples(index)[0] > samples(index)[1]) {
                count += 1;
                worst.push((index, samples(index)));
                worst.sort_by_key(|&(_, [first, second])| Reverse(first - second));
                worst.truncate(EXAMPLES);
            }
            let secrets = ledger.settings.secrets();
            let named = worst.into_iter().filter_map(|(index, guesses)| {
                Some((rules.nth(secrets(index) as usize)?, guesses))
            });
            Weakness::Secrets(count, named.collect())
        }
        _ if ledger.settings.is_round_robin() => Weakness::MatchesLost(
            field.indexes().filter(|&index| samples(index)[0] < 0).count() as u64,
        ),
        _ => {
            let mean = |side: &Side| {
                field.indexes().map(|index| field.score(side, index)).sum::<i64>() as f64
                    / field.samples as f64
            };
            let pairs = sides[0].iter().zip(&sides[1]);
            let scores = pairs.map(|(first, second)| {
                (
                    ledger.roster.contestants[first.opponent].name.clone(),
                    [mean(first), mean(second)],
                )
            });
            let mut worse: Vec<_> = scores.filter(|(_, [first, second])| first < second).collect();
            worse.sort_by(|(_, a), (_, b)| (a[0] - a[1]).total_cmp(&(b[0] - b[1])));
            Weakness::Opponents(worse)
        }
    }
}
