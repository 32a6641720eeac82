//! What a process that runs scripts shows to its parent, so that the right script is blamed when
//! the process dies or hangs. It lives in shared memory: a pipe write for each move is too slow.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

use crate::script::role::Role;

const NAME_BYTES: usize = 240;

/// All zeros is the idle state, and every bit pattern is valid.
#[repr(C)]
pub(crate) struct Heartbeat {
    /// 0 while the host runs, else 1 plus the seat.
    running: AtomicU8,
    role: AtomicU8,
    out_of_memory: AtomicU8,
    line: AtomicU32,
    /// Which task of its job a worker has reached.
    pub task: AtomicU32,
    /// The process measures this itself, since not every system tells its parent.
    pub processor_microseconds: AtomicU64,
    seats: [SeatStatus; 2],
    /// The process groups of running `exec:` programs; 0 is a free slot.
    pub programs: [AtomicU32; 256],
}

#[repr(C)]
struct SeatStatus {
    /// Fuel burnt in this seat since the process began.
    work: AtomicU64,
    /// How many players have taken this seat.
    occupants: AtomicU32,
    /// The script's limit, or 0 for a program.
    memory_mb: AtomicU32,
    /// The end of the player's name, followed by a zero.
    name: [AtomicU8; NAME_BYTES],
}

/// The script or program whose turn it is.
pub(crate) struct Suspect {
    pub seat: usize,
    pub file: String,
    pub role: Role,
    pub line: u32,
    pub memory_mb: u32,
}

static UNWATCHED: Heartbeat = Heartbeat::idle();
static SHARED: OnceLock<&'static Heartbeat> = OnceLock::new();

#[inline]
pub(crate) fn current() -> &'static Heartbeat {
    SHARED.get().copied().unwrap_or(&UNWATCHED)
}

pub(crate) fn share(heartbeat: &'static Heartbeat) {
    SHARED.get_or_init(|| heartbeat);
}

impl Heartbeat {
    pub const fn idle() -> Self {
        // SAFETY: it consists of atomic numbers only.
        unsafe { std::mem::zeroed() }
    }

    /// A copy of another's, from its memory.
    #[allow(dead_code, reason = "only a browser cannot share it")]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        // SAFETY: there are just enough bytes, and any bytes are valid.
        (bytes.len() == size_of::<Self>())
            .then(|| unsafe { bytes.as_ptr().cast::<Self>().read_unaligned() })
    }

    pub fn take_seat(&self, seat: usize, file: &str, memory_mb: u32) {
        let seat = &self.seats[seat];
        let end_of_path = &file.as_bytes()[file.len().saturating_sub(NAME_BYTES - 1)..];
        for (slot, &byte) in seat.name.iter().zip(end_of_path.iter().chain(&[0])) {
            slot.store(byte, Relaxed);
        }
        seat.memory_mb.store(memory_mb, Relaxed);
        seat.occupants.store(seat.occupants.load(Relaxed).wrapping_add(1), Relaxed);
    }

    pub fn take_seat_as_program(&self, seat: usize, name: &str) {
        self.take_seat(seat, name, 0);
    }

    pub fn is_program(&self, seat: usize) -> bool {
        self.seats[seat].memory_mb.load(Relaxed) == 0
    }

    /// A number that changes whenever the seat is taken.
    pub fn occupant(&self, seat: usize) -> u32 {
        self.seats[seat].occupants.load(Relaxed)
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
    pub fn while_waiting<T>(&self, wait: impl FnOnce() -> T) -> T {
        let running = self.running.swap(0, Relaxed);
        let result = wait();
        self.running.store(running, Relaxed);
        result
    }

    /// Tells the watchdog of fuel that explains the time spent in this seat.
    pub fn add_work(&self, seat: usize, fuel: u64) {
        self.seats[seat].work.store(self.work(seat).wrapping_add(fuel), Relaxed);
    }

    pub fn work(&self, seat: usize) -> u64 {
        self.seats[seat].work.load(Relaxed)
    }

    /// The seat whose turn it is.
    pub fn running(&self) -> Option<usize> {
        self.running.load(Relaxed).checked_sub(1).map(usize::from).filter(|&seat| seat < 2)
    }

    pub fn suspect(&self) -> Option<Suspect> {
        let seat = self.running()?;
        let name = self.seats[seat].name.iter().map(|byte| byte.load(Relaxed));
        let name: Vec<_> = name.take_while(|&byte| byte != 0).collect();
        Some(Suspect {
            seat,
            file: String::from_utf8_lossy(&name).into_owned(),
            role: *Role::ALL.get(usize::from(self.role.load(Relaxed)))?,
            line: self.line.load(Relaxed),
            memory_mb: self.seats[seat].memory_mb.load(Relaxed),
        })
    }

    /// Ends the process, and leaves it to the parent to explain why.
    pub fn exit_out_of_memory(&self) -> ! {
        self.out_of_memory.store(1, Relaxed);
        crate::sys::exit_now(crate::sys::ABORT_STATUS)
    }

    pub fn ran_out_of_memory(&self) -> bool {
        self.out_of_memory.load(Relaxed) != 0
    }
}
