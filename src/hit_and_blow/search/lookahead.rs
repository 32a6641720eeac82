//! Judges every guess for a set by the sizes of its groups alone.

use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::Level;
use rustc_hash::FxHashSet;

use super::super::hash::scramble;
use super::super::kernel::{Estimator, MostParts, PartCounter, Pool, Tally, sweep};
use super::super::symmetry::Symmetry;
use super::super::{Code, Rules};
use super::goal::{Cost, Goal, IMPOSSIBLE, PriceList};
use super::guess_pools::{GuessPools, SharedPools};
use super::standard_set::StandardSet;

/// Up to this many candidates for each possible answer, the number of groups alone gives nearly
/// the same floor as their sizes.
const PARTS_SUFFICE: usize = 3;

/// A whole guess, in the units of a forecast.
const FORECAST_GUESS: u64 = 256;

/// A guess worth trying. The most promising is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RatedGuess {
    forecast: u64,
    pub guess: Code,
    /// The guess cannot lead to a lower cost.
    pub floor: Cost,
}

/// What all threads need to look ahead.
pub(super) struct Setting {
    pub rules: Rules,
    pub prices: PriceList,
    candidates_only: bool,
    /// The guesses that a group of each size tends to take, beyond one for each member.
    forecasts: Vec<u64>,
    pools: SharedPools,
}

impl Setting {
    pub fn new(rules: Rules, goal: &Goal) -> Setting {
        Setting {
            rules,
            prices: PriceList::new(rules, goal),
            candidates_only: goal.candidates_only,
            forecasts: forecasts(rules),
            pools: SharedPools::default(),
        }
    }

    /// `None` for a guess that teaches nothing.
    fn rate(&self, depth: usize, tally: &Tally, lane: usize, guess: Code) -> Option<RatedGuess> {
        let teaches = tally.sizes(lane).all(|size| size as usize != tally.secrets());
        let floor = self.floor_sum(depth, tally.secrets()).of_lane(tally, lane);
        teaches.then(|| RatedGuess {
            forecast: self.forecast_sum().of_lane(tally, lane),
            guess,
            floor,
        })
    }

    /// The floor of a guess for a set of `size` at `depth`.
    fn floor_sum(&self, depth: usize, size: usize) -> GroupSum<'_> {
        let [first, second, _] = self.prices.at(depth).per_secret;
        let by_size = &self.prices.at(depth + 1).floors;
        GroupSum { base: first * size as Cost, by_size, win: second }
    }

    fn forecast_sum(&self) -> GroupSum<'_> {
        GroupSum { base: FORECAST_GUESS, by_size: &self.forecasts, win: FORECAST_GUESS }
    }
}

/// The guesses that a group of each size tends to take, beyond one for each member.
fn forecasts(rules: Rules) -> Vec<u64> {
    let mut sum = 0.0;
    let one_more = |size: usize| {
        // The constants were fitted to the totals that narrow searches reach.
        sum += 1.0 + 0.6 * libm::log2(1.0 + (size - 2) as f64 / 11.0);
        (sum * FORECAST_GUESS as f64) as u64
    };
    [0, 0].into_iter().chain((2..=rules.count()).map(one_more)).collect()
}

/// A figure for a guess: `base`, plus a term for each group, less `win` if the guess can win.
struct GroupSum<'a> {
    base: u64,
    by_size: &'a [u64],
    win: u64,
}

impl GroupSum<'_> {
    fn of_lane(&self, tally: &Tally, lane: usize) -> u64 {
        self.base + tally.sum(lane, self.by_size) - self.win * u64::from(tally.can_win(lane))
    }

    /// An estimator for the set in `tally`, whose members are `codes`.
    fn estimator(&self, tally: &Tally, codes: &[Code]) -> Estimator {
        let sizes = sweep::sizes(codes[codes.len() / 2], codes);
        let typical: u64 = sizes.map(|size| self.by_size[size as usize]).sum();
        let cost = |size: usize| self.by_size[size] as f64;
        Estimator::of_sum(tally, cost, self.win as f64, typical.min(IMPOSSIBLE) as f64)
    }

    /// The most that the estimator's cost can be for a figure below `limit`.
    fn below(&self, limit: u64) -> f64 {
        (limit + self.win) as f64 - (self.base + 1) as f64
    }
}

/// One thread's room for looking ahead.
pub(super) struct Lookahead<'a> {
    setting: &'a Setting,
    pools: GuessPools<'a>,
    tally: Box<Tally>,
    parts: PartCounter,
}

impl<'a> Lookahead<'a> {
    pub fn new(setting: &'a Setting) -> Lookahead<'a> {
        Lookahead {
            setting,
            pools: GuessPools::new(setting.rules, &setting.pools),
            tally: Box::new(Tally::new(setting.rules)),
            parts: PartCounter::default(),
        }
    }

    /// The lowest floor of any guess. `known` is a floor that holds already.
    pub fn floor(&mut self, set: &StandardSet, depth: usize, known: Cost) -> Cost {
        let size = set.codes.len();
        if size <= PARTS_SUFFICE * self.tally.answers() && !self.setting.candidates_only {
            return self.floor_by_parts(set, depth, known);
        }
        let sum = self.setting.floor_sum(depth, size);
        let mut floor = IMPOSSIBLE;
        let (tally, pool) = self.prepare(set);
        sum.estimator(tally, &set.codes).scan(tally, pool, sum.below(floor), |tally, lane, _| {
            floor = floor.min(sum.of_lane(tally, lane));
            if floor <= known { Break(()) } else { Continue(sum.below(floor)) }
        });
        floor.max(known)
    }

    /// Every guess that might lead to a cost below `limit`, but for twins, most promising first.
    pub fn all_below(&mut self, set: &StandardSet, depth: usize, limit: Cost) -> Vec<RatedGuess> {
        let setting = self.setting;
        let alike = set.alike_digits(setting.rules);
        let symmetry = Symmetry::new(setting.rules, &set.codes, &set.census(), alike);
        let is_smallest = |guess| {
            (!setting.candidates_only || alike.smallest(guess) == guess)
                && symmetry.is_smallest(guess)
        };
        let sum = setting.floor_sum(depth, set.codes.len());
        let mut guesses = Vec::new();
        let (tally, pool) = self.prepare(set);
        sum.estimator(tally, &set.codes).scan(
            tally,
            pool,
            sum.below(limit),
            |tally, lane, guess| {
                if is_smallest(guess) {
                    let rated = setting.rate(depth, tally, lane, guess);
                    guesses.extend(rated.filter(|rated| rated.floor < limit));
                }
                Continue(sum.below(limit))
            },
        );
        guesses.sort_unstable();
        guesses
    }

    /// The `width` most promising guesses, in order.
    ///
    /// Of guesses with the same size for every answer only the smallest counts, which covers twins.
    pub fn most_promising(
        &mut self,
        set: &StandardSet,
        depth: usize,
        width: usize,
    ) -> Vec<RatedGuess> {
        let setting = self.setting;
        let sum = setting.forecast_sum();
        let mut best = BinaryHeap::new();
        let mut seen = FxHashSet::default();
        let mut limit = IMPOSSIBLE;
        let (tally, pool) = self.prepare(set);
        sum.estimator(tally, &set.codes).scan(
            tally,
            pool,
            sum.below(limit),
            |tally, lane, guess| {
                if sum.of_lane(tally, lane) < limit
                    && let Some(rated) = setting.rate(depth, tally, lane, guess)
                    && rated.floor < IMPOSSIBLE
                    && seen.insert(
                        tally.sizes(lane).fold(1, |hash, size| scramble(hash ^ u64::from(size))),
                    )
                {
                    best.push(rated);
                    if best.len() > width {
                        best.pop();
                    }
                    if let Some(last) = best.peek().filter(|_| best.len() == width) {
                        limit = last.forecast;
                    }
                }
                Continue(sum.below(limit))
            },
        );
        best.into_sorted_vec()
    }

    /// Only one member of a group can be found with the second guess.
    fn floor_by_parts(&mut self, set: &StandardSet, depth: usize, known: Cost) -> Cost {
        let [first, second, third] = self.setting.prices.at(depth).per_secret;
        let size = set.codes.len() as Cost;
        let floor = |most: MostParts| {
            let missing = second * size + third * (size - Cost::from(most.of_any));
            let winning = second * (size - 1) + third * (size - Cost::from(most.of_secret));
            first * size + missing.min(winning)
        };
        let planes = &self.pools.get(set.alike_digits(self.setting.rules)).planes;
        let enough = |most| floor(most) <= known;
        known.max(floor(self.parts.most_parts(Level::new(), planes, &set.codes, enough)))
    }

    /// The tally with the set as its secrets, and the guesses to scan.
    fn prepare<'b>(&'b mut self, set: &'b StandardSet) -> (&'b mut Tally, Pool<'b>) {
        self.tally.set_secrets(&set.codes);
        let pool = match self.setting.candidates_only {
            true => Pool::of(&set.codes),
            false => self.pools.get(set.alike_digits(self.setting.rules)).as_pool(),
        };
        (&mut self.tally, pool)
    }
}
