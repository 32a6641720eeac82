//! How far a search has come, and whether it is to stop.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

/// The whole search, in the steps that [`Share`]s count.
const STEPS: u32 = 1 << 20;

#[derive(Debug, Default)]
pub(super) struct SearchProgress {
    stopped: AtomicBool,
    steps_done: AtomicU32,
}

impl SearchProgress {
    /// Makes the search return soon.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// A rough measure of the work done. It rises from 0 to 1.
    pub fn fraction(&self) -> f64 {
        f64::from(self.steps_done.load(Relaxed).min(STEPS)) / f64::from(STEPS)
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    pub fn whole(&self) -> Share<'_> {
        Share { progress: self, steps: AtomicU32::new(STEPS) }
    }

    pub fn nothing(&self) -> Share<'_> {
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
