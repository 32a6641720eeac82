//! Searches for the strategy with the fewest guesses over all secrets.
//!
//! The *total* of a set of candidates is the number of guesses that finding each of them takes,
//! summed over the set.

mod bounds;
mod branch;
mod contest;
mod partition;
mod progress;
mod scout;
mod table;
mod tree;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::Rules;
use super::ranking::EXACT_CODES;
use branch::{Search, Stopped, Worker};
pub(crate) use progress::SearchProgress;
use scout::Pools;
pub(crate) use tree::Tree;

/// Rules with more codes than this are too large to search.
pub(crate) const MAX_SOLVE_CODES: usize = EXACT_CODES;

/// A search this narrow is soon done, and gives a wide one that is stopped a good tree to return.
const WARM_UP_WIDTH: usize = 4;

/// How often the best tree so far is put together while the search runs.
const REPORT_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub tree: Tree,
    /// The guesses that all secrets take together.
    pub total: u64,
    /// The most guesses that one secret takes.
    pub max: usize,
    /// Whether no strategy has a lower total.
    pub proven: bool,
}

impl Solution {
    fn new(rules: Rules, tree: Tree, proven: bool) -> Solution {
        let (mut total, mut max) = (0, 0);
        for guesses in rules.codes().iter().map(|secret| tree.guesses_to_find(secret)) {
            total += guesses as u64;
            max = max.max(guesses);
        }
        Solution { tree, total, max, proven }
    }
}

/// Finds the tree with the lowest total, trying at most the `width` most promising guesses in each
/// position if a width is given. Unless it is stopped, the result does not depend on `jobs`.
///
/// Under rules with over [`MAX_SOLVE_CODES`] codes it only guesses the smallest candidate.
pub(crate) fn solve(
    rules: Rules,
    width: Option<usize>,
    jobs: usize,
    progress: &SearchProgress,
) -> Solution {
    let codes = rules.codes();
    let codes = codes.as_slice();
    if codes.len() > MAX_SOLVE_CODES {
        let tree = Tree::grow(rules, codes, &mut |_, candidates| candidates[0]);
        return Solution::new(rules, tree, false);
    }

    let pools = Pools::default();
    let width = width.map(|width| width.max(1));
    let search = Search::new(rules, width, jobs, &pools, progress);
    let warm_up = Search::new(rules, Some(WARM_UP_WIDTH), jobs, &pools, progress);
    let work = || {
        if width.is_none_or(|width| width > 4 * WARM_UP_WIDTH) {
            Worker::new(&warm_up).best_guess(&[], codes)?;
        }
        Worker::new(&search).best_tree()
    };

    // Where neither has a plan yet, a search of width 1 fills in. Nothing stops that one.
    let unstoppable = SearchProgress::default();
    let greedy = Search::new(rules, Some(1), 1, &pools, &unstoppable);
    let mut filler = Worker::new(&greedy);
    let mut best_so_far = || {
        let tree = Tree::grow(rules, codes, &mut |history, candidates| {
            let plans =
                [&search, &warm_up].into_iter().filter_map(|run| run.best_known(candidates));
            let known = plans.min_by_key(|plan| plan.total).map(|plan| plan.guess);
            known.or_else(|| filler.best_guess(history, candidates).ok()).unwrap_or(candidates[0])
        });
        Solution::new(rules, tree, false)
    };

    let mut best = best_so_far();
    progress.report_total(best.total);
    let mut keep_if_better = |solution: Solution| {
        if solution.total < best.total {
            progress.report_total(solution.total);
            best = solution;
        }
    };
    match supervise(search.jobs, work, || keep_if_better(best_so_far())) {
        Ok(tree) => {
            let solution = Solution::new(rules, tree, width.is_none());
            progress.report_total(solution.total);
            solution
        }
        Err(Stopped) => {
            keep_if_better(best_so_far());
            best
        }
    }
}

/// Runs `work` with threads of its own, and calls `report` from time to time on this one.
fn supervise(
    jobs: usize,
    work: impl FnOnce() -> Result<Tree, Stopped> + Send,
    mut report: impl FnMut(),
) -> Result<Tree, Stopped> {
    let Ok(threads) = rayon::ThreadPoolBuilder::new().num_threads(jobs).build() else {
        // Without threads to wait for, the tree so far is the best on offer.
        return Err(Stopped);
    };
    threads.in_place_scope(|scope| {
        let (sender, result) = mpsc::channel();
        scope.spawn(move |_| _ = sender.send(work()));
        loop {
            match result.recv_timeout(REPORT_EVERY) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => report(),
                Err(RecvTimeoutError::Disconnected) => return Err(Stopped),
            }
        }
    })
}
