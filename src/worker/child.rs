//! The child's side: joining the parent's watch, and serving jobs.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use super::protocol::{self, Reply};
use super::watch::SharedHeartbeat;
use super::{Work, os};
use crate::script::{self, Console, heartbeat};
use crate::strategy::kill_programs;

/// Deeply nested data is printed and dropped by recursion. Untouched pages cost nothing.
const STACK_BYTES: usize = 256 << 20;
const MAX_LEAKED_BYTES: i64 = 64 << 20;
/// A job is cut short after this much time or output, to keep progress and failures flowing.
const MAX_JOB_TIME: Duration = Duration::from_millis(100);
const MAX_JOB_OUTPUT: usize = 1 << 20;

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
/// dies first, `orphaned` runs and the process ends.
pub(crate) fn run_as_child<T: Send>(
    arguments: &[OsString],
    orphaned: impl Fn() + Send + 'static,
    main: impl FnOnce(&[OsString]) -> T + Send,
) -> io::Result<T> {
    let [_, parent, heartbeat_path, rest @ ..] = arguments else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let parent: u32 = parent.to_string_lossy().parse().map_err(io::Error::other)?;
    heartbeat::share(SharedHeartbeat::join(heartbeat_path.as_ref())?);
    os::end_quietly_on_faults();
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !script::in_script() {
            report_panic(panic);
        }
    }));
    thread::Builder::new().spawn(move || {
        while os::is_parent(parent) {
            thread::sleep(Duration::from_millis(50));
        }
        kill_programs(heartbeat::current());
        orphaned();
        os::exit_now(1);
    })?;
    thread::scope(|scope| {
        let thread =
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || main(rest))?;
        thread.join().map_err(|_| io::Error::other("an internal error stopped the program"))
    })
}

/// Sends a script's prints to the parent as they happen, so that a crash loses none.
struct Relay(Cell<usize>);

impl Console for Relay {
    fn print(&self, line: &str) {
        self.0.set(self.0.get() + line.len() + 1);
        let task = heartbeat::current().task.load(Relaxed) as usize;
        // If the parent is gone, this process is about to end.
        let _ = protocol::send(
            &mut io::stdout(),
            &Reply::<()>::Printed { task, line: line.to_owned() },
        );
    }
}

/// Does jobs from standard input until it is closed.
pub(crate) fn serve<W: Work>() -> io::Result<()> {
    let mut input = io::stdin().lock();
    let (memory_mb, setup): (u32, W::Setup) = protocol::receive(&mut input)?;
    os::limit_memory(memory_mb);
    let relay = Rc::new(Relay(Cell::new(0)));
    let mut work = W::new(setup, relay.clone());
    while let Ok(tasks) = protocol::receive::<Vec<W::Task>>(&mut input) {
        let started = Instant::now();
        let mut results = Vec::with_capacity(tasks.len());
        let mut retiring = false;
        relay.0.set(0);
        for (index, task) in tasks.iter().enumerate() {
            heartbeat::current().task.store(index as u32, Relaxed);
            results.push(work.run(task));
            retiring = script::leaked_bytes() > MAX_LEAKED_BYTES;
            if retiring || relay.0.get() > MAX_JOB_OUTPUT || started.elapsed() > MAX_JOB_TIME {
                break;
            }
        }
        protocol::send(&mut io::stdout(), &Reply::Done { results, retiring })?;
    }
    io::stdout().flush()
}
