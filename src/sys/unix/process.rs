//! Starting, limiting, measuring and ending child processes.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use super::signals::FORWARDED_INTERRUPT;
use crate::sys::common::{Ending, unchanged_program};

/// A command that starts this very program again.
pub(crate) fn own_command() -> io::Result<Command> {
    match unchanged_program() {
        Ok(path) => Ok(Command::new(path)),
        // The kernel keeps the running file, even once it has been replaced or removed.
        Err(_) if cfg!(target_os = "linux") => Ok(Command::new("/proc/self/exe")),
        Err(error) => Err(error),
    }
}

/// Gives a child a process group of its own, which the terminal's Ctrl-C does not reach.
pub(crate) fn start_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Sets up an `exec:` program: a group of its own, and none of the limits meant for scripts.
pub(crate) fn prepare_program(command: &mut Command) {
    let prepare = || {
        let (_, hard_limit) = getrlimit(Resource::RLIMIT_DATA)?;
        let _ = setrlimit(Resource::RLIMIT_DATA, hard_limit, hard_limit);
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_pdeathsig(Signal::SIGKILL);
        Ok(())
    };
    // SAFETY: `prepare` runs between fork and exec, where it neither allocates nor takes a lock.
    unsafe { command.process_group(0).pre_exec(prepare) };
}

/// Ends a child that has a group of its own, and whatever it started.
pub(crate) fn kill_group(leader: u32) {
    // This fails only if they have all ended.
    let _ = killpg(Pid::from_raw(leader as i32), Signal::SIGKILL);
}

/// What ties a child's life to its parent's on Windows. Here the child asks [`is_parent`] instead.
pub(crate) struct Job;

impl Job {
    pub fn containing(_child: &Child) -> io::Result<Self> {
        Ok(Self)
    }
}

pub(crate) fn is_parent(process: u32) -> bool {
    std::os::unix::process::parent_id() == process
}

pub(crate) fn ending(status: ExitStatus) -> Ending {
    match (status.code(), status.signal()) {
        (Some(code), _) => Ending::of_exit_code(code),
        (None, Some(libc::SIGINT | FORWARDED_INTERRUPT)) => Ending::Interrupted,
        (None, _) => Ending::Killed,
    }
}

/// Limits the memory of this process, where the system can.
pub(crate) fn limit_memory(bytes: u64) {
    if let Ok((soft_limit, hard_limit)) = getrlimit(Resource::RLIMIT_DATA) {
        let bytes = libc::rlim_t::try_from(bytes).unwrap_or(soft_limit);
        let _ = setrlimit(Resource::RLIMIT_DATA, soft_limit.min(bytes), hard_limit);
    }
}

/// Lets this process hold so many files and connections, as far as the system allows.
pub(crate) fn allow_open_files(count: usize) {
    if let Ok((soft_limit, hard_limit)) = getrlimit(Resource::RLIMIT_NOFILE) {
        let wanted = soft_limit.max(hard_limit.min(count as libc::rlim_t));
        let _ = setrlimit(Resource::RLIMIT_NOFILE, wanted, hard_limit);
    }
}

/// Lets all other work go before a child that has a group of its own.
pub(crate) fn lower_priority(child: &Child) {
    // SAFETY: the call takes no pointer. Naming the group reaches every thread.
    unsafe { libc::setpriority(libc::PRIO_PGRP, child.id(), 19) };
}

/// What this process has used.
pub(crate) fn processor_time() -> Option<Duration> {
    nix::time::ClockId::CLOCK_PROCESS_CPUTIME_ID.now().ok().map(Duration::from)
}
