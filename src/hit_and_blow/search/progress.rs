//! Lets another thread watch and stop a search.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

/// The whole search, in the steps that [`Share`]s count.
const STEPS: u32 = 1 << 20;

#[derive(Debug, Default)]
pub(crate) struct SearchProgress {
    stopped: AtomicBool,
    /// Zero until there is a tree.
    best_total: AtomicU64,
    steps_done: AtomicU32,
}

impl SearchProgress {
    /// Makes the search return soon, with the best tree so far.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// The total of the best complete tree so far.
    pub fn best_total(&self) -> Option<u64> {
        Some(self.best_total.load(Relaxed)).filter(|&total| total > 0)
    }

    /// A rough measure of the work done. It rises from 0 to 1.
    pub fn fraction(&self) -> f64 {
        f64::from(self.steps_done.load(Relaxed).min(STEPS)) / f64::from(STEPS)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    pub(super) fn report_total(&self, total: u64) {
        self.best_total.store(total, Relaxed);
    }

    pub(super) fn whole(&self) -> Share<'_> {
        Share { progress: self, steps: AtomicU32::new(STEPS) }
    }

    pub(super) fn nothing(&self) -> Share<'_> {
        Share { progress: self, steps: AtomicU32::new(0) }
    }
}

/// A part of the work. What is left of it counts as done when it is dropped, so a branch that is
/// cut off needs no bookkeeping.
pub(super) struct Share<'a> {
    progress: &'a SearchProgress,
    steps: AtomicU32,
}

impl<'a> Share<'a> {
    /// Takes `part / whole` of what is left.
    pub fn take(&self, part: u64, whole: u64) -> Share<'a> {
        let portion = |steps: u32| (u64::from(steps) * part / whole.max(part).max(1)) as u32;
        let rest = |steps: u32| (steps > 0).then(|| steps - portion(steps));
        let taken = self.steps.fetch_update(Relaxed, Relaxed, rest).map_or(0, portion);
        Share { progress: self.progress, steps: AtomicU32::new(taken) }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        let steps = *self.steps.get_mut();
        if steps > 0 && !self.progress.is_stopped() {
            self.progress.steps_done.fetch_add(steps, Relaxed);
        }
    }
}
