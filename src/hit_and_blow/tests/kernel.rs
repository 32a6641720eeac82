use fearless_simd::{Level, Simd};

use super::super::kernel::{Estimate, Hinge, PartCounter, Planes, Pool, Tally, sweep};
use super::*;

/// Every instruction set that this processor has, down to the one that all have.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)].into_iter().flatten(),
    );
    levels.push(best);
    levels
}

/// Rules of any length, with so many guesses and secrets drawn from them.
fn any_codes(
    guesses: usize,
    secrets: usize,
) -> impl Strategy<Value = (Rules, Vec<Code>, Vec<Code>)> {
    let indices = |most| prop::collection::vec(any::<Index>(), 1..=most);
    (any_rules(usize::MAX), indices(guesses), indices(secrets)).prop_map(
        |(rules, guesses, secrets)| {
            let codes = |indices: Vec<Index>| {
                let mut codes: Vec<Code> = indices.into_iter().map(|i| pick(rules, i)).collect();
                codes.sort();
                codes.dedup();
                codes
            };
            (rules, codes(guesses), codes(secrets))
        },
    )
}

fn sizes_by_answer(rules: Rules, guess: Code, secrets: &[Code]) -> Vec<u32> {
    let groups = naive_split(guess, secrets);
    rules.scores().map(|score| groups.get(&score).map_or(0, |group| group.len() as u32)).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_sweep_matches_the_naive_scorer((rules, guesses, secrets) in any_codes(1, 1200)) {
        let guess = guesses[0];
        let planes = Planes::new(rules, &secrets);
        let groups = naive_split(guess, &secrets);
        for level in levels() {
            let mut counts = [0; Score::INDICES];
            sweep::histogram(level, guess, &secrets, &mut counts);
            for score in Score::up_to(rules.length()) {
                let group = groups.get(&score).map_or(&[][..], Vec::as_slice);
                prop_assert_eq!(counts[score.index()] as usize, group.len());
                for planes in [None, Some(&planes)] {
                    let pool = Pool { codes: &secrets, planes };
                    prop_assert_eq!(&*sweep::select(level, guess, score, pool), group);
                }
            }
        }
    }

    #[test]
    fn every_tally_matches_the_naive_scorer(
        (rules, guesses, secrets) in prop_oneof![any_codes(700, 40), any_codes(20, 3000)],
    ) {
        let pool = Pool::of(&guesses);
        let expected: Vec<_> =
            guesses.iter().map(|&guess| sizes_by_answer(rules, guess, &secrets)).collect();
        for level in levels() {
            let mut tally = Tally::with_level(rules, level);
            tally.set_secrets(&secrets);
            let mut found = Vec::new();
            for block in 0..pool.blocks() {
                tally.count(pool, block);
                let lanes = 0..pool.block(block).len();
                found.extend(lanes.map(|lane| tally.sizes(lane).collect::<Vec<_>>()));
            }
            prop_assert_eq!(&found, &expected);
        }
    }

    #[test]
    fn every_estimate_matches_the_sizes((rules, guesses, secrets) in any_codes(100, 255)) {
        let hinges = [Hinge { free: 1, weight: 16 }, Hinge { free: 5, weight: 3 }];
        for level in levels() {
            let mut tally = Tally::with_level(rules, level);
            tally.set_secrets(&secrets);
            tally.count(Pool::of(&guesses), 0);
            for estimate in [Estimate::Largest, Estimate::SumOfSquares, Estimate::Hinges(&hinges)] {
                let lowest = tally.estimate(estimate, 7);
                let rate = |lane| {
                    let sizes = tally.sizes(lane);
                    let rating = match estimate {
                        Estimate::Largest => sizes.fold(0, u32::max),
                        Estimate::SumOfSquares => sizes.map(|size| size * size).sum(),
                        Estimate::Hinges(_) => sizes.map(|size| Hinge::cost(&hinges, size)).sum(),
                    };
                    rating as u16 + if secrets.contains(&guesses[lane]) { 0 } else { 7 }
                };
                let ratings: Vec<u16> = (0..guesses.len()).map(rate).collect();
                prop_assert_eq!(Some(&lowest), ratings.iter().min());
                for (start, &limit) in ratings.iter().rev().enumerate() {
                    let expected = (start..ratings.len()).find(|&lane| ratings[lane] <= limit);
                    prop_assert_eq!(tally.next_within(start, limit), expected);
                }
            }
        }
    }

    #[test]
    fn every_count_of_parts_matches_the_naive_scorer((rules, guesses, secrets) in any_codes(700, 40)) {
        let parts = |&guess: &Code| {
            naive_split(guess, &secrets).len() as u32 + u32::from(secrets.contains(&guess))
        };
        let expected = guesses.iter().map(parts).max();
        let planes = Planes::new(rules, &guesses);
        for level in levels() {
            let found = PartCounter::default().most_parts(level, &planes, &secrets, u32::MAX);
            prop_assert_eq!(Some(found), expected);
        }
    }
}
