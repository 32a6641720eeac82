//! The guesses for one set of candidates, as threads take them in turn.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::super::Code;
use super::bounds::Plan;
use super::progress::Share;
use super::scout::Prospect;

/// A guess to try.
pub(super) struct Attempt<'a> {
    pub guess: Code,
    /// The total to beat.
    pub limit: u32,
    pub share: Share<'a>,
    index: usize,
}

pub(super) struct Contest<'a> {
    prospects: Vec<Prospect>,
    /// The contest is over when a guess reaches this.
    floor: u32,
    share: Share<'a>,
    next: AtomicUsize,
    /// The total to beat, above the index of the guess that reached it. So the lowest total wins
    /// and then the earliest guess, whichever thread finishes first.
    leader: AtomicU64,
}

impl<'a> Contest<'a> {
    /// A contest for a total below `limit`.
    pub fn new(prospects: Vec<Prospect>, floor: u32, limit: u32, share: Share<'a>) -> Self {
        let leader = AtomicU64::new(u64::from(limit) << 32 | u64::from(u32::MAX));
        Contest { prospects, floor, share, next: AtomicUsize::new(0), leader }
    }

    pub fn entrants(&self) -> usize {
        self.prospects.len()
    }

    /// The next guess that might beat the leader.
    pub fn next_attempt(&self) -> Option<Attempt<'a>> {
        loop {
            // Read before a guess is taken, so that the limit comes from earlier guesses only.
            let limit = (self.leader.load(Relaxed) >> 32) as u32;
            let index = self.next.fetch_add(1, Relaxed);
            let prospect = self.prospects.get(index).filter(|_| limit > self.floor)?;
            // Earlier guesses come closer to winning, and so take longer.
            let share = self.share.take(2, (self.prospects.len() - index) as u64 + 1);
            if prospect.floor < limit {
                return Some(Attempt { guess: prospect.guess, limit, share, index });
            }
        }
    }

    /// Records a total below the attempt's limit.
    pub fn record(&self, attempt: &Attempt<'_>, total: u32) {
        self.leader.fetch_min(u64::from(total) << 32 | attempt.index as u64, Relaxed);
    }

    pub fn winner(&self) -> Option<Plan> {
        let leader = self.leader.load(Relaxed);
        let prospect = self.prospects.get(leader as u32 as usize)?;
        Some(Plan { total: (leader >> 32) as u32, guess: prospect.guess })
    }
}
