use std::collections::HashMap;
use std::thread;

use super::super::{MAX_SOLVE_CODES, SearchProgress, Solution, Tree, solve};
use super::*;

/// Solves, and checks the figures against playing the tree.
fn solved(rules: Rules, width: Option<usize>, jobs: usize, progress: &SearchProgress) -> Solution {
    let solution = solve(rules, width, jobs, progress);
    let games =
        rules.codes().iter().map(|secret| play(rules, &solution.tree, secret)).collect::<Vec<_>>();
    assert_eq!(solution.total, games.iter().sum::<usize>() as u64);
    assert_eq!(Some(&solution.max), games.iter().max());
    solution
}

fn play(rules: Rules, tree: &Tree, secret: Code) -> usize {
    if rules.check(tree.guess).unwrap() == secret {
        return 1;
    }
    let branch = tree.branches.iter().find(|(score, _)| *score == tree.guess.score(secret));
    1 + play(rules, &branch.unwrap().1, secret)
}

fn naive_optimum(codes: &[Code], candidates: &[Code], known: &mut HashMap<Vec<Code>, u64>) -> u64 {
    if let Some(&total) = known.get(candidates) {
        return total;
    }
    let totals = codes.iter().filter_map(|&guess| {
        let groups = naive_split(guess, candidates).into_values().filter(|group| *group != [guess]);
        let groups: Vec<_> = groups.collect();
        let teaches = groups.iter().all(|group| group.len() < candidates.len());
        teaches.then(|| groups.iter().map(|group| naive_optimum(codes, group, known)).sum::<u64>())
    });
    let total = candidates.len() as u64 + totals.min().unwrap();
    known.insert(candidates.to_vec(), total);
    total
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_search_finds_what_trying_every_tree_finds(rules in any_rules(64)) {
        let codes = rules.codes();
        let optimum = naive_optimum(codes.as_slice(), codes.as_slice(), &mut HashMap::new());
        let solution = solved(rules, None, 1, &SearchProgress::default());
        prop_assert_eq!((solution.total, solution.proven), (optimum, true));
    }
}

#[test]
fn the_search_proves_the_published_optima() {
    for (rules, total) in [(distinct(2), 451), (distinct(3), 3575), (Rules::MASTERMIND, 5625)] {
        let progress = SearchProgress::default();
        let solution = solved(rules, None, 2, &progress);
        assert_eq!((solution.total, solution.proven), (total, true));
        assert_eq!((progress.best_total(), progress.fraction()), (Some(total), 1.0));
    }
}

#[test]
#[ignore = "takes several seconds even in a release build"]
fn the_search_proves_the_optimum_for_four_digits() {
    assert_eq!(solved(distinct(4), None, 2, &SearchProgress::default()).total, 26274);
}

#[test]
fn the_tree_is_the_same_on_any_number_of_threads() {
    for (rules, width) in [(distinct(3), None), (Rules::MASTERMIND, None), (distinct(4), Some(3))] {
        let alone = solve(rules, width, 1, &SearchProgress::default());
        for jobs in [0, 2, 7] {
            assert!(
                solve(rules, width, jobs, &SearchProgress::default()) == alone,
                "{rules}, {jobs} jobs"
            );
        }
    }
}

#[test]
fn a_wider_search_is_never_worse_and_proves_nothing() {
    let search = |width| solved(Rules::MASTERMIND, Some(width), 1, &SearchProgress::default());
    let solutions = [0, 1, 2, 8, usize::MAX].map(search);
    assert!(solutions.is_sorted_by(|narrow, wide| narrow.total >= wide.total));
    assert!(solutions.iter().all(|solution| !solution.proven));
    assert_eq!(solutions[4].total, 5625);
}

#[test]
fn a_search_that_is_stopped_at_once_still_has_a_tree() {
    let progress = SearchProgress::default();
    progress.stop();
    let solution = solved(Rules::MASTERMIND, None, 2, &progress);
    assert!(!solution.proven);
    assert_eq!(progress.best_total(), Some(solution.total));
}

#[test]
fn a_search_that_is_stopped_midway_keeps_its_best_tree() {
    let rules = Rules::new(5, &DIGITS[..8], false, true).unwrap();
    let progress = SearchProgress::default();
    thread::scope(|scope| {
        let search = scope.spawn(|| solved(rules, None, 2, &progress));
        while progress.fraction() == 0.0 && !search.is_finished() {
            thread::yield_now();
        }
        let first = progress.best_total().unwrap();
        progress.stop();
        let solution = search.join().unwrap();
        assert!(!solution.proven && solution.total <= first);
    });
}

#[test]
fn rules_too_large_to_search_still_get_a_tree() {
    let rules = Rules::new(6, &DIGITS[..6], true, true).unwrap();
    assert!(rules.count() > MAX_SOLVE_CODES);
    assert!(!solved(rules, None, 1, &SearchProgress::default()).proven);
}
