use std::collections::HashSet;
use std::convert::Infallible;

use super::super::symmetry::{Spares, Symmetry};
use super::super::{CodeSet, Criterion};
use super::*;

const CRITERIA: [Criterion; 4] =
    [Criterion::WorstCase, Criterion::ExpectedSize, Criterion::Entropy, Criterion::Parts];

/// Each guess of the pool with its sizes, in the order that breaks ties.
fn naive_field(position: &Position, pool: Option<&CodeSet>) -> Vec<(Code, Vec<u32>)> {
    let candidates = position.candidates();
    let mut guesses: Vec<Code> = pool.unwrap_or(&position.rules().codes()).iter().collect();
    guesses.sort_by_key(|&guess| !candidates.contains(guess));
    guesses.into_iter().map(|guess| (guess, candidates.sizes(guess))).collect()
}

fn naive_ranking(field: &[(Code, Vec<u32>)], n: usize, cost: impl Fn(&[u32]) -> i64) -> Vec<Code> {
    let mut field: Vec<_> = field.iter().collect();
    field.sort_by_key(|(_, sizes)| cost(sizes));
    field.into_iter().take(n).map(|(guess, _)| *guess).collect()
}

fn any_pool() -> impl Strategy<Value = Option<Vec<Index>>> {
    prop::option::weighted(0.3, prop::collection::vec(any::<Index>(), 0..700))
}

fn pool_of(rules: Rules, indices: Vec<Index>) -> CodeSet {
    CodeSet::from_codes(rules, indices.into_iter().map(|index| pick(rules, index)).collect())
}

/// The total and the worst case of a strategy over all secrets.
fn play_all(position: &Position, choose: &impl Fn(&Position) -> Code) -> (usize, usize) {
    let guess = choose(position);
    let (mut total, mut worst) = (position.candidates().len(), 0);
    for (score, _) in position.candidates().split(guess) {
        if score != position.rules().win() {
            let (more, longest) = play_all(&position.after(guess, score), choose);
            (total, worst) = (total + more, worst.max(longest));
        }
    }
    (total, worst + 1)
}

fn squares(sizes: &[u32]) -> Result<f64, Infallible> {
    Ok(sizes.iter().map(|&size| f64::from(size).powi(2)).sum())
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn criteria_rank_as_trying_every_guess_does(position in any_position(2500), pool in any_pool()) {
        let pool = pool.map(|indices| pool_of(position.rules(), indices));
        let field = naive_field(&position, pool.as_ref());
        for criterion in CRITERIA {
            let cost = |sizes: &[u32]| criterion.cost(sizes.iter().copied()) as i64;
            let ranking = naive_ranking(&field, usize::MAX, cost);
            for n in [0, 1, 5, usize::MAX] {
                let found = position.best_guesses(criterion, n, pool.as_ref());
                prop_assert_eq!(found, &ranking[..n.min(ranking.len())]);
            }
        }
    }

    #[test]
    fn any_cost_ranks_as_trying_every_guess_does_and_sees_each_list_once(
        position in any_position(2500),
        pool in any_pool(),
        salt in 0..1000i64,
    ) {
        let pool = pool.map(|indices| pool_of(position.rules(), indices));
        let field = naive_field(&position, pool.as_ref());
        let lists: HashSet<_> = field.iter().map(|(_, sizes)| sizes.clone()).collect();
        let erratic = |sizes: &[u32]| {
            sizes.iter().fold(salt, |hash, &size| (hash * 31 + i64::from(size)) % 1009) % 7 - 3
        };
        for n in [1, 5] {
            let mut seen = Vec::new();
            let cost = |sizes: &[u32]| {
                seen.push(sizes.to_vec());
                Ok::<_, Infallible>(erratic(sizes) as f64)
            };
            let found = position.best_guesses_by(cost, n, pool.as_ref());
            prop_assert_eq!(found, Ok(naive_ranking(&field, n, erratic)));
            prop_assert_eq!(seen.len(), lists.len());
            prop_assert_eq!(&seen.into_iter().collect::<HashSet<_>>(), &lists);
        }
    }

    #[test]
    fn symmetry_drops_only_guesses_that_have_a_smaller_twin(position in any_position(1000)) {
        let (rules, candidates) = (position.rules(), position.candidates());
        let guesses: Vec<Code> = position.history().iter().map(|turn| turn.guess).collect();
        let symmetry = Symmetry::new(rules, &guesses, candidates.as_slice());
        let mut kept = Spares::new(rules, &guesses, candidates.as_slice()).codes(rules);
        kept.retain(|&code| symmetry.is_smallest(code));
        let mut seen = HashSet::new();
        for guess in rules.codes().iter() {
            let split = candidates.split(guess).into_iter().map(|(score, set)| (score, set.len()));
            let is_new = seen.insert(split.collect::<Vec<_>>());
            prop_assert!(!is_new || kept.contains(&guess), "{guess} was dropped");
        }
    }
}

#[test]
fn the_criteria_reach_the_published_totals() {
    let expected = [
        (distinct(2), [(451, 6); 4]),
        (distinct(3), [(3713, 6), (3647, 6), (3616, 7), (3653, 7)]),
        (distinct(4), [(27139, 7), (26551, 7), (26424, 8), (26751, 8)]),
        (Rules::MASTERMIND, [(5801, 5), (5696, 6), (5722, 6), (5668, 6)]),
    ];
    for (rules, totals) in expected {
        let play =
            |criterion| play_all(&Position::new(rules), &|p| p.best_guesses(criterion, 1, None)[0]);
        assert_eq!(CRITERIA.map(play), totals, "{rules}");
    }
}

#[test]
fn guessing_only_candidates_reaches_the_known_totals() {
    let play = |criterion| {
        let choose = |p: &Position| p.best_guesses(criterion, 1, Some(p.candidates()))[0];
        play_all(&Position::new(distinct(4)), &choose).0
    };
    assert_eq!(CRITERIA.map(play), [26983, 26808, 26781, 26991]);
}

#[test]
fn a_cost_of_squares_plays_as_expected_size_does() {
    let choose = |p: &Position| p.best_guesses_by(squares, 1, None).unwrap()[0];
    assert_eq!(play_all(&Position::new(distinct(4)), &choose), (26551, 7));
}

#[test]
fn a_cost_may_fail_rank_guesses_itself_or_give_nan() {
    let position = Position::new(Rules::MASTERMIND);
    assert_eq!(position.best_guesses_by(|_| Err("no"), 1, None), Err("no"));

    let other = position.after(code("1122"), Score::new(1, 1).unwrap());
    let nested = |sizes: &[u32]| {
        other.best_guesses_by(squares, 2, None)?;
        squares(sizes)
    };
    assert_eq!(
        position.best_guesses_by(nested, 3, None),
        position.best_guesses_by(squares, 3, None)
    );

    let cost = |sizes: &[u32]| Ok::<_, ()>(if sizes[0] == 256 { f64::INFINITY } else { -f64::NAN });
    assert_eq!(position.best_guesses_by(cost, 1, None), Ok(vec![code("1122")]));
}

#[test]
fn there_is_no_best_guess_without_candidates_or_legal_guesses() {
    let position = Position::new(distinct(4));
    let hopeless = position.after(code("0123"), Score::new(3, 1).unwrap());
    assert_eq!(hopeless.best_guesses(Criterion::Parts, 1, None), []);
    assert_eq!(hopeless.best_guesses_by(squares, 1, None), Ok(vec![]));
    assert_eq!(position.best_guesses(Criterion::Parts, 1, Some(hopeless.candidates())), []);
    assert_eq!(position.best_guesses(Criterion::Parts, 1, Some(&distinct(3).codes())), []);
}

#[test]
fn a_history_of_illegal_guesses_ranks_correctly() {
    for guess in ["00", "0012", "7711", "0123456"].map(code) {
        let position = Position::new(distinct(4)).after(guess, guess.score(code("4567")));
        let expected = naive_ranking(&naive_field(&position, None), 1, |sizes| sizes[0].into());
        assert_eq!(position.best_guesses(Criterion::WorstCase, 1, None), expected);
    }
}

#[test]
fn every_guess_in_a_large_game_makes_progress_at_a_bounded_price() {
    let large = [distinct(6), distinct(10), Rules::new(10, &DIGITS[..3], true, true).unwrap()];
    for (rules, criterion) in large.into_iter().zip(CRITERIA) {
        let secret = rules.nth(rules.count() / 7 * 5).unwrap();
        let mut position = Position::new(rules);
        while !position.solved() {
            assert!(position.ranking_work(None) <= 15_000_000);
            let guess = position.best_guesses(criterion, 1, None)[0];
            let next = position.after(guess, guess.score(secret));
            assert!(next.solved() || next.candidates().len() < position.candidates().len());
            position = next;
        }
        assert!(position.history().len() <= rules.length() + 4, "{rules}");
    }
}
