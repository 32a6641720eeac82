//! An allocator that counts what scripts allocate.
//!
//! Rhai's own size limits cost time in proportion to the data and still miss maps and closures.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;

use super::{countdown, heartbeat};
use crate::sys::Heap;

struct Counts {
    counting: Cell<bool>,
    live: Cell<i64>,
    /// Above this, the meter is called to look.
    limit: Cell<i64>,
    /// Above this, the process gives up.
    ceiling: Cell<i64>,
}

thread_local! {
    static COUNTS: Counts = const {
        Counts {
            counting: Cell::new(false),
            live: Cell::new(0),
            limit: Cell::new(i64::MAX),
            ceiling: Cell::new(i64::MAX),
        }
    };
}

/// Unlike `with`, `try_with` is inlined everywhere.
#[inline(always)]
fn with_counts<T>(action: impl FnOnce(&Counts) -> T) -> T {
    COUNTS.try_with(action).expect("it has no destructor, so it is always there")
}

/// The allocator that the `sandbox` binary installs. Without it, memory limits see nothing.
pub struct Allocator;

#[inline]
fn record(allocated: usize, freed: usize) {
    with_counts(|counts| {
        if counts.counting.get() {
            let live = counts.live.get().saturating_add(allocated as i64 - freed as i64);
            counts.live.set(live);
            if allocated > 0 && live > counts.limit.get() {
                over_limit(counts);
            }
        }
    });
}

#[cold]
fn over_limit(counts: &Counts) {
    if counts.live.get() > counts.ceiling.get() {
        // An allocator may not unwind, so this is left to the parent process to explain.
        heartbeat::current().exit_out_of_memory();
    }
    countdown::cut_short();
}

// SAFETY: every request is passed on unchanged, and `record` neither allocates nor unwinds.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        record(layout.size(), 0);
        // SAFETY: the caller upholds the contract of `alloc`.
        unsafe { Heap.alloc(layout) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        record(layout.size(), 0);
        // SAFETY: the caller upholds the contract of `alloc_zeroed`.
        unsafe { Heap.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        record(0, layout.size());
        // SAFETY: the caller upholds the contract of `dealloc`.
        unsafe { Heap.dealloc(pointer, layout) }
    }

    #[inline]
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        record(new_size, layout.size());
        // SAFETY: the caller upholds the contract of `realloc`.
        unsafe { Heap.realloc(pointer, layout, new_size) }
    }
}

/// Counted bytes that have not been freed.
#[inline]
pub(in crate::script) fn live() -> i64 {
    with_counts(|counts| counts.live.get())
}

/// Sets the values of [`live`] at which the script is stopped, and at which the process gives up.
#[inline]
pub(in crate::script) fn set_limits(limit: i64, ceiling: i64) {
    with_counts(|counts| {
        counts.limit.set(limit);
        counts.ceiling.set(ceiling);
    });
}

pub(in crate::script) fn has_room_for(bytes: u64) -> bool {
    with_counts(|counts| counts.live.get().saturating_add_unsigned(bytes) <= counts.limit.get())
}

#[inline]
pub(in crate::script) fn counted<T>(work: impl FnOnce() -> T) -> T {
    with_counting(true, work)
}

/// Runs host code whose allocations depend on caches, and so must not count against a script's limits.
#[inline]
pub(in crate::script) fn uncounted<T>(work: impl FnOnce() -> T) -> T {
    with_counting(false, work)
}

#[inline]
fn with_counting<T>(counting: bool, work: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        #[inline]
        fn drop(&mut self) {
            with_counts(|counts| counts.counting.set(self.0));
        }
    }
    let _restore = Restore(with_counts(|counts| counts.counting.replace(counting)));
    work()
}
