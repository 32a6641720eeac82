//! A worker in a browser: a second instance of the WebAssembly module, on the same thread.
//!
//! A panic, a full stack or a full memory ends an instance as it would end a process. The page's
//! `static/core.js` catches that, and passes on the heartbeat that the instance has left.

use std::any::Any;
use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::death::{Cause, Death};
use super::executor::{Executor, TaskSource, Work};
use super::protocol::{self, MAX_LEAKED_BYTES, Reply, cannot_run};
use crate::script::heartbeat::Heartbeat;
use crate::script::{self, Abort, Console, Limits};
use crate::strategy::Fault;
use crate::sys::call_page;

/// There is one thread, whatever the number of jobs.
pub(crate) fn executor<W: Work>(
    setup: &W::Setup,
    _limits: &Limits,
    _jobs: usize,
) -> Result<Box<dyn Executor<W>>, Abort> {
    let setup = protocol::frame(setup).map_err(cannot_run)?;
    Ok(Box::new(Parent { setup, worker: None }))
}

struct Parent {
    setup: Vec<u8>,
    worker: Option<Instance>,
}

/// The page's name for it.
struct Instance(Vec<u8>);

impl Drop for Instance {
    fn drop(&mut self) {
        call_page("endWorker", &self.0);
    }
}

impl<W: Work> Executor<W> for Parent {
    fn run(&mut self, source: &mut dyn TaskSource<W>, console: &dyn Console) -> Result<(), Abort> {
        while let Some(task) = source.next_task() {
            let result = self.run_task::<W>(&task, console)?;
            if source.finished(task, result).is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl Parent {
    fn run_task<W: Work>(
        &mut self,
        task: &W::Task,
        console: &dyn Console,
    ) -> Result<Result<W::Outcome, Fault>, Abort> {
        let (worker, setup) = match self.worker.take() {
            Some(worker) => (worker, &[][..]),
            None => (Instance(call_page("startWorker", W::name().as_bytes())), &self.setup[..]),
        };
        let task = protocol::frame(task).map_err(cannot_run)?;
        let replies = call_page("runTask", &[&worker.0, setup, &task].concat());
        let mut unread = &replies[..];
        while let Ok(reply) = protocol::receive(&mut unread) {
            match reply {
                Reply::Printed { line, .. } => console.print(&line),
                Reply::Done { mut results, wants_replacing } => {
                    self.worker = Some(worker).filter(|_| !wants_replacing);
                    return Ok(results.remove(0));
                }
            }
        }
        Ok(Err(worker.death().into_fault()?))
    }
}

impl Instance {
    fn death(&self) -> Death {
        let cause = match &call_page("causeOfDeath", &self.0)[..] {
            b"panic" => Cause::Panic,
            b"stack" => Cause::StackOverflow,
            _ => Cause::OutOfMemory,
        };
        let heartbeat = Heartbeat::from_bytes(&call_page("lastHeartbeat", &self.0));
        Death::new(cause, heartbeat.and_then(|heartbeat| heartbeat.suspect()))
    }
}

/// Passes prints on as they happen, so that a crash loses none.
struct ParentConsole;

impl Console for ParentConsole {
    fn print(&self, line: &str) {
        let _ = reply(&Reply::<()>::Printed { task: 0, line: line.to_owned() });
    }

    /// The page stops a run by ending its thread, but it wants signs of life.
    fn is_interrupted(&self) -> bool {
        call_page("alive", &[]);
        false
    }
}

fn reply(reply: &Reply<impl serde::Serialize>) -> io::Result<()> {
    call_page("output", &protocol::frame(reply)?);
    Ok(())
}

thread_local! {
    static WORK: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

/// The worker's side: does one task. The first comes after the setup.
pub(crate) fn serve<W: Work>() -> io::Result<()> {
    let input = call_page("input", &[]);
    let mut unread = &input[..];
    let mut work = match WORK.take().and_then(|work| work.downcast::<W>().ok()) {
        Some(work) => work,
        None => Box::new(W::new(protocol::receive(&mut unread)?, Rc::new(ParentConsole))),
    };
    let results = vec![work.run(&protocol::receive(&mut unread)?)];
    WORK.set(Some(work));
    reply(&Reply::Done { results, wants_replacing: script::leaked_bytes() > MAX_LEAKED_BYTES })
}
