//! What a process that runs scripts shows to its parent, so that the right script is blamed when
//! the process dies or hangs. It lives in shared memory: a pipe write for each move is too slow.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

use crate::script::Role;

const LABEL_BYTES: usize = 240;

/// All zeros is the idle state, and every bit pattern is valid.
#[repr(C)]
pub(crate) struct Heartbeat {
    /// 0 while the host runs, else 1 plus the seat.
    running: AtomicU8,
    role: AtomicU8,
    cause: AtomicU8,
    line: AtomicU32,
    memory_mb: AtomicU32,
    /// Which task of its job a worker has reached.
    pub task: AtomicU32,
    /// Fuel burnt in each seat since the process began.
    work: [AtomicU64; 2],
    /// The process groups of running `exec:` programs; 0 is a free slot.
    pub programs: [AtomicU32; 256],
    labels: [[AtomicU8; LABEL_BYTES]; 2],
}

/// Why a process ended itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cause {
    Memory = 1,
    Stack,
}

/// The script that is running.
pub(crate) struct Suspect {
    pub seat: usize,
    pub file: String,
    pub role: Role,
    pub line: u32,
    pub memory_mb: u32,
}

static UNWATCHED: Heartbeat = Heartbeat {
    running: AtomicU8::new(0),
    role: AtomicU8::new(0),
    cause: AtomicU8::new(0),
    line: AtomicU32::new(0),
    memory_mb: AtomicU32::new(0),
    task: AtomicU32::new(0),
    work: [const { AtomicU64::new(0) }; 2],
    programs: [const { AtomicU32::new(0) }; 256],
    labels: [const { [const { AtomicU8::new(0) }; LABEL_BYTES] }; 2],
};
static SHARED: OnceLock<&'static Heartbeat> = OnceLock::new();

pub(crate) fn current() -> &'static Heartbeat {
    SHARED.get().copied().unwrap_or(&UNWATCHED)
}

pub(crate) fn share(heartbeat: &'static Heartbeat) {
    SHARED.get_or_init(|| heartbeat);
}

impl Heartbeat {
    pub fn take_seat(&self, seat: usize, file: &str, memory_mb: u32) {
        let end_of_path = &file.as_bytes()[file.len().saturating_sub(LABEL_BYTES - 1)..];
        for (slot, &byte) in self.labels[seat].iter().zip(end_of_path.iter().chain(&[0])) {
            slot.store(byte, Relaxed);
        }
        self.memory_mb.store(memory_mb, Relaxed);
    }

    pub fn enter(&self, seat: usize, role: Role, line: u32) {
        self.role.store(role as u8, Relaxed);
        self.line.store(line, Relaxed);
        self.running.store(seat as u8 + 1, Relaxed);
    }

    pub fn leave(&self) {
        self.running.store(0, Relaxed);
    }

    /// Runs `wait` with no script marked as running: waiting for a person costs nothing.
    pub(in crate::script) fn while_waiting<T>(&self, wait: impl FnOnce() -> T) -> T {
        let running = self.running.swap(0, Relaxed);
        let result = wait();
        self.running.store(running, Relaxed);
        result
    }

    /// Tells the watchdog that time in this seat has been paid for.
    pub fn add_work(&self, seat: usize, fuel: u64) {
        self.work[seat].store(self.work(seat).wrapping_add(fuel), Relaxed);
    }

    pub fn work(&self, seat: usize) -> u64 {
        self.work[seat].load(Relaxed)
    }

    pub fn running(&self) -> Option<usize> {
        self.running.load(Relaxed).checked_sub(1).map(usize::from).filter(|&seat| seat < 2)
    }

    pub fn suspect(&self) -> Option<Suspect> {
        let seat = self.running()?;
        let label = self.labels[seat].iter().map(|byte| byte.load(Relaxed));
        Some(Suspect {
            seat,
            file: String::from_utf8_lossy(&label.take_while(|&byte| byte != 0).collect::<Vec<_>>())
                .into_owned(),
            role: *Role::ALL.get(usize::from(self.role.load(Relaxed)))?,
            line: self.line.load(Relaxed),
            memory_mb: self.memory_mb.load(Relaxed),
        })
    }

    pub fn set_cause(&self, cause: Cause) {
        self.cause.store(cause as u8, Relaxed);
    }

    pub fn cause(&self) -> Option<Cause> {
        [Cause::Memory, Cause::Stack]
            .into_iter()
            .find(|&cause| cause as u8 == self.cause.load(Relaxed))
    }
}
