//! The worker's side of a pool: it reads jobs and writes their results.

use std::cell::Cell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crate::script::{Console, heartbeat};
use crate::sys;
use crate::worker::executor::Work;
use crate::worker::job::do_job;
use crate::worker::protocol::{self, Reply};

/// A job is cut short after this much time or output.
const MAX_JOB_TIME: Duration = Duration::from_millis(100);
const MAX_JOB_OUTPUT: usize = 1 << 20;

/// Sends a script's prints to the parent as they happen, so that a crash loses none.
#[derive(Default)]
struct ParentConsole {
    printed_in_job: Cell<usize>,
}

impl Console for ParentConsole {
    fn print(&self, line: &str) {
        self.printed_in_job.set(self.printed_in_job.get() + line.len() + 1);
        let task = heartbeat::current().task.load(Relaxed) as usize;
        let reply = Reply::<()>::Printed { task, line: line.to_owned() };
        // If the parent is gone, this process is about to end.
        let _ = protocol::send(&mut io::stdout(), &reply);
    }
}

/// The system's limit is a last resort, far above what the allocator lets scripts use.
fn process_memory_limit(seat_mb: u32) -> u64 {
    const HOST_MB: u64 = 16 << 10;
    (8 * u64::from(seat_mb) + HOST_MB) << 20
}

/// Does jobs from standard input until it is closed.
pub(crate) fn serve<W: Work>() -> io::Result<()> {
    let mut input = io::stdin().lock();
    let (memory_mb, setup): (u32, W::Setup) = protocol::receive(&mut input)?;
    sys::limit_memory(process_memory_limit(memory_mb));
    if !W::starts_programs(&setup) {
        // Where this is not available, `sys::confinement` tells those who need to know.
        let _ = sys::confine(sys::Access::Pipes);
    }
    let console = Rc::new(ParentConsole::default());
    let mut work = W::new(setup, console.clone());
    while let Ok(tasks) = protocol::receive::<Vec<W::Task>>(&mut input) {
        let started = Instant::now();
        console.printed_in_job.set(0);
        let has_done_enough =
            || console.printed_in_job.get() > MAX_JOB_OUTPUT || started.elapsed() > MAX_JOB_TIME;
        protocol::send(&mut io::stdout(), &do_job(&mut work, &tasks, has_done_enough))?;
    }
    io::stdout().flush()
}
