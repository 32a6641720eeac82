//! What is known about the cost of a set, and what can be said of a small set without searching.

use fearless_simd::{Level, dispatch};

use super::super::Code;
use super::goal::{Cost, Prices};

/// Up to this size, a set is checked for a member that all but settles it.
const SMALL_SET: usize = 9;

/// A first guess, and a cost that it is known to reach.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub cost: Cost,
    pub guess: Code,
}

/// What is known about the lowest cost of a set.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// No strategy does better.
    pub floor: Cost,
    pub plan: Option<Plan>,
}

impl Bounds {
    pub fn at_least(floor: Cost) -> Bounds {
        Bounds { floor, plan: None }
    }

    pub fn exactly(plan: Plan) -> Bounds {
        Bounds { floor: plan.cost, plan: Some(plan) }
    }

    /// The plan, if nothing can beat it.
    pub fn best(self) -> Option<Plan> {
        self.plan.filter(|plan| plan.cost == self.floor)
    }

    /// The bounds that follow from the size of a set and, if it is small, from its own members.
    ///
    /// A member that tells the rest apart is a best guess. The next best are a member that leaves
    /// a single pair, and a guess that tells all apart but cannot win.
    pub fn at_first_sight(codes: &[Code], prices: &Prices) -> Bounds {
        let [first, second, third] = prices.per_secret;
        let size = codes.len() as Cost;
        let ideal = first * size + second * (size - 1);
        if codes.len() <= 2 {
            return Bounds::exactly(Plan { cost: ideal, guess: codes[0] });
        }
        let by_size = prices.floors[codes.len()];
        if codes.len() > SMALL_SET {
            return Bounds::at_least(by_size);
        }
        let (level, mut one_pair) = (Level::new(), None);
        for &guess in codes {
            // The processor's own count of bits is among the later instruction sets.
            match codes.len() - dispatch!(level, _ => different_answers(guess, codes)) {
                0 => return Bounds::exactly(Plan { cost: ideal, guess }),
                1 => one_pair = one_pair.or(Some(Plan { cost: ideal + third, guess })),
                _ => {}
            }
        }
        match one_pair {
            Some(plan) if third <= second => Bounds::exactly(plan),
            _ => Bounds::at_least(by_size.max(ideal + second.min(third))),
        }
    }
}

#[inline(always)]
fn different_answers(guess: Code, codes: &[Code]) -> usize {
    let mut answers = 0u128;
    for &code in codes {
        answers |= 1 << guess.score(code).index();
    }
    answers.count_ones() as usize
}
