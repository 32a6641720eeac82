//! Looks one guess ahead, over all guesses.

use std::collections::BinaryHeap;
use std::sync::{Arc, PoisonError, RwLock};

use fearless_simd::Level;
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::hash::scramble;
use super::super::kernel::{Estimate, PartCounter, Planes, Pool, Tally};
use super::super::symmetry::{Spares, Symmetry};
use super::super::{Code, Rules};
use super::bounds::Curve;

/// Up to this many candidates for each possible answer, the number of groups alone gives nearly
/// the same floor as their sizes.
const PARTS_SUFFICE: usize = 3;
/// The kept pools are dropped when they grow past this.
const POOL_BYTES: usize = 400 << 20;

/// A guess worth trying. The most promising is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Prospect {
    forecast: u32,
    pub guess: Code,
    /// The guess cannot lead to a lower total.
    pub floor: u32,
}

struct KeptPool {
    codes: Vec<Code>,
    planes: Planes,
}

impl KeptPool {
    fn as_pool(&self) -> Pool<'_> {
        Pool { codes: &self.codes, planes: Some(&self.planes) }
    }
}

/// The guesses that differ under each choice of spare digits, shared by all threads.
#[derive(Default)]
pub(super) struct Pools(RwLock<(FxHashMap<Spares, Arc<KeptPool>>, usize)>);

impl Pools {
    fn get(&self, rules: Rules, spares: Spares) -> Arc<KeptPool> {
        if let Some(pool) = self.0.read().unwrap_or_else(PoisonError::into_inner).0.get(&spares) {
            return Arc::clone(pool);
        }
        let mut codes = spares.codes(rules);
        codes.shrink_to_fit();
        let pool = Arc::new(KeptPool { planes: Planes::new(rules, &codes), codes });
        let (pools, bytes) = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        if *bytes > POOL_BYTES {
            pools.clear();
            *bytes = 0;
        }
        *bytes += pool.planes.bytes() + size_of_val(pool.codes.as_slice());
        pools.insert(spares, Arc::clone(&pool));
        pool
    }
}

pub(super) struct Scout<'a> {
    rules: Rules,
    floors: &'a Curve,
    forecasts: &'a Curve,
    pools: &'a Pools,
    tally: Box<Tally>,
    parts: PartCounter,
}

impl<'a> Scout<'a> {
    pub fn new(
        rules: Rules,
        floors: &'a Curve,
        forecasts: &'a Curve,
        pools: &'a Pools,
    ) -> Scout<'a> {
        Scout {
            rules,
            floors,
            forecasts,
            pools,
            tally: Box::new(Tally::new(rules)),
            parts: PartCounter::default(),
        }
    }

    /// The lowest floor of any guess. `known` is a floor that holds already.
    pub fn floor(&mut self, history: &[Code], candidates: &[Code], known: u32) -> u32 {
        if candidates.len() <= PARTS_SUFFICE * self.tally.answers() {
            // Only one member of a group can be found with the second guess.
            let ceiling = 3 * candidates.len() as u32;
            let pool = self.pools.get(self.rules, Spares::new(self.rules, history, candidates));
            let enough = ceiling.saturating_sub(known);
            let parts = self.parts.most_parts(Level::new(), &pool.planes, candidates, enough);
            return known.max(ceiling - parts);
        }
        let pool = self.prepare(history, candidates);
        if !self.tally.can_estimate() {
            return known;
        }
        let pool = pool.as_pool();
        let mut floor = u32::MAX;
        for block in 0..pool.blocks() {
            self.tally.count(pool, block);
            let excess = self.tally.estimate(Estimate::Hinges(&self.floors.hinges), 1);
            floor = floor.min(ideal(candidates) + u32::from(excess));
            if floor <= known {
                return known;
            }
        }
        floor
    }

    /// Every guess that might lead to a total below `limit`, but for twins, most promising first.
    pub fn all_below(
        &mut self,
        history: &[Code],
        candidates: &[Code],
        limit: u32,
    ) -> Vec<Prospect> {
        let Some(room) = limit.checked_sub(ideal(candidates) + 1) else { return Vec::new() };
        let pool = self.prepare(history, candidates);
        let pool = pool.as_pool();
        let symmetry = Symmetry::new(self.rules, history, candidates);
        let mut prospects = Vec::new();
        for block in 0..pool.blocks() {
            self.tally.count(pool, block);
            self.tally.estimate(Estimate::Hinges(&self.floors.hinges), 1);
            let mut start = 0;
            while let Some(lane) = self.tally.next_within(start, saturate(room)) {
                start = lane + 1;
                let guess = pool.block(block)[lane];
                if symmetry.is_smallest(guess) {
                    let prospect = self.prospect(candidates, lane, guess);
                    prospects.extend(prospect.filter(|prospect| prospect.floor < limit));
                }
            }
        }
        prospects.sort_unstable();
        prospects
    }

    /// The `width` most promising guesses, in order.
    ///
    /// Of guesses with the same size for every answer only the smallest counts. That covers all
    /// twins, so the choice depends on the candidates alone and not on how they were reached.
    pub fn most_promising(
        &mut self,
        history: &[Code],
        candidates: &[Code],
        width: usize,
    ) -> Vec<Prospect> {
        let pool = self.prepare(history, candidates);
        let pool = pool.as_pool();
        let mut best = BinaryHeap::new();
        let mut seen = FxHashSet::default();
        let mut limit = u32::MAX;
        for block in 0..pool.blocks() {
            self.tally.count(pool, block);
            self.tally.estimate(Estimate::Hinges(&self.forecasts.hinges), self.forecasts.miss);
            let mut start = 0;
            while let Some(lane) = self.tally.next_within(start, saturate(limit)) {
                start = lane + 1;
                if self.forecast(lane) <= limit
                    && seen.insert(self.signature(lane))
                    && let Some(prospect) = self.prospect(candidates, lane, pool.block(block)[lane])
                {
                    best.push(prospect);
                    if best.len() > width {
                        best.pop();
                    }
                    if let Some(last) = best.peek().filter(|_| best.len() == width) {
                        limit = last.forecast.saturating_sub(1);
                    }
                }
            }
        }
        best.into_sorted_vec()
    }

    fn prepare(&mut self, history: &[Code], candidates: &[Code]) -> Arc<KeptPool> {
        self.tally.set_secrets(candidates);
        self.pools.get(self.rules, Spares::new(self.rules, history, candidates))
    }

    /// `None` for a guess that teaches nothing.
    fn prospect(&self, candidates: &[Code], lane: usize, guess: Code) -> Option<Prospect> {
        let teaches = self.tally.sizes(lane).all(|size| size as usize != candidates.len());
        let miss = u32::from(!self.tally.can_win(lane));
        let floor = ideal(candidates) + miss + self.tally.sum(lane, &self.floors.by_size) as u32;
        teaches.then(|| Prospect { forecast: self.forecast(lane), guess, floor })
    }

    fn forecast(&self, lane: usize) -> u32 {
        let miss = if self.tally.can_win(lane) { 0 } else { self.forecasts.miss };
        u32::from(miss) + self.tally.sum(lane, &self.forecasts.by_size) as u32
    }

    fn signature(&self, lane: usize) -> u64 {
        self.tally.sizes(lane).fold(1, |hash, size| scramble(hash ^ u64::from(size)))
    }
}

/// The total if the first guess can win and tells all the other candidates apart.
fn ideal(candidates: &[Code]) -> u32 {
    2 * candidates.len() as u32 - 1
}

fn saturate(limit: u32) -> u16 {
    limit.try_into().unwrap_or(u16::MAX)
}
