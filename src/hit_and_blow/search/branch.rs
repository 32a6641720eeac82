//! Depth-first branch and bound.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::super::{Code, Rules};
use super::bounds::{Bounds, Floors, Plan, settle_small};
use super::partition::Partition;
use super::progress::Share;
use super::scout::{Pools, Prospect, Scout};
use super::table::{Key, Table};
use super::{Progress, Tree};

/// Threads share out the guesses for a set with at least this many candidates.
const WORTH_THREADS: usize = 150;
const LOOSE: u32 = 3;
const LOOSE_SIZE: usize = 100;
const MAX_JOBS: usize = 256;
/// Above any total, with room to add to it.
const NO_LIMIT: u32 = u32::MAX / 2;

pub(super) struct Stopped;

/// What all threads of a search share.
pub(super) struct Search<'a> {
    rules: Rules,
    width: Option<usize>,
    pub jobs: usize,
    progress: &'a Progress,
    floors: Floors,
    pools: Pools,
    table: Table,
}

impl<'a> Search<'a> {
    pub fn new(rules: Rules, width: Option<usize>, jobs: usize, progress: &'a Progress) -> Self {
        Search {
            rules,
            width,
            jobs: jobs.clamp(1, MAX_JOBS),
            progress,
            floors: Floors::new(rules),
            pools: Pools::default(),
            table: Table::new(),
        }
    }

    /// The best guess found for these candidates, even if their search is not finished.
    pub fn best_known(&self, candidates: &[Code]) -> Option<Code> {
        self.table.get(Key::of(candidates))?.plan.map(|plan| plan.guess)
    }
}

/// The guesses for one set, as threads take them in turn.
struct Contest<'a> {
    candidates: &'a [Code],
    key: Key,
    /// The search is over when a guess reaches this.
    floor: u32,
    prospects: &'a [Prospect],
    share: &'a Share<'a>,
    next: AtomicUsize,
    /// The total to beat, above the index of the guess that reached it. So the lowest total wins
    /// and then the earliest guess, whichever thread finishes first.
    leader: AtomicU64,
}

impl Contest<'_> {
    fn limit(&self) -> u32 {
        (self.leader.load(Relaxed) >> 32) as u32
    }

    fn winner(&self) -> Option<Plan> {
        let prospect = self.prospects.get(self.leader.load(Relaxed) as u32 as usize)?;
        Some(Plan { total: self.limit(), guess: prospect.guess })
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
        let scout = Scout::new(search.rules, &search.floors, &search.pools);
        Worker { search, scout, history: Vec::new(), spare_partitions: Vec::new() }
    }

    pub fn best_tree(&mut self) -> Result<Tree, Stopped> {
        let (rules, codes) = (self.search.rules, self.search.rules.codes());
        self.solve(codes.as_slice(), NO_LIMIT, &self.search.progress.whole())?;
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
        history.clone_into(&mut self.history);
        let bounds = self.solve(candidates, NO_LIMIT, &self.search.progress.nothing())?;
        Ok(bounds.best().map_or(candidates[0], |plan| plan.guess))
    }

    /// The best plan if its total is below `limit`. Otherwise the floor is `limit` or more.
    fn solve(
        &mut self,
        candidates: &[Code],
        limit: u32,
        share: &Share<'_>,
    ) -> Result<Bounds, Stopped> {
        let known = self.look_ahead(candidates);
        if known.best().is_some() || known.floor >= limit {
            return Ok(known);
        }
        let key = Key::of(candidates);
        let mut limit = limit;
        let mut plan = None;
        let prospects = match self.search.width {
            Some(width) => self.scout.most_promising(&self.history, candidates, width),
            None => {
                if limit > known.floor + LOOSE && candidates.len() < LOOSE_SIZE {
                    let first = self.scout.most_promising(&self.history, candidates, 1);
                    plan = self.hold_contest(
                        candidates,
                        key,
                        known.floor,
                        &first,
                        limit,
                        &share.take(0, 1),
                    )?;
                    limit = plan.map_or(limit, |plan| plan.total);
                }
                if limit > known.floor {
                    self.scout.all_below(&self.history, candidates, limit)
                } else {
                    Vec::new()
                }
            }
        };
        let plan =
            self.hold_contest(candidates, key, known.floor, &prospects, limit, share)?.or(plan);
        let bounds = plan.map_or(Bounds::at_least(limit), Bounds::exactly);
        self.search.table.learn(key, bounds);
        Ok(bounds)
    }

    /// What is known of a set, after a scan of all guesses if it is new.
    fn look_ahead(&mut self, candidates: &[Code]) -> Bounds {
        if let Some(plan) = settle_small(candidates) {
            return Bounds::exactly(plan);
        }
        let key = Key::of(candidates);
        self.search.table.get(key).unwrap_or_else(|| {
            let known = self.search.floors.of_size(candidates.len());
            let bounds = Bounds::at_least(self.scout.floor(&self.history, candidates, known));
            self.search.table.learn(key, bounds);
            bounds
        })
    }

    /// The first of the best `prospects`, if its total is below `limit`.
    fn hold_contest(
        &mut self,
        candidates: &[Code],
        key: Key,
        floor: u32,
        prospects: &[Prospect],
        limit: u32,
        share: &Share<'_>,
    ) -> Result<Option<Plan>, Stopped> {
        let leader = AtomicU64::new(u64::from(limit) << 32 | u64::from(u32::MAX));
        let contest =
            Contest { candidates, key, floor, prospects, share, next: AtomicUsize::new(0), leader };
        let search = self.search;
        // The few opening guesses are best tried in turn, each against the total of the last.
        let shared = candidates.len() >= WORTH_THREADS && !self.history.is_empty();
        let threads = if shared { search.jobs.min(prospects.len()) } else { 1 };
        if threads > 1 {
            let history = self.history.clone();
            rayon::in_place_scope(|scope| {
                for _ in 1..threads {
                    scope.spawn(|_| {
                        _ = Worker { history: history.clone(), ..Worker::new(search) }
                            .compete(&contest);
                    });
                }
                _ = self.compete(&contest);
            });
        } else {
            self.compete(&contest)?;
        }
        if search.progress.is_stopped() { Err(Stopped) } else { Ok(contest.winner()) }
    }

    fn compete(&mut self, contest: &Contest<'_>) -> Result<(), Stopped> {
        loop {
            // Read before a guess is taken, so that the limit comes from earlier guesses only.
            let limit = contest.limit();
            let index = contest.next.fetch_add(1, Relaxed);
            let Some(&Prospect { guess, floor, .. }) = contest.prospects.get(index) else {
                return Ok(());
            };
            if self.search.progress.is_stopped() {
                return Err(Stopped);
            }
            if limit <= contest.floor {
                return Ok(());
            }
            let share = contest.share.take(1, (contest.prospects.len() - index) as u64);
            if floor < limit
                && let Some(total) = self.try_guess(contest.candidates, guess, limit, &share)?
            {
                contest.leader.fetch_min(u64::from(total) << 32 | index as u64, Relaxed);
                let plan = Some(Plan { total, guess });
                self.search.table.learn(contest.key, Bounds { floor: 0, plan });
            }
        }
    }

    /// The lowest total that starts with `guess`, if it is below `limit`.
    fn try_guess(
        &mut self,
        candidates: &[Code],
        guess: Code,
        limit: u32,
        share: &Share<'_>,
    ) -> Result<Option<u32>, Stopped> {
        let mut partition = self.spare_partitions.pop().unwrap_or_default();
        partition.divide(self.search.rules, guess, candidates);
        self.history.push(guess);
        let rest = self.solve_groups(&partition, limit - candidates.len() as u32, share);
        self.history.pop();
        self.spare_partitions.push(partition);
        Ok(rest?.map(|rest| rest + candidates.len() as u32))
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
        let mut floors = [0; 66];
        let mut sum = 0;
        for (floor, group) in floors.iter_mut().zip(partition.groups()) {
            *floor = self.search.floors.of_size(group.len());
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
            sum += self.solve(group, limit - sum, &share.take(work(group), work_left))?.floor;
            work_left -= work(group);
        }
        Ok((sum < limit).then_some(sum))
    }
}
