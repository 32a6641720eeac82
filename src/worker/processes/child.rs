//! How a child process starts, and how it ends when its parent is gone.

use std::ffi::OsString;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use super::shared_memory::SharedMemory;
use crate::messages::message;
use crate::script::{self, heartbeat};
use crate::strategy::kill_programs;
use crate::sys;

/// Deeply nested data is printed and dropped by recursion. Untouched pages cost nothing.
const STACK_BYTES: usize = 256 << 20;
/// How often the parent is looked for, and told of the processor time.
const REPORT_INTERVAL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ChildKind {
    Worker,
    /// Runs one whole command, on the parent's terminal.
    Interactive,
}

impl ChildKind {
    /// The first argument of such a child.
    pub(super) fn argument(self) -> &'static str {
        match self {
            ChildKind::Worker => "__worker",
            ChildKind::Interactive => "__interactive",
        }
    }

    pub fn of(arguments: &[OsString]) -> Option<ChildKind> {
        [ChildKind::Worker, ChildKind::Interactive]
            .into_iter()
            .find(|kind| arguments.first().is_some_and(|first| first == kind.argument()))
    }
}

/// Joins the parent that `arguments` name, and runs `main` with the rest of them. If the parent
/// dies first, `on_orphaned` runs and the process ends.
pub(crate) fn run_as_child<T: Send>(
    arguments: &[OsString],
    on_orphaned: impl FnOnce(),
    main: impl FnOnce(&[OsString]) -> T + Send,
) -> io::Result<T> {
    let [_kind, parent, shared_file, rest @ ..] = arguments else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let parent: u32 = parent.to_string_lossy().parse().map_err(io::Error::other)?;
    SharedMemory::join(shared_file.as_ref())?;
    sys::exit_quietly_on_faults();
    silence_panics_in_scripts();
    let (sender, result) = mpsc::channel();
    thread::scope(|scope| {
        let thread = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, move || sender.send(main(rest)))?;
        sys::leave_suspension_to_other_threads();
        while sys::is_parent(parent) {
            match result.recv_timeout(REPORT_INTERVAL) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => report_processor_time(),
                Err(RecvTimeoutError::Disconnected) => {
                    // Joining keeps the scope from passing the panic on.
                    let _ = thread.join();
                    return Err(io::Error::other(message!("worker-internal-error")));
                }
            }
        }
        kill_programs(heartbeat::current());
        on_orphaned();
        sys::exit_now(1)
    })
}

fn report_processor_time() {
    if let Some(time) = sys::processor_time() {
        heartbeat::current().processor_microseconds.store(time.as_micros() as u64, Relaxed);
    }
}

/// Those are caught, and reported as the script's failure.
fn silence_panics_in_scripts() {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !script::in_script() {
            report_panic(panic);
        }
    }));
}
