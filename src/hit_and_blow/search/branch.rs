//! Depth-first branch and bound.

use super::super::{Code, Rules, Score};
use super::bounds::{Bounds, Curve, Plan, settle_small, unsettled_floor};
use super::contest::{Attempt, Contest};
use super::partition::Partition;
use super::progress::Share;
use super::scout::{Pools, Scout};
use super::table::{Key, Table};
use super::{SearchProgress, Tree};

/// From this many candidates on, threads share out the guesses for a set.
const LARGE_SET: usize = 100;
/// A limit this far above the floor of a small set lets most guesses through.
const LOOSE_LIMIT: u32 = 4;
/// From this many candidates on, a width is cut down.
const HUGE_SET: usize = 700;
const MAX_JOBS: usize = 256;
/// Above any total, with room to add to it.
const NO_LIMIT: u32 = u32::MAX / 2;

pub(super) struct Stopped;

/// What all threads of a search share.
pub(super) struct Search<'a> {
    rules: Rules,
    width: Option<usize>,
    pub jobs: usize,
    progress: &'a SearchProgress,
    floors: Curve,
    forecasts: Curve,
    pools: &'a Pools,
    table: Table,
}

impl<'a> Search<'a> {
    pub fn new(
        rules: Rules,
        width: Option<usize>,
        jobs: usize,
        pools: &'a Pools,
        progress: &'a SearchProgress,
    ) -> Self {
        Search {
            rules,
            width,
            jobs: jobs.clamp(1, MAX_JOBS),
            progress,
            floors: Curve::floor(rules),
            forecasts: Curve::forecast(rules),
            pools,
            table: Table::new(),
        }
    }

    /// The best plan found for these candidates, even if their search is not finished.
    pub fn best_known(&self, candidates: &[Code]) -> Option<Plan> {
        self.table.get(Key::of(candidates))?.plan
    }

    fn check_stop(&self) -> Result<(), Stopped> {
        if self.progress.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    fn floor_by_size(&self, candidates: &[Code]) -> u32 {
        candidates.len() as u32 + self.floors.by_size[candidates.len()] as u32
    }
}

/// One thread's part in a search.
pub(super) struct Worker<'a> {
    search: &'a Search<'a>,
    scout: Scout<'a>,
    /// The guesses that led to the set in hand.
    history: Vec<Code>,
    spare_partitions: Vec<Partition>,
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search<'a>) -> Worker<'a> {
        let scout = Scout::new(search.rules, &search.floors, &search.forecasts, search.pools);
        Worker { search, scout, history: Vec::new(), spare_partitions: Vec::new() }
    }

    pub fn best_tree(&mut self) -> Result<Tree, Stopped> {
        let (rules, codes) = (self.search.rules, self.search.rules.codes());
        self.solve(codes.as_slice(), NO_LIMIT, self.search.progress.whole())?;
        // The table has most of the tree. What it has dropped is worked out again.
        let mut outcome = Ok(());
        let tree = Tree::grow(rules, codes.as_slice(), &mut |history, candidates| {
            self.best_guess(history, candidates).unwrap_or_else(|stopped| {
                outcome = Err(stopped);
                candidates[0]
            })
        });
        outcome.map(|()| tree)
    }

    pub fn best_guess(&mut self, history: &[Code], candidates: &[Code]) -> Result<Code, Stopped> {
        self.search.check_stop()?;
        history.clone_into(&mut self.history);
        let bounds = self.solve(candidates, NO_LIMIT, self.search.progress.nothing())?;
        Ok(bounds.best().map_or(candidates[0], |plan| plan.guess))
    }

    /// The best plan if its total is below `limit`. Otherwise the floor is `limit` or more.
    fn solve(
        &mut self,
        candidates: &[Code],
        limit: u32,
        share: Share<'_>,
    ) -> Result<Bounds, Stopped> {
        let known = self.look_ahead(candidates);
        if known.best().is_some() || known.floor >= limit {
            return Ok(known);
        }
        let plan = match self.search.width {
            Some(width) => {
                let width = width_for(width, candidates);
                let prospects = self.scout.most_promising(&self.history, candidates, width);
                self.hold(candidates, Contest::new(prospects, known.floor, limit, share))?
            }
            None => self.try_all(candidates, known.floor, limit, share)?,
        };
        let bounds = plan.map_or(Bounds::at_least(limit), Bounds::exactly);
        self.search.table.learn(Key::of(candidates), bounds);
        Ok(bounds)
    }

    /// The best plan below `limit`, from all guesses.
    fn try_all(
        &mut self,
        candidates: &[Code],
        floor: u32,
        limit: u32,
        share: Share<'_>,
    ) -> Result<Option<Plan>, Stopped> {
        // Tightening a loose limit first saves listing and sorting thousands of guesses.
        let mut first = None;
        if limit >= floor + LOOSE_LIMIT && candidates.len() < LARGE_SET {
            let prospects = self.scout.most_promising(&self.history, candidates, 1);
            first =
                self.hold(candidates, Contest::new(prospects, floor, limit, share.take(0, 1)))?;
        }
        let limit = first.map_or(limit, |plan| plan.total);
        if limit == floor {
            return Ok(first);
        }
        let prospects = self.scout.all_below(&self.history, candidates, limit);
        Ok(self.hold(candidates, Contest::new(prospects, floor, limit, share))?.or(first))
    }

    /// What is known of a set, after a scan of all guesses if it is new.
    fn look_ahead(&mut self, candidates: &[Code]) -> Bounds {
        if let Some(plan) = settle_small(candidates) {
            return Bounds::exactly(plan);
        }
        let key = Key::of(candidates);
        self.search.table.get(key).unwrap_or_else(|| {
            let known = self.search.floor_by_size(candidates).max(unsettled_floor(candidates));
            let bounds = Bounds::at_least(self.scout.floor(&self.history, candidates, known));
            self.search.table.learn(key, bounds);
            bounds
        })
    }

    /// Runs a contest to its end, with help from idle threads if it is a large one.
    fn hold(&mut self, candidates: &[Code], contest: Contest<'_>) -> Result<Option<Plan>, Stopped> {
        let search = self.search;
        // The few opening guesses are best tried in turn, each against the total of the last.
        let shared = candidates.len() >= LARGE_SET && !self.history.is_empty();
        let threads = if shared { search.jobs.min(contest.entrants()) } else { 1 };
        if threads > 1 {
            let history = self.history.clone();
            let helper = || Worker { history: history.clone(), ..Worker::new(search) };
            rayon::in_place_scope(|scope| {
                for _ in 1..threads {
                    scope.spawn(|_| _ = helper().compete(candidates, &contest));
                }
                self.compete(candidates, &contest)
            })?;
        } else {
            self.compete(candidates, &contest)?;
        }
        // This also covers a helper that was stopped in the middle of a guess.
        search.check_stop()?;
        Ok(contest.winner())
    }

    fn compete(&mut self, candidates: &[Code], contest: &Contest<'_>) -> Result<(), Stopped> {
        while let Some(attempt) = contest.next_attempt() {
            self.search.check_stop()?;
            if let Some(total) = self.try_guess(candidates, &attempt)? {
                contest.record(&attempt, total);
                // A search that is stopped later can still use this.
                let plan = Some(Plan { total, guess: attempt.guess });
                self.search.table.learn(Key::of(candidates), Bounds { floor: 0, plan });
            }
        }
        Ok(())
    }

    /// The lowest total that starts with the attempt's guess, if it is below its limit.
    fn try_guess(
        &mut self,
        candidates: &[Code],
        attempt: &Attempt<'_>,
    ) -> Result<Option<u32>, Stopped> {
        let spent = candidates.len() as u32;
        let mut partition = self.spare_partitions.pop().unwrap_or_default();
        partition.divide(self.search.rules, attempt.guess, candidates);
        self.history.push(attempt.guess);
        let rest = self.solve_groups(&partition, attempt.limit - spent, &attempt.share);
        self.history.pop();
        self.spare_partitions.push(partition);
        Ok(rest?.map(|rest| spent + rest))
    }

    /// The sum of the groups' totals, if it is below `limit`.
    ///
    /// Each pass raises the floors at a higher price than the last, and most guesses fail early.
    fn solve_groups(
        &mut self,
        partition: &Partition,
        limit: u32,
        share: &Share<'_>,
    ) -> Result<Option<u32>, Stopped> {
        let mut floors = [0; Score::INDICES];
        let mut sum = 0;
        for (floor, group) in floors.iter_mut().zip(partition.groups()) {
            *floor = self.search.floor_by_size(group);
            sum += *floor;
        }
        for (floor, group) in floors.iter_mut().zip(partition.groups()) {
            if sum >= limit {
                return Ok(None);
            }
            sum -= *floor;
            *floor = self.look_ahead(group).floor;
            sum += *floor;
        }
        let work = |group: &[Code]| (group.len() as u64).pow(2);
        let mut work_left: u64 = partition.groups().map(work).sum();
        for (floor, group) in floors.iter().zip(partition.groups()) {
            if sum >= limit {
                return Ok(None);
            }
            sum -= *floor;
            sum += self.solve(group, limit - sum, share.take(work(group), work_left))?.floor;
            work_left -= work(group);
        }
        Ok((sum < limit).then_some(sum))
    }
}

/// Each guess for a huge set costs a whole search of its own. The same time lowers the total
/// further when it goes to more guesses for the smaller sets.
fn width_for(width: usize, candidates: &[Code]) -> usize {
    if candidates.len() >= HUGE_SET { width.min(4).max(width / 8) } else { width }
}
