//! The parent's side of a child: starting it, killing it if it is stuck, and learning how it ended.

use std::ffi::OsString;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use tempfile::TempPath;

use super::child::ChildKind;
use super::shared_memory::{SharedMemory, UnreadInput};
use super::watchdog::{Sample, Watchdog};
use crate::script::heartbeat::{Heartbeat, Suspect};
use crate::strategy::kill_programs;
use crate::sys::{self, Ending};
use crate::worker::death::{Cause, Death};

/// A longer gap between two checks means that this process was suspended too.
const MAX_GAP: Duration = Duration::from_millis(500);
const INTERRUPTED_STATUS: u8 = 130;

pub(crate) struct Watched {
    pub child: Child,
    kind: ChildKind,
    memory: SharedMemory,
    _shared_file: TempPath,
    _job: sys::Job,
    pub(super) watchdog: Watchdog,
    checked_at: Instant,
    processor_time: Duration,
    /// Why the watchdog has killed the child, and whose turn it was then.
    killed_for: Option<(Cause, Option<Suspect>)>,
}

impl Watched {
    pub(super) fn worker(work: &str, configure: impl FnOnce(&mut Command)) -> io::Result<Self> {
        Self::spawn(ChildKind::Worker, &[], |command| configure(command.arg(work)))
    }

    /// Runs a command on this terminal. `unread_input` is what an earlier child has left.
    pub fn interactive(arguments: &[OsString], unread_input: &[u8]) -> io::Result<Self> {
        Self::spawn(ChildKind::Interactive, unread_input, |command| {
            command.args(arguments);
        })
    }

    fn spawn(
        kind: ChildKind,
        unread_input: &[u8],
        configure: impl FnOnce(&mut Command),
    ) -> io::Result<Self> {
        let (memory, shared_file) = SharedMemory::create()?;
        memory.get().unread_input.set(unread_input);
        let mut command = sys::own_command()?;
        command.arg(kind.argument()).arg(std::process::id().to_string()).arg(&shared_file);
        configure(&mut command);
        let child = command.spawn()?;
        Ok(Self {
            _job: sys::Job::containing(&child)?,
            child,
            kind,
            memory,
            _shared_file: shared_file,
            watchdog: Watchdog::default(),
            checked_at: Instant::now(),
            processor_time: Duration::ZERO,
            killed_for: None,
        })
    }

    pub(super) fn heartbeat(&self) -> &Heartbeat {
        &self.memory.get().heartbeat
    }

    pub fn unread_input(&self) -> &UnreadInput {
        &self.memory.get().unread_input
    }

    /// Kills the child if it is stuck. Call this several times a second while it has work.
    pub(super) fn check(&mut self) -> Option<Sample> {
        let elapsed = mem::replace(&mut self.checked_at, Instant::now()).elapsed().min(MAX_GAP);
        let heartbeat = &self.memory.get().heartbeat;
        let total = Duration::from_micros(heartbeat.processor_microseconds.load(Relaxed));
        let computed = total.saturating_sub(mem::replace(&mut self.processor_time, total));
        let sample = self.watchdog.check(heartbeat, elapsed, computed);
        let suspect = heartbeat.suspect();
        if suspect.as_ref().is_some_and(|suspect| self.watchdog.is_too_slow(suspect.seat)) {
            self.kill_for(Cause::TooSlow, suspect);
        } else if self.kind == ChildKind::Worker && self.watchdog.is_stopped() {
            self.kill_for(Cause::Stopped, suspect);
        }
        sample
    }

    fn kill_for(&mut self, cause: Cause, suspect: Option<Suspect>) {
        self.killed_for.get_or_insert((cause, suspect));
        // This fails only if the child has ended already.
        let _ = self.child.kill();
    }

    /// Watches an interactive child until it ends, and gives its exit status.
    pub fn wait(&mut self) -> io::Result<Result<u8, Death>> {
        let mut pause = Duration::from_micros(500);
        let status = loop {
            if let Some(status) = self.child.try_wait()? {
                break status;
            }
            self.check();
            thread::sleep(pause);
            // Growing this slowly, the last pause adds at most a hundredth to a command's time.
            pause = pause.mul_f64(1.01).min(Duration::from_millis(25));
        };
        Ok(match sys::ending(status) {
            Ending::Exited(code) if self.killed_for.is_none() => Ok(code),
            Ending::Interrupted => Ok(INTERRUPTED_STATUS),
            _ => Err(self.explain(status)),
        })
    }

    /// For a worker that has closed its output.
    pub(super) fn death(&mut self) -> io::Result<Death> {
        let status = self.child.wait()?;
        Ok(self.explain(status))
    }

    fn explain(&mut self, status: ExitStatus) -> Death {
        if let Some((cause, suspect)) = self.killed_for.take() {
            return Death::new(cause, suspect);
        }
        let cause = match sys::ending(status) {
            _ if self.heartbeat().ran_out_of_memory() => Cause::OutOfMemory,
            Ending::StackOverflow => Cause::StackOverflow,
            _ => Cause::Unknown(status),
        };
        Death::new(cause, self.heartbeat().suspect())
    }

    pub(super) fn lower_priority(&mut self) {
        sys::lower_priority(&self.child);
        self.watchdog.has_low_priority = true;
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        // These fail only if the child has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
        kill_programs(self.heartbeat());
    }
}
