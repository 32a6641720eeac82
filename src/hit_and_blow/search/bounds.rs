//! What can be said about a total without searching.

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

/// Lower bounds from sizes alone. With `k` answers besides the win, one guess finds at most one
/// secret, two guesses find at most `k` more, three guesses `k * k` more, and so on.
pub(super) struct Floors {
    /// Each is one more guess for the secrets that earlier guesses cannot have found.
    pub hinges: Vec<Hinge>,
}

impl Floors {
    pub fn new(rules: Rules) -> Floors {
        let branches = rules.scores().count() as u32 - 1;
        let found = std::iter::successors(Some(1), |found| Some(found * branches.max(1) + 1));
        let found = found.take_while(|&found| (found as usize) < rules.count());
        Floors { hinges: found.map(|free| Hinge { free, weight: 1 }).collect() }
    }

    pub fn of_size(&self, size: usize) -> u32 {
        size as u32 + Hinge::cost(&self.hinges, size as u32)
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
