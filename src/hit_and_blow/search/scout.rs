//! Looks one guess ahead, over all guesses.

use std::collections::BinaryHeap;
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::hash::scramble;
use super::super::kernel::{Estimate, Hinge, Planes, Pool, Tally};
use super::super::symmetry::{Spares, Symmetry, digits_of};
use super::super::{Code, Rules};
use super::bounds::Floors;

/// The total that a group tends to need beyond one guess a member, in sixteenths.
const FORECAST: [Hinge; 12] = {
    let weights = [16, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5];
    let mut hinges = [Hinge { free: 0, weight: 0 }; 12];
    let mut power = 0;
    while power < hinges.len() {
        hinges[power] = Hinge { free: 1 << power, weight: weights[power] };
        power += 1;
    }
    hinges
};
/// What a guess that cannot win adds to its forecast.
const FORECAST_MISS: u16 = 16;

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
    floors: &'a Floors,
    pools: &'a Pools,
    tally: Box<Tally>,
}

impl<'a> Scout<'a> {
    pub fn new(rules: Rules, floors: &'a Floors, pools: &'a Pools) -> Scout<'a> {
        Scout { rules, floors, pools, tally: Box::new(Tally::new(rules)) }
    }

    /// The lowest floor of any guess. `known` is a floor that holds already.
    pub fn floor(&mut self, history: &[Code], candidates: &[Code], known: u32) -> u32 {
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
            self.tally.estimate(Estimate::Hinges(&FORECAST), FORECAST_MISS);
            let mut start = 0;
            while let Some(lane) = self.tally.next_within(start, saturate(limit)) {
                start = lane + 1;
                if let Some(prospect) = self.prospect(candidates, lane, pool.block(block)[lane])
                    && prospect.forecast <= limit
                    && seen.insert(self.signature(lane))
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
        let spares = Spares::new(self.rules, digits_of(history), digits_of(candidates));
        self.pools.get(self.rules, spares)
    }

    /// `None` for a guess that teaches nothing.
    fn prospect(&self, candidates: &[Code], lane: usize, guess: Code) -> Option<Prospect> {
        let miss = u32::from(!self.tally.can_win(lane));
        let mut forecast = miss * u32::from(FORECAST_MISS);
        let mut floor = ideal(candidates) + miss;
        for size in self.tally.sizes(lane) {
            if size as usize == candidates.len() {
                return None;
            }
            forecast += Hinge::cost(&FORECAST, size);
            floor += Hinge::cost(&self.floors.hinges, size);
        }
        Some(Prospect { forecast, guess, floor })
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
