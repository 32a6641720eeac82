//! Rates all the guesses of a block at once, so that only the best few need a closer look.

use fearless_simd::{dispatch, prelude::*, u8x64, u16x32};

use super::Tally;
use super::tally::Bytes;

/// A cost of `weight` for each member of a group beyond the first `free`.
///
/// Sums of hinges can follow any convex cost, and they need no table in a vector.
#[derive(Clone, Copy)]
pub struct Hinge {
    pub free: u32,
    pub weight: u16,
}

impl Hinge {
    /// What one group costs under all of `hinges`.
    pub fn cost(hinges: &[Hinge], size: u32) -> u32 {
        hinges.iter().map(|hinge| size.saturating_sub(hinge.free) * u32::from(hinge.weight)).sum()
    }
}

/// A figure to work out from the sizes of a guess's groups. Lower is better.
#[derive(Clone, Copy)]
pub enum Estimate<'a> {
    Largest,
    SumOfSquares,
    /// Ascending by `free`.
    Hinges(&'a [Hinge]),
}

impl Tally {
    /// Rates each guess of the block, adding `miss` for one that cannot win, and returns the
    /// lowest rating. Ratings saturate, and with over 255 secrets they are all zero, so in
    /// general they are lower bounds.
    pub fn estimate(&mut self, estimate: Estimate<'_>, miss: u16) -> u16 {
        if self.is_wide() {
            self.estimates.fill(0);
            self.estimates[self.lanes..].fill(u16::MAX);
            return 0;
        }
        dispatch!(self.level, simd => self.estimate_block(simd, estimate, miss))
    }

    /// Whether the ratings of [`Tally::estimate`] are more than zeros.
    pub fn can_estimate(&self) -> bool {
        !self.is_wide()
    }

    /// The first lane from `start` on whose rating is at most `limit`.
    #[inline]
    pub fn next_within(&self, start: usize, limit: u16) -> Option<usize> {
        let ratings = self.estimates.get(start..self.lanes)?;
        if *ratings.first()? <= limit {
            return Some(start);
        }
        let lane = dispatch!(self.level, simd => first_within(simd, &self.estimates, start, limit));
        lane.filter(|&lane| lane < self.lanes)
    }

    #[inline(always)]
    fn estimate_block<S: Simd>(&mut self, simd: S, estimate: Estimate<'_>, miss: u16) -> u16 {
        let mut ratings = [[u16x32::splat(simd, 0); 2]; 8];
        match estimate {
            Estimate::Largest => largest(simd, &self.low, &mut ratings),
            Estimate::SumOfSquares => sum_squares(simd, &self.low, &mut ratings),
            Estimate::Hinges(hinges) => {
                for &hinge in hinges {
                    if (hinge.free as usize) < self.secrets.len() {
                        add_hinge(simd, &self.low, hinge, &mut ratings);
                    }
                }
            }
        }
        let wins = &self.low[self.low.len() - 1];
        let stored = self.estimates.as_chunks_mut::<64>().0;
        for ((stored, [left, right]), wins) in stored.iter_mut().zip(ratings).zip(wins) {
            let misses = (wins.load(simd) ^ 1).widen();
            left.saturating_add(misses.0 * miss).store_slice(&mut stored[..32]);
            right.saturating_add(misses.1 * miss).store_slice(&mut stored[32..]);
        }
        self.estimates[self.lanes..].fill(u16::MAX);
        let mut lowest = u16x32::splat(simd, u16::MAX);
        for ratings in self.estimates.as_chunks::<32>().0 {
            lowest = lowest.min(u16x32::load_array_ref(simd, ratings));
        }
        lowest.reduce_min()
    }
}

type Ratings<S> = [[u16x32<S>; 2]; 8];

#[inline(always)]
fn largest<S: Simd>(simd: S, sizes: &[Bytes], ratings: &mut Ratings<S>) {
    let mut largest = [u8x64::splat(simd, 0); 8];
    for sizes in sizes {
        for (largest, sizes) in largest.iter_mut().zip(sizes) {
            *largest = largest.max(sizes.load(simd));
        }
    }
    for (rating, largest) in ratings.iter_mut().zip(largest) {
        *rating = largest.widen().into();
    }
}

#[inline(always)]
fn sum_squares<S: Simd>(simd: S, sizes: &[Bytes], ratings: &mut Ratings<S>) {
    for sizes in sizes {
        for ([left, right], sizes) in ratings.iter_mut().zip(sizes) {
            let sizes = sizes.load(simd).widen();
            *left += sizes.0 * sizes.0;
            *right += sizes.1 * sizes.1;
        }
    }
}

#[inline(always)]
fn add_hinge<S: Simd>(simd: S, sizes: &[Bytes], hinge: Hinge, ratings: &mut Ratings<S>) {
    let mut excess = [u8x64::splat(simd, 0); 8];
    for sizes in sizes {
        for (excess, sizes) in excess.iter_mut().zip(sizes) {
            *excess += sizes.load(simd).saturating_sub(hinge.free as u8);
        }
    }
    for ([left, right], excess) in ratings.iter_mut().zip(excess) {
        let excess = excess.widen();
        *left = left.saturating_add(excess.0 * hinge.weight);
        *right = right.saturating_add(excess.1 * hinge.weight);
    }
}

#[inline(always)]
fn first_within<S: Simd>(simd: S, ratings: &[u16], start: usize, limit: u16) -> Option<usize> {
    let mut wanted = u64::MAX << (start % 32);
    for (index, ratings) in ratings.as_chunks::<32>().0.iter().enumerate().skip(start / 32) {
        let within = u16x32::load_array_ref(simd, ratings).simd_le(limit).to_bitmask() & wanted;
        if within != 0 {
            return Some(32 * index + within.trailing_zeros() as usize);
        }
        wanted = u64::MAX;
    }
    None
}
