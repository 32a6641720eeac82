//! A caller's own cost, asked once for each list of sizes.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::super::hash::scramble;
use super::super::kernel::Tally;
use super::cost::{Cost, ordinal};

pub(super) struct ListCosts<'a, E> {
    cost: &'a mut dyn FnMut(&[u32]) -> Result<f64, E>,
    /// A hash for each size, and zero for an empty group.
    hashes: Vec<u64>,
    /// By the sum of the hashes, which spares sorting the sizes of every guess.
    known: FxHashMap<u64, Cost>,
    sizes: Vec<u32>,
}

impl<'a, E> ListCosts<'a, E> {
    /// For groups of up to `largest` members.
    pub fn new(cost: &'a mut dyn FnMut(&[u32]) -> Result<f64, E>, largest: usize) -> Self {
        let hashes = (0..=largest as u64).map(|size| scramble(size) ^ scramble(0)).collect();
        ListCosts { cost, hashes, known: FxHashMap::default(), sizes: Vec::new() }
    }

    pub fn lists_seen(&self) -> usize {
        self.known.len()
    }

    pub fn of_sizes(&mut self, sizes: &[u32]) -> Result<Cost, E> {
        let hashes = sizes.iter().map(|&size| self.hashes[size as usize]);
        self.look_up(hashes.fold(0, u64::wrapping_add), sizes.iter().copied())
    }

    #[inline(always)]
    pub fn of_lane(&mut self, tally: &Tally, lane: usize) -> Result<Cost, E> {
        self.look_up(tally.sum(lane, &self.hashes), tally.sizes(lane))
    }

    #[inline(always)]
    fn look_up(&mut self, fingerprint: u64, sizes: impl Iterator<Item = u32>) -> Result<Cost, E> {
        match self.known.get(&fingerprint) {
            Some(&cost) => Ok(cost),
            None => self.ask(fingerprint, sizes),
        }
    }

    #[cold]
    fn ask(&mut self, fingerprint: u64, sizes: impl Iterator<Item = u32>) -> Result<Cost, E> {
        self.sizes.clear();
        self.sizes.extend(sizes.filter(|&size| size > 0));
        self.sizes.sort_unstable_by_key(|&size| Reverse(size));
        let cost = ordinal((self.cost)(&self.sizes)?);
        self.known.insert(fingerprint, cost);
        Ok(cost)
    }
}
