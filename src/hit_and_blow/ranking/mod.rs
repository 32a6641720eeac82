//! Finds the best guesses in a position.

mod field;
mod podium;

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::hash::scramble;
use super::kernel::Tally;
use super::{Code, CodeSet, Criterion, Position, Rules};
pub(super) use field::EXACT_CODES;
use field::Field;
use podium::Podium;

/// The number of ways to write 0, 1, 2, ... as a sum. So few secrets have so few lists of sizes
/// that a scan soon meets them all.
const LISTS_OF_SIZES: [usize; 7] = [1, 1, 2, 3, 5, 7, 11];

/// Up to this many candidates, one of them often tells all the others apart.
const FEW_CANDIDATES: usize = 12;

impl Position {
    /// The `n` best guesses from `pool`, or from all codes, best first.
    ///
    /// Ties go to a candidate, then to the smallest code. There are none without candidates.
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
        let mut costs = Costs::new(&mut cost);
        // Once the candidates and every possible list have had their turn, nothing can get ahead.
        let possible_lists = LISTS_OF_SIZES.get(candidates.len()).copied().filter(|_| n == 1);
        if possible_lists.is_some() {
            for guess in self.candidates_in(pool) {
                podium.offer(costs.of(candidates.sizes(guess).into_iter())?, guess);
            }
            if Some(costs.known.len()) == possible_lists {
                return Ok(podium.into_guesses());
            }
        }

        let field = Field::new(self, n, pool);
        let pool = field.pool();
        with_tally(self.rules(), field.secrets(), |tally| {
            for block in 0..pool.blocks() {
                tally.count(pool, block);
                for (lane, &guess) in pool.block(block).iter().enumerate() {
                    podium.offer(costs.of(tally.sizes(lane))?, guess);
                    if Some(costs.known.len()) == possible_lists {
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
        let answers = rules.scores().count() as u64;
        // Each guess is scored against every secret, and then its sizes are read.
        let per_guess = answers * (secrets as u64 + 640);
        let foreign = pool.filter(|pool| pool.rules() != rules).map_or(0, CodeSet::len);
        10 + foreign as u64 + (guesses as u64 + 512) * per_guess / 8192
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

/// A caller's cost, remembered for each list of sizes.
struct Costs<'a, E> {
    cost: &'a mut dyn FnMut(&[u32]) -> Result<f64, E>,
    /// By a 64-bit fingerprint that ignores order, which spares sorting every guess's sizes.
    known: FxHashMap<u64, u64>,
    sizes: Vec<u32>,
}

impl<'a, E> Costs<'a, E> {
    fn new(cost: &'a mut dyn FnMut(&[u32]) -> Result<f64, E>) -> Self {
        Costs { cost, known: FxHashMap::default(), sizes: Vec::new() }
    }

    /// The cost as an integer of the same order.
    #[inline]
    fn of(&mut self, sizes: impl Iterator<Item = u32> + Clone) -> Result<u64, E> {
        let fingerprint =
            sizes.clone().map(|size| scramble(size.into())).fold(0, u64::wrapping_add);
        match self.known.entry(fingerprint) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(unknown) => {
                self.sizes.clear();
                self.sizes.extend(sizes.filter(|&size| size > 0));
                self.sizes.sort_unstable_by_key(|&size| Reverse(size));
                Ok(*unknown.insert(ordinal((self.cost)(&self.sizes)?)))
            }
        }
    }
}

/// An integer that orders as `cost` does, with the two zeros equal and NaN last.
fn ordinal(cost: f64) -> u64 {
    match cost {
        _ if cost.is_nan() => u64::MAX,
        ..0.0 => !cost.to_bits(),
        _ => cost.to_bits() | 1 << 63,
    }
}
