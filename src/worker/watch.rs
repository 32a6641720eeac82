//! The parent's side: starting a child, noticing that it hangs, and explaining its death.

use std::ffi::OsString;
use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use memmap2::MmapRaw;
use tempfile::{NamedTempFile, TempPath};

use super::{ChildKind, os};
use crate::script::heartbeat::{Cause, Heartbeat, Suspect};
use crate::script::{Diagnostic, Role};
use crate::strategy::{Fault, kill_programs};

/// Time that a unit of fuel pays for, about twenty times what it usually takes.
const SECONDS_PER_FUEL: f64 = 1e-6;
/// Unpaid time after which a script is taken to hang.
const MAX_DEBT: f64 = 4.0;
/// A child that gets no processor time at all, being stopped, still ages at this rate.
const MIN_SHARE: f64 = 0.1;

/// A [`Heartbeat`] in a small file that two processes map.
pub(super) struct SharedHeartbeat(MmapRaw);

impl SharedHeartbeat {
    fn create() -> io::Result<(Self, TempPath)> {
        let file = NamedTempFile::new_in("/dev/shm").or_else(|_| NamedTempFile::new())?;
        file.as_file().set_len(size_of::<Heartbeat>() as u64)?;
        Ok((Self(MmapRaw::map_raw(file.as_file())?), file.into_temp_path()))
    }

    pub fn join(path: &Path) -> io::Result<&'static Heartbeat> {
        let map = MmapRaw::map_raw(&OpenOptions::new().read(true).write(true).open(path)?)?;
        if map.len() != size_of::<Heartbeat>() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // Where an open file cannot be removed, the parent removes it later.
        let _ = fs::remove_file(path);
        Ok(Box::leak(Box::new(Self(map))).get())
    }

    fn get(&self) -> &Heartbeat {
        // SAFETY: the mapping is page-aligned and as long as a `Heartbeat`, which consists of atomics
        // only, so any bytes are valid and the other process may change them.
        unsafe { &*self.0.as_ptr().cast() }
    }
}

pub(crate) struct Watched {
    pub child: Child,
    heartbeat: SharedHeartbeat,
    _file: TempPath,
    looked_at: Instant,
    processor_time: Duration,
    work: [u64; 2],
    /// For each seat, the seconds that it has run beyond what its fuel explains.
    debt: [f64; 2],
    hung: Option<Suspect>,
}

/// The end of a child that did not finish its work.
pub(crate) struct Death {
    /// `None` if no script was running.
    pub seat: Option<usize>,
    /// Whether the cause is known to lie with the script, and not perhaps with the machine.
    pub certain: bool,
    pub diagnostic: Diagnostic,
}

impl Death {
    pub(super) fn fault(self) -> Result<Fault, Diagnostic> {
        match self.seat {
            Some(seat) => Ok(Fault::new(seat, self.diagnostic)),
            None => Err(self.diagnostic),
        }
    }
}

impl Watched {
    pub fn spawn(
        kind: ChildKind,
        arguments: &[OsString],
        configure: impl FnOnce(&mut Command),
    ) -> io::Result<Self> {
        let (heartbeat, file) = SharedHeartbeat::create()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(kind.argument()).arg(std::process::id().to_string()).arg(&file).args(arguments);
        configure(&mut command);
        Ok(Self {
            child: command.spawn()?,
            heartbeat,
            _file: file,
            looked_at: Instant::now(),
            processor_time: Duration::ZERO,
            work: [0; 2],
            debt: [0.0; 2],
            hung: None,
        })
    }

    pub(super) fn heartbeat(&self) -> &Heartbeat {
        self.heartbeat.get()
    }

    /// Kills the child if a script runs far longer than its fuel explains, as it does when it is
    /// stuck in native code. Call this several times a second.
    pub fn look(&mut self) {
        // A long gap means that this process was suspended too.
        let waited =
            std::mem::replace(&mut self.looked_at, Instant::now()).elapsed().as_secs_f64().min(0.5);
        let ran = os::processor_time(self.child.id()).map_or(waited, |now| {
            now.saturating_sub(std::mem::replace(&mut self.processor_time, now))
                .as_secs_f64()
                .max(waited * MIN_SHARE)
        });
        for seat in 0..2 {
            let work = self.heartbeat().work(seat);
            let burnt = work.wrapping_sub(std::mem::replace(&mut self.work[seat], work));
            if burnt > 0 {
                // Credit lasts only until the next payment: it covers one long native call.
                self.debt[seat] = self.debt[seat].max(0.0) - burnt as f64 * SECONDS_PER_FUEL;
            }
        }
        let Some(suspect) = self.heartbeat().suspect() else { return };
        self.debt[suspect.seat] += ran;
        if self.debt[suspect.seat] > MAX_DEBT && self.hung.is_none() {
            self.hung = Some(suspect);
            let _ = self.child.kill();
        }
    }

    /// Waits for an interactive child, watching it.
    pub fn wait(&mut self) -> io::Result<Result<u8, Death>> {
        let mut pause = Duration::from_millis(1);
        loop {
            match self.child.try_wait()? {
                Some(status) if self.hung.is_some() || os::crashed(status) => {
                    return Ok(Err(self.explain(status)));
                }
                // No code means that Ctrl-C came before the child could catch it.
                Some(status) => return Ok(Ok(status.code().map_or(130, |code| code as u8))),
                None => self.look(),
            }
            std::thread::sleep(pause);
            pause = pause.mul_f64(1.1).min(Duration::from_millis(25));
        }
    }

    pub(super) fn death(&mut self) -> io::Result<Death> {
        let status = self.child.wait()?;
        Ok(self.explain(status))
    }

    fn explain(&mut self, status: ExitStatus) -> Death {
        let hung = self.hung.is_some();
        let Some(suspect) = self.hung.take().or_else(|| self.heartbeat().suspect()) else {
            let diagnostic = Diagnostic::new(format!(
                "the process that runs the scripts ended unexpectedly ({status})"
            ));
            return Death { seat: None, certain: false, diagnostic };
        };
        let cause = self.heartbeat().cause();
        let diagnostic = match cause {
            _ if hung => Diagnostic::new("stopped by the watchdog: its operations take far too long")
                .help("look for a loop that searches or shifts a huge array or text; no flag raises this limit"),
            Some(Cause::Memory) => Diagnostic::new(format!("out of memory: a script may hold {} MB", suspect.memory_mb))
                .help("keep less data, or raise the limit with --memory"),
            Some(Cause::Stack) => Diagnostic::new("the stack overflowed: data or calls are nested too deeply")
                .help("look for an array, map or closure that is wrapped in another again and again"),
            None => Diagnostic::new(format!("the process that ran it ended ({status})")),
        };
        let line = if suspect.line > 0 { format!(":{}", suspect.line) } else { String::new() };
        let quote = if Role::FUNCTIONS.contains(&suspect.role) { "`" } else { "" };
        let place = format!("in {quote}{}{quote}, at {}{line}", suspect.role.name(), suspect.file);
        Death {
            seat: Some(suspect.seat),
            certain: hung || cause.is_some(),
            diagnostic: diagnostic.note(place),
        }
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
