//! Starting, measuring and ending child processes.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{
    FILETIME, STATUS_CONTROL_C_EXIT, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, GetProcessTimes, IDLE_PRIORITY_CLASS,
    SetPriorityClass,
};

use crate::sys::common::{Ending, unchanged_program};

/// A command that starts this very program again.
pub(crate) fn own_command() -> io::Result<Command> {
    unchanged_program().map(Command::new)
}

/// Gives a child a process group of its own, which the console's Ctrl-C does not reach.
pub(crate) fn start_own_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Sets up an `exec:` program.
pub(crate) fn prepare_program(command: &mut Command) {
    start_own_group(command);
}

/// A child and whatever it started end with their [`Job`].
pub(crate) fn kill_group(_leader: u32) {}

/// Ends a child and whatever it started when this is dropped, or when this process ends.
pub(crate) struct Job {
    _handle: OwnedHandle,
}

impl Job {
    pub fn containing(child: &Child) -> io::Result<Self> {
        // SAFETY: null asks for the defaults, and the result is null or a handle that nobody owns.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: both handles are open, and `limits` has the type and the size that are given.
        // The child cannot be assigned if it has ended already, and then need not be.
        unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            );
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
        }
        Ok(Self { _handle: job })
    }
}

/// A child never outlives the parent that holds its [`Job`].
pub(crate) fn is_parent(_process: u32) -> bool {
    true
}

pub(crate) fn ending(status: ExitStatus) -> Ending {
    match status.code() {
        Some(STATUS_CONTROL_C_EXIT) => Ending::Interrupted,
        Some(STATUS_STACK_OVERFLOW) => Ending::StackOverflow,
        // The status of `abort`.
        Some(STATUS_STACK_BUFFER_OVERRUN) => Ending::Aborted,
        Some(code) => Ending::of_exit_code(code),
        None => Ending::Killed,
    }
}

/// A job's limit would bind the programs that a worker starts too, so the allocator's is the only one.
pub(crate) fn limit_memory(_bytes: u64) {}

/// Windows has no such limit.
pub(crate) fn allow_open_files(_count: usize) {}

/// Lets all other work go before a child.
pub(crate) fn lower_priority(child: &Child) {
    // SAFETY: the handle is open.
    unsafe { SetPriorityClass(child.as_raw_handle(), IDLE_PRIORITY_CLASS) };
}

/// What this process has used.
pub(crate) fn processor_time() -> Option<Duration> {
    const NANOSECONDS_PER_TICK: u64 = 100;
    let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is always valid, and each pointer is to a local.
    let known = unsafe {
        GetProcessTimes(GetCurrentProcess(), &mut created, &mut exited, &mut kernel, &mut user)
    };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    (known != 0).then(|| Duration::from_nanos((ticks(kernel) + ticks(user)) * NANOSECONDS_PER_TICK))
}
