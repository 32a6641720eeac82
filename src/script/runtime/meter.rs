//! Counts what the running call uses, and stops it at a limit.
//!
//! A stop cannot be caught. Rhai lets `try` swallow the error, but the next operation raises it
//! again, and it is looked at once more after the call.

use std::cell::Cell;

use rhai::{Dynamic, EvalAltResult, Position};

use super::{heap, heartbeat};
use crate::script::{Fallible, Halt};

/// An operation may allocate this much for free, which hides the noise of Rhai's small caches.
pub(in crate::script) const FREE_BYTES: u64 = 256;
const BYTES_PER_FUEL: u64 = 32;
/// How often the parent is told of progress, and an interrupt is looked for.
const FUEL_PER_PAUSE: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::script) enum Stop {
    Fuel,
    /// The allowance of a whole match, which was this much.
    MatchFuel(u64),
    Memory,
    Depth,
    Output,
    Halt(Halt),
}

pub(in crate::script) struct Allowance {
    pub seat: usize,
    pub fuel: u64,
    pub memory: i64,
    pub depth: u32,
}

pub(in crate::script) struct Usage {
    pub fuel: u64,
    pub memory: i64,
    pub stop: Option<(Stop, Position)>,
}

struct Meter {
    seat: Cell<usize>,
    fuel: Cell<u64>,
    /// The highest allowed value of [`heap::live`].
    memory: Cell<i64>,
    depth: Cell<u32>,
    stop: Cell<Option<Stop>>,
    stopped_at: Cell<Position>,
    /// The value of `fuel` when the parent was last told of it.
    published: Cell<u64>,
    /// The value of `fuel` below which the next operation looks for an interrupt.
    next_pause: Cell<u64>,
}

thread_local! {
    static METER: Meter = const {
        Meter {
            seat: Cell::new(0),
            fuel: Cell::new(0),
            memory: Cell::new(0),
            depth: Cell::new(0),
            stop: Cell::new(None),
            stopped_at: Cell::new(Position::NONE),
            published: Cell::new(0),
            next_pause: Cell::new(0),
        }
    };
}

/// Unlike `with`, `try_with` is inlined everywhere, which makes a move a tenth faster.
#[inline(always)]
fn with_meter<T>(action: impl FnOnce(&Meter) -> T) -> T {
    METER.try_with(action).expect("it has no destructor, so it is always there")
}

impl Meter {
    #[inline]
    fn burn(&self, fuel: u64) {
        match self.fuel.get().checked_sub(fuel) {
            Some(left) => self.fuel.set(left),
            None => self.halt(Stop::Fuel),
        }
    }

    #[inline]
    fn check_heap(&self) {
        let allocated = heap::take_allocated();
        if heap::live() > self.memory.get() {
            self.halt(Stop::Memory);
        } else if allocated > FREE_BYTES {
            self.burn(allocated / BYTES_PER_FUEL);
        }
    }

    #[cold]
    fn halt(&self, stop: Stop) {
        self.stop.set(self.stop.get().or(Some(stop)));
    }

    #[cold]
    fn pause(&self, is_interrupted: fn() -> bool) {
        self.next_pause.set(self.fuel.get().saturating_sub(FUEL_PER_PAUSE));
        self.publish(0);
        if is_interrupted() {
            self.halt(Stop::Halt(Halt::Interrupted));
        }
    }

    #[inline]
    fn publish(&self, overhead: u64) {
        let burnt = self.published.replace(self.fuel.get()) - self.fuel.get();
        heartbeat::current().add_work(self.seat.get(), burnt + overhead);
    }

    fn stopped(&self) -> Fallible<()> {
        match self.stop.get() {
            None => Ok(()),
            Some(_) => Err(termination()),
        }
    }
}

#[inline]
pub(in crate::script) fn measure<T>(allowance: &Allowance, call: impl FnOnce() -> T) -> (T, Usage) {
    /// What entering and leaving a script is worth to the watchdog.
    const CALL_OVERHEAD: u64 = 20;
    let live_before = heap::live();
    with_meter(|meter| {
        meter.seat.set(allowance.seat);
        meter.fuel.set(allowance.fuel);
        meter.published.set(allowance.fuel);
        meter.next_pause.set(allowance.fuel.saturating_sub(FUEL_PER_PAUSE));
        meter.memory.set(live_before + allowance.memory);
        meter.depth.set(allowance.depth);
        meter.stopped_at.set(Position::NONE);
    });
    let result = heap::counted(call);
    with_meter(|meter| {
        meter.check_heap();
        meter.publish(CALL_OVERHEAD);
        let usage = Usage {
            fuel: allowance.fuel - meter.fuel.get(),
            memory: heap::live() - live_before,
            stop: meter.stop.take().map(|stop| (stop, meter.stopped_at.get())),
        };
        (result, usage)
    })
}

/// Counts one operation. False means stop.
#[inline]
pub(in crate::script) fn tick(is_interrupted: fn() -> bool) -> bool {
    with_meter(|meter| {
        meter.burn(1);
        meter.check_heap();
        if meter.fuel.get() < meter.next_pause.get() {
            meter.pause(is_interrupted);
        }
        meter.stop.get().is_none()
    })
}

/// Charges for a native function's work, before it is done. A unit is about 50 ns.
#[inline]
pub(in crate::script) fn charge(fuel: u64) -> Fallible<()> {
    with_meter(|meter| {
        meter.burn(fuel);
        if meter.published.get() - meter.fuel.get() > FUEL_PER_PAUSE {
            meter.publish(0);
        }
        meter.stopped()
    })
}

/// Refuses, before it is made, an allocation that would pass the memory limit.
pub(in crate::script) fn reserve(bytes: u64) -> Fallible<()> {
    with_meter(|meter| {
        if heap::live().saturating_add_unsigned(bytes) > meter.memory.get() {
            meter.halt(Stop::Memory);
        }
        meter.stopped()
    })
}

/// Charges for what has been allocated since the last operation.
pub(in crate::script) fn settle() -> Fallible<()> {
    with_meter(|meter| {
        meter.check_heap();
        meter.stopped()
    })
}

pub(in crate::script) fn fuel_left() -> u64 {
    with_meter(|meter| meter.fuel.get())
}

/// Ends the call at its next operation.
pub(in crate::script) fn stop(stop: Stop) {
    with_meter(|meter| meter.halt(stop));
}

pub(in crate::script) fn termination() -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
}

/// Runs the body of a script function, one level deeper.
///
/// Rhai overwrites the position of a stop at each return and keeps no call chain for it, so a stop
/// is passed on as an ordinary error.
#[inline]
pub(in crate::script) fn in_function(
    body: impl FnOnce() -> Fallible<Dynamic>,
) -> Fallible<Dynamic> {
    let depth = with_meter(|meter| meter.depth.get());
    let Some(deeper) = depth.checked_sub(1) else {
        stop(Stop::Depth);
        return Err(EvalAltResult::ErrorRuntime(Dynamic::UNIT, Position::NONE).into());
    };
    with_meter(|meter| meter.depth.set(deeper));
    let result = body();
    with_meter(|meter| {
        meter.depth.set(depth);
        result.map_err(|error| match *error {
            EvalAltResult::ErrorTerminated(_, position) => {
                meter.stopped_at.set(meter.stopped_at.get().or_else(position));
                EvalAltResult::ErrorRuntime(Dynamic::UNIT, position).into()
            }
            _ => error,
        })
    })
}
