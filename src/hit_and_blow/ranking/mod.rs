//! Finds the best guesses in a position.

mod costs;
mod field;
mod podium;

use std::cell::Cell;

use super::kernel::Tally;
use super::{Code, CodeSet, Criterion, Position, Rules};
use costs::Costs;
pub(super) use field::EXACT_CODES;
use field::Field;
use podium::Podium;

/// The number of ways to write 0, 1, 2, ... as a sum. So few secrets have so few lists of sizes
/// that a scan soon meets them all.
const LISTS_OF_SIZES: [usize; 7] = [1, 1, 2, 3, 5, 7, 11];

/// Up to this many candidates, one of them often tells all the others apart.
const FEW_CANDIDATES: usize = 12;

/// No scan takes longer than this many units of work.
const MAX_SCAN_WORK: u64 = 15_000_000;

impl Position {
    /// The `n` best guesses from `pool`, or from all codes, best first.
    ///
    /// Ties go to a candidate, then to the smallest code. There are none without candidates,
    /// and a large game ranks only a sample.
    pub fn best_guesses(
        &self,
        criterion: Criterion,
        n: usize,
        pool: Option<&CodeSet>,
    ) -> Vec<Code> {
        let candidates = self.candidates();
        if n == 0 || candidates.is_empty() {
            return Vec::new();
        }
        // Whether a guess that tells all candidates apart, if one turns up, is the answer.
        let mut perfect_wins = false;
        if n == 1 && candidates.len() <= FEW_CANDIDATES {
            let mut own = self.candidates_in(pool);
            if let Some(guess) = own.find(|&guess| separates(guess, candidates.as_slice())) {
                return vec![guess];
            }
            perfect_wins = true;
        }

        let field = Field::new(self, n, pool);
        let (secrets, pool) = (field.secrets(), field.pool());
        let perfect = perfect_wins.then(|| criterion.cost(secrets.iter().map(|_| 1)));
        let mut podium = Podium::new(n, candidates);
        let mut limit = u16::MAX;
        with_tally(self.rules(), secrets, |tally| {
            for block in 0..pool.blocks() {
                tally.count(pool, block);
                // Guesses come in ascending order, so on a tie only a candidate can get ahead.
                tally.estimate(criterion.estimate(), 1);
                let mut start = 0;
                while let Some(lane) = tally.next_within(start, limit) {
                    start = lane + 1;
                    let cost = criterion.cost(tally.sizes(lane));
                    podium.offer(cost, pool.block(block)[lane]);
                    if Some(cost) == perfect {
                        return;
                    }
                    if let Some(cost) = podium.cost_to_beat() {
                        limit = criterion.estimate_limit(cost, secrets.len());
                    }
                }
            }
        });
        podium.into_guesses()
    }

    /// Like [`Position::best_guesses`], with the lowest `cost` as the best and NaN as the worst.
    ///
    /// `cost` sees each distinct list of sizes once, in an order that the arguments fix.
    pub fn best_guesses_by<E>(
        &self,
        mut cost: impl FnMut(&[u32]) -> Result<f64, E>,
        n: usize,
        pool: Option<&CodeSet>,
    ) -> Result<Vec<Code>, E> {
        let candidates = self.candidates();
        if n == 0 || candidates.is_empty() {
            return Ok(Vec::new());
        }
        let mut podium = Podium::new(n, candidates);
        let mut costs = Costs::new(&mut cost, candidates.len().min(EXACT_CODES));
        // Once the candidates and every possible list have had their turn, nothing can get ahead.
        let possible_lists = LISTS_OF_SIZES.get(candidates.len()).copied().filter(|_| n == 1);
        if possible_lists.is_some() {
            for guess in self.candidates_in(pool) {
                podium.offer(costs.of_sizes(&candidates.sizes(guess))?, guess);
            }
            if Some(costs.lists_seen()) == possible_lists {
                return Ok(podium.into_guesses());
            }
        }

        let field = Field::new(self, n, pool);
        let pool = field.pool();
        with_tally(self.rules(), field.secrets(), |tally| {
            for block in 0..pool.blocks() {
                tally.count(pool, block);
                for (lane, &guess) in pool.block(block).iter().enumerate() {
                    podium.offer(costs.of_lane(tally, lane)?, guess);
                    if Some(costs.lists_seen()) == possible_lists {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })?;
        Ok(podium.into_guesses())
    }

    /// The price of one ranking, in units of at most about 100 ns.
    pub fn ranking_work(&self, pool: Option<&CodeSet>) -> u64 {
        let rules = self.rules();
        let pool_size = pool.map_or(rules.count(), CodeSet::len);
        let (secrets, guesses) = field::dimensions(rules, self.candidates().len(), pool_size);
        // The kernel has a row to update for each answer, and two to add for each place. Reading
        // and ranking the sizes of a guess costs about as much as 640 more secrets.
        let rows = (rules.scores().count() + 2 * rules.length()) as u64;
        let scan = (guesses as u64 + 512) * rows * (secrets as u64 + 640) / 8192;
        let foreign = pool.filter(|pool| pool.rules() != rules).map_or(0, CodeSet::len);
        scan.min(MAX_SCAN_WORK) + foreign as u64
    }

    fn candidates_in(&self, pool: Option<&CodeSet>) -> impl Iterator<Item = Code> {
        self.candidates().iter().filter(move |&code| pool.is_none_or(|pool| pool.contains(code)))
    }
}

/// Whether all of `secrets` give different answers.
fn separates(guess: Code, secrets: &[Code]) -> bool {
    let mut seen = 0u128;
    secrets.iter().all(|&secret| {
        let answer = 1 << guess.score(secret).index();
        let is_new = seen & answer == 0;
        seen |= answer;
        is_new
    })
}

/// Lends a tally that is kept between calls, since making one costs more than a small ranking.
fn with_tally<T>(rules: Rules, secrets: &[Code], work: impl FnOnce(&mut Tally) -> T) -> T {
    thread_local!(static KEPT: Cell<Option<Box<Tally>>> = const { Cell::new(None) });
    // Taken, not borrowed: a script's cost may start a ranking of its own.
    let kept = KEPT.take().filter(|tally| tally.rules() == rules);
    let mut tally = kept.unwrap_or_else(|| Box::new(Tally::new(rules)));
    tally.set_secrets(secrets);
    let result = work(&mut tally);
    KEPT.set(Some(tally));
    result
}
