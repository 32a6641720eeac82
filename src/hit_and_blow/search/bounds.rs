//! What can be said about a total without searching.

use std::iter::{repeat, successors};

use super::super::kernel::Hinge;
use super::super::{Code, Rules};

/// Up to this size, a set is checked for a member that all but settles it.
const SMALL_SET: usize = 9;

/// A first guess, and a total that it is known to reach.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub total: u32,
    pub guess: Code,
}

/// What is known about the lowest total of a set.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// No strategy does better.
    pub floor: u32,
    pub plan: Option<Plan>,
}

impl Bounds {
    pub fn at_least(floor: u32) -> Bounds {
        Bounds { floor, plan: None }
    }

    pub fn exactly(plan: Plan) -> Bounds {
        Bounds { floor: plan.total, plan: Some(plan) }
    }

    /// The plan, if nothing can beat it.
    pub fn best(self) -> Option<Plan> {
        self.plan.filter(|plan| plan.total == self.floor)
    }
}

/// What a guess costs beyond the ideal, judged by the sizes of its groups alone.
pub(super) struct Curve {
    pub hinges: Vec<Hinge>,
    /// The cost of one group under the hinges.
    pub by_size: Vec<u64>,
    /// The cost of a guess that cannot win.
    pub miss: u16,
}

impl Curve {
    /// A lower bound, in guesses. With `k` answers besides the win, one guess finds at most one
    /// secret, two guesses find at most `k` more, three guesses `k * k` more, and so on.
    pub fn floor(rules: Rules) -> Curve {
        let branches = rules.scores().count() as u32 - 1;
        let found = successors(Some(1), |found| Some(found * branches.max(1) + 1));
        Curve::new(rules, found.map(|free| Hinge { free, weight: 1 }), 1)
    }

    /// What groups tend to cost in fact, in sixteenths of a guess.
    pub fn forecast(rules: Rules) -> Curve {
        let weights = [16, 2, 3, 4, 5, 7].into_iter().chain(repeat(8));
        let hinges = weights.enumerate().map(|(power, weight)| Hinge { free: 1 << power, weight });
        Curve::new(rules, hinges, 16)
    }

    fn new(rules: Rules, hinges: impl Iterator<Item = Hinge>, miss: u16) -> Curve {
        let codes = rules.count() as u32;
        let hinges: Vec<Hinge> = hinges.take_while(|hinge| hinge.free < codes).collect();
        let by_size = (0..=codes).map(|size| Hinge::cost(&hinges, size).into()).collect();
        Curve { hinges, by_size, miss }
    }
}

/// The best plan for a small set, where one of its own members is sure to be a best guess.
///
/// Guessing a member that tells the rest apart makes `2n - 1`, and one that leaves a single pair
/// makes `2n`, which is also the least for a guess that cannot win.
pub(super) fn settle_small(codes: &[Code]) -> Option<Plan> {
    let ideal = 2 * codes.len() as u32 - 1;
    if codes.len() <= 2 {
        return Some(Plan { total: ideal, guess: codes[0] });
    }
    if codes.len() > SMALL_SET {
        return None;
    }
    let mut one_pair = None;
    for &guess in codes {
        let answers = codes.iter().fold(0u128, |set, &code| set | 1 << guess.score(code).index());
        match codes.len() - answers.count_ones() as usize {
            0 => return Some(Plan { total: ideal, guess }),
            1 => one_pair = one_pair.or(Some(Plan { total: ideal + 1, guess })),
            _ => {}
        }
    }
    one_pair
}

/// A floor for a set that [`settle_small`] has no plan for.
pub(super) fn unsettled_floor(codes: &[Code]) -> u32 {
    2 * codes.len() as u32 - u32::from(codes.len() > SMALL_SET)
}
