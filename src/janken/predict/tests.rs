use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Predictor, Recipe, Votes};
use crate::janken::{Hand, History, Points, Position};
use crate::messages::{Message, message};

type Combiner = fn(Vec<Recipe>, f64) -> Result<Recipe, Message>;

const UNIFORM: [f64; 3] = [1.0 / 3.0; 3];

fn position(rounds: &[(usize, usize)]) -> Position {
    rounds.iter().fold(Position::default(), |position, &(mine, theirs)| {
        position.after(Hand::ALL[mine], Hand::ALL[theirs])
    })
}

fn forecast(recipe: &Recipe, position: &Position) -> [f64; 3] {
    Predictor::from(recipe.clone()).forecast(position, &[]).unwrap().probabilities()
}

fn counts(context: &str, order: i64, decay: f64) -> Recipe {
    Recipe::counts(context, order, decay, "rock").unwrap()
}

/// Predictors that are mostly useless against any one opponent.
fn unrelated_predictors() -> Vec<Recipe> {
    let recipes = ["theirs", "mine", "both"].map(|context| {
        [
            counts(context, 1, 1.0),
            counts(context, 2, 0.9),
            Recipe::longest_match(context, 8, 100).unwrap(),
        ]
    });
    recipes.into_iter().flatten().collect()
}

fn rounds() -> impl Strategy<Value = Vec<(usize, usize)>> {
    prop::collection::vec((0..3_usize, 0..3_usize), 0..150)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn counts_are_the_decayed_hands_that_followed_the_same_rounds(
        rounds in rounds(), order in 0..3_usize, decay in 0.9..=1.0
    ) {
        let mut expected = [0.0; 3];
        for index in order..rounds.len() {
            if rounds[index - order..index] == rounds[rounds.len() - order..] {
                expected[rounds[index].1] += f64::powi(decay, (rounds.len() - index) as i32);
            }
        }
        let expected = Votes::from_weights(&expected).unwrap().probabilities();
        let found = forecast(&counts("both", order as i64, decay), &position(&rounds));
        prop_assert!((0..3).all(|hand| (found[hand] - expected[hand]).abs() < 1e-4), "{found:?}");
    }

    #[test]
    fn cued_counts_are_the_steps_that_followed_the_same_cues(
        rounds in rounds(), far in 1..=30_usize, near in 1..4_usize
    ) {
        let situation = |index: usize| {
            let back = |lag| Some(rounds[index.checked_sub(lag)?]);
            let their_step = (3 + back(far)?.1 - back(far + 1)?.1) % 3;
            Some(((their_step, back(near)?.0), back(2)?.1))
        };
        let mut expected = [0.0; 3];
        for (index, round) in rounds.iter().enumerate() {
            if let (Some(then), Some(now)) = (situation(index), situation(rounds.len())) {
                expected[(3 + round.1 - then.1 + now.1) % 3] += f64::from(then.0 == now.0);
            }
        }
        let cues = [format!("their_steps[-{far}]"), format!("mine[-{near}]")];
        let recipe = Recipe::cued_counts(&cues, 1.0, "theirs[-2]").unwrap();
        let total: f64 = expected.iter().sum();
        let expected = if total == 0.0 { UNIFORM } else { expected.map(|count| count / total) };
        prop_assert_eq!(forecast(&recipe, &position(&rounds)), expected);
    }

    #[test]
    fn the_longest_match_is_the_latest_of_the_longest_in_the_window(
        rounds in rounds(), max_length in 1..8_usize, window in 1..100_usize
    ) {
        let hands: Vec<_> = rounds.iter().map(|round| round.1).collect();
        let length_before = |end: usize| {
            let pairs = hands[..end].iter().rev().zip(hands.iter().rev());
            pairs.take_while(|(a, b)| a == b).count().min(max_length)
        };
        let ends = hands.len().saturating_sub(window)..hands.len();
        let best = ends.filter(|&end| length_before(end) > 0).max_by_key(|&end| length_before(end));
        let votes = best.map(|end| Votes::for_hand(Hand::ALL[hands[end]]));
        let expected = votes.map_or(UNIFORM, Votes::probabilities);
        let recipe = Recipe::longest_match("theirs", max_length as i64, window as i64).unwrap();
        prop_assert_eq!(forecast(&recipe, &position(&rounds)), expected);
    }

    #[test]
    fn a_mirrored_predictor_counters_its_forecast_from_the_other_seat(rounds in rounds()) {
        let recipe = Recipe::experts(unrelated_predictors(), 0.9).unwrap();
        let swapped: Vec<_> = rounds.iter().map(|&(mine, theirs)| (theirs, mine)).collect();
        let [rock, paper, scissors] = forecast(&recipe, &position(&swapped));
        let mirrored = forecast(&recipe.mirrored().unwrap(), &position(&rounds));
        prop_assert_eq!(mirrored, [scissors, rock, paper]);
    }

    #[test]
    fn a_forecast_does_not_depend_on_how_often_one_was_asked_for(
        rounds in rounds(), step in 1..4_usize
    ) {
        let recipe = Recipe::mixer(unrelated_predictors(), 0.1).unwrap();
        let mut predictor = Predictor::from(recipe.clone());
        for played in (0..=rounds.len()).step_by(step) {
            predictor.forecast(&position(&rounds[..played]), &[]).unwrap();
        }
        let end = position(&rounds);
        let found = predictor.forecast(&end, &[]).unwrap().probabilities();
        prop_assert_eq!(found, forecast(&recipe, &end));
    }
}

/// The first seat's wins minus losses, when it answers the recipe's forecasts.
fn score(recipe: Recipe, rounds: usize, mut rival: impl FnMut(&Position, Votes) -> Hand) -> i64 {
    let (mut predictor, mut position) = (Predictor::from(recipe), Position::default());
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..rounds {
        let votes = predictor.forecast(&position, &[]).unwrap();
        let theirs = rival(&position, votes);
        position = position.after(votes.best_response(Points::PLAIN, 0.0, rng.random()), theirs);
    }
    position.score()
}

#[test]
fn lag_sums_finds_any_sum_or_difference_of_two_earlier_hands() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..40 {
        let [mine, theirs] = [(); 2].map(|()| rng.random_range(1..=6));
        let [a, b, c] = [(); 3].map(|()| rng.random_range(0..3));
        let score = score(Recipe::lag_sums(6, 1.0).unwrap(), 300, |position, _| {
            let back =
                |hands: &History, lag| Some(hands.get(hands.len().checked_sub(lag)?)?.index());
            let terms = back(position.mine(), mine).zip(back(position.theirs(), theirs));
            // Some throws are random, so that the match cannot settle into a short cycle.
            let sum = terms.filter(|_| rng.random_bool(0.9)).map(|(x, y)| a * x + b * y + c);
            Hand::ALL[sum.unwrap_or_else(|| rng.random_range(0..3)) % 3]
        });
        assert!(score > 200, "{a} * mine[-{mine}] + {b} * theirs[-{theirs}] + {c}: {score}");
    }
}

#[test]
fn a_wary_predictor_retreats_from_a_reader_and_returns_when_the_reading_stops() {
    let reader_until = |last_read| {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        move |position: &Position, votes: Votes| match position.round() < last_read {
            true => votes.best_response(Points::PLAIN, 0.0, rng.random()).counter(),
            false => Hand::Rock,
        }
    };
    let plain = counts("theirs", 0, 0.9);
    assert!(score(plain.clone(), 1000, reader_until(1000)) < -950);
    assert!(score(plain.clone().wary().unwrap(), 1000, reader_until(1000)) > -80);
    assert!(score(plain.wary().unwrap(), 1000, reader_until(100)) > 700);
}

#[test]
fn a_wary_predictor_retreats_from_a_reader_who_ties_every_other_round() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let patient = |position: &Position, votes: Votes| {
        let intended = votes.best_response(Points::PLAIN, 0.0, rng.random());
        if position.round().is_multiple_of(2) { intended } else { intended.counter() }
    };
    assert!(score(counts("theirs", 0, 0.9).wary().unwrap(), 1000, patient) > -100);
}

#[test]
fn a_regression_lets_go_of_a_weight_that_does_not_fit_this_opponent() {
    let expecting_repeats = |rate| Recipe::regression(vec![counts("theirs", 0, 0.5)], &[1.0], rate);
    let cycle = |position: &Position, _| Hand::ALL[position.round() as usize % 3];
    assert!(score(expecting_repeats(0.0).unwrap(), 300, cycle) <= 5);
    assert!(score(expecting_repeats(0.1).unwrap(), 300, cycle) > 150);
}

#[test]
fn every_learner_names_its_useful_input_and_how_it_is_rotated() {
    for learner in [Recipe::experts as Combiner, Recipe::blend, Recipe::mixer] {
        let hint = Recipe::given(0).unwrap().named("hint");
        let inner = learner(vec![counts("mine", 1, 1.0), hint], 1.0).unwrap();
        let mut predictor = Predictor::from(Recipe::average(vec![inner], 1.0).unwrap());
        assert!(predictor.leaders().is_empty());
        let (mut rng, mut position) = (ChaCha8Rng::seed_from_u64(1), Position::default());
        for _ in 0..100 {
            let [hint, mine] = [(); 2].map(|()| Hand::random(&mut rng));
            predictor.forecast(&position, &[Votes::for_hand(hint)]).unwrap();
            position = position.after(mine, hint.counter());
        }
        let leaders = predictor.leaders();
        assert!(leaders[0].to_string().ends_with("% hint a step up"), "{predictor}");
        assert!(leaders[0].weight > 0.8, "{predictor}");
        assert!((leaders.iter().map(|leader| leader.weight).sum::<f64>() - 1.0).abs() < 1e-6);
    }
}

#[test]
fn the_score_is_a_cue() {
    let by_score = Recipe::cued_counts(&["score"], 1.0, "rock").unwrap();
    // They threw scissors when level, and paper when we led.
    assert_eq!(forecast(&by_score, &position(&[(0, 2), (1, 1)])), [0.0, 1.0, 0.0]);
    assert_eq!(forecast(&by_score, &position(&[(0, 2), (0, 1)])), [0.0, 0.0, 1.0]);
}

#[test]
fn an_anchor_learns_a_habit_from_other_hands() {
    let one_step_up = position(&[(0, 0), (0, 1)]);
    assert_eq!(forecast(&counts("theirs", 1, 1.0), &one_step_up), UNIFORM);
    let anchored = Recipe::counts("theirs", 0, 1.0, "their_last").unwrap();
    assert_eq!(forecast(&anchored, &one_step_up), [0.0, 0.0, 1.0]);
}

#[test]
fn every_learner_finds_the_one_useful_input_and_follows_a_change_of_plan() {
    let learners: [(Combiner, f64, bool); 4] = [
        (Recipe::experts, 0.9, true),
        (Recipe::blend, 0.9, true),
        (Recipe::mixer, 0.5, true),
        (Recipe::average, 0.9, false),
    ];
    for (learner, setting, rotates) in learners {
        let hints = [0, 1].map(|index| Recipe::given(index).unwrap());
        let recipe = learner([unrelated_predictors(), hints.to_vec()].concat(), setting).unwrap();
        let mut predictor = Predictor::from(recipe.clone());
        let (mut rng, mut position) = (ChaCha8Rng::seed_from_u64(1), Position::default());
        for useful in [0, 1] {
            let mut late_wins = 0;
            for round in 0..200 {
                let hints = [(); 2].map(|()| Hand::random(&mut rng));
                let votes = predictor.forecast(&position, &hints.map(Votes::for_hand)).unwrap();
                let mine = votes.best_response(Points::PLAIN, 0.0, rng.random());
                let theirs = if rotates { hints[useful].counter() } else { hints[useful] };
                late_wins += i32::from(round >= 150 && mine.judge(theirs) == 1);
                position = position.after(mine, theirs);
            }
            assert!(late_wins >= 45, "{recipe} won {late_wins} of 50 on hint {useful}");
        }
    }
}

#[test]
fn a_mixer_still_learns_after_a_long_dull_stretch() {
    let mut predictor = Predictor::from(
        Recipe::mixer([unrelated_predictors(), unrelated_predictors()].concat(), 1.0).unwrap(),
    );
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut position = position(&vec![(1, 0); 30_000]);
    for _ in 0..500 {
        let copied = position.mine().last().unwrap();
        position = position.after(Hand::random(&mut rng), copied);
    }
    let probabilities = predictor.forecast(&position, &[]).unwrap().probabilities();
    assert!(probabilities[position.mine().last().unwrap().index()] > 0.9, "{probabilities:?}");
}

#[test]
fn a_clone_looks_ahead_without_teaching_the_original() {
    let (now, future, other) = ([(0, 0)], [(0, 0), (0, 1)], [(0, 0), (0, 2)]);
    let mut predictor = Predictor::from(counts("theirs", 0, 1.0));
    predictor.forecast(&position(&now), &[]).unwrap();
    let mut copy = predictor.clone();
    copy.forecast(&position(&future), &[]).unwrap();
    assert_eq!(
        predictor.forecast(&position(&other), &[]).unwrap().probabilities(),
        [0.5, 0.0, 0.5]
    );
    assert_eq!(copy.forecast(&position(&other), &[]), Err(message!("janken-other-game")));
    assert_eq!(copy.forecast(&position(&now), &[]), Err(message!("janken-other-game")));
}

#[test]
fn equal_blocks_run_once() {
    let cost = |inputs| {
        Predictor::from(Recipe::pool(inputs).unwrap()).nanoseconds(&Position::default()).unwrap()
    };
    let mixer = |rate| Recipe::mixer(unrelated_predictors(), rate).unwrap();
    assert!(cost(vec![mixer(0.1), mixer(0.1)]) < cost(vec![mixer(0.1), mixer(0.2)]));
}

#[test]
fn pools_of_pools_stay_quick_and_finite() {
    let mut recipe = counts("theirs", 0, 1.0);
    while let Ok(deeper) = Recipe::pool(vec![recipe.clone(); 100]) {
        recipe = deeper;
    }
    assert_eq!(forecast(&recipe, &position(&[(0, 1)])), [0.0, 1.0, 0.0]);
}

#[test]
fn a_predictor_that_is_too_large_is_refused_before_it_is_built() {
    let tables = (1..=1000).map(|n| counts("both", 6, f64::from(n) / 1000.0)).collect();
    let mut predictor = Predictor::from(Recipe::pool(tables).unwrap());
    assert_eq!(
        predictor.forecast(&Position::default(), &[]),
        Err(message!("janken-too-large", most = 64))
    );
}
