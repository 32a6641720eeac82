//! A worker in a browser: a second instance of the WebAssembly module, on the same thread.
//!
//! A panic, a full stack or a full memory ends an instance as it would end a process. The page's
//! `static/core.js` catches that, and passes on the heartbeat that the instance has left.

use std::any::Any;
use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

use super::death::{Cause, Death};
use super::executor::{Executor, TaskSource, Work};
use super::job::do_job;
use super::protocol::{self, Reply, cannot_run};
use super::queue::Queue;
use crate::messages::message;
use crate::script::heartbeat::{self, Heartbeat};
use crate::script::{Abort, Console, Limits};
use crate::sys::call_page;

const JOB_TASKS: usize = 256;
/// A job is cut short after this much fuel, which takes about a tenth of a second.
const MAX_JOB_FUEL: u64 = 2_000_000;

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
        let mut queue = Queue::new(JOB_TASKS);
        loop {
            let job = queue.next_job(source, JOB_TASKS);
            if !job.is_empty() {
                self.run_job(&job, &mut queue)?;
            }
            if queue.len() == 0 || queue.hand_back(source, console).is_break() {
                return Ok(());
            }
        }
    }
}

impl Parent {
    fn run_job<W: Work>(&mut self, job: &[u64], queue: &mut Queue<W>) -> Result<(), Abort> {
        let (worker, setup) = match self.worker.take() {
            Some(worker) => (worker, &[][..]),
            None => (Instance(call_page("startWorker", W::name().as_bytes())), &self.setup[..]),
        };
        let tasks: Vec<_> = job.iter().map(|&number| queue.task(number)).collect();
        let tasks = protocol::frame(&tasks).map_err(cannot_run)?;
        let replies = call_page("runJob", &[&worker.0, setup, &tasks].concat());
        let mut unread = &replies[..];
        while let Ok(reply) = protocol::receive(&mut unread) {
            match reply {
                Reply::Printed { task, line } => queue.add_printed(job[task], line),
                Reply::Done { results, wants_replacing } => {
                    queue.finish_job(job, results);
                    self.worker = Some(worker).filter(|_| !wants_replacing);
                    return Ok(());
                }
            }
        }
        let heartbeat = Heartbeat::from_bytes(&call_page("lastHeartbeat", &worker.0));
        let heartbeat = heartbeat.ok_or(message!("worker-wrong-answer"))?;
        let fault = Death::new(worker.cause_of_death(), heartbeat.suspect()).into_fault()?;
        let blamed = job[heartbeat.task.load(Relaxed) as usize];
        job.iter().filter(|&&number| number != blamed).for_each(|&number| queue.put_back(number));
        queue.finish(blamed, Err(fault));
        Ok(())
    }
}

impl Instance {
    fn cause_of_death(&self) -> Cause {
        match &call_page("causeOfDeath", &self.0)[..] {
            b"panic" => Cause::Panic,
            b"stack" => Cause::StackOverflow,
            _ => Cause::OutOfMemory,
        }
    }
}

/// Passes prints on as they happen, so that a crash loses none.
struct ParentConsole;

impl Console for ParentConsole {
    fn print(&self, line: &str) {
        let task = heartbeat::current().task.load(Relaxed) as usize;
        let _ = reply(&Reply::<()>::Printed { task, line: line.to_owned() });
    }
}

fn reply(reply: &Reply<impl serde::Serialize>) -> io::Result<()> {
    call_page("output", &protocol::frame(reply)?);
    Ok(())
}

thread_local! {
    static WORK: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

/// The worker's side: does one job. The first comes after the setup.
pub(crate) fn serve<W: Work>() -> io::Result<()> {
    let input = call_page("input", &[]);
    let mut unread = &input[..];
    let mut work = match WORK.take().and_then(|work| work.downcast::<W>().ok()) {
        Some(work) => work,
        None => Box::new(W::new(protocol::receive(&mut unread)?, Rc::new(ParentConsole))),
    };
    let tasks: Vec<_> = protocol::receive(&mut unread)?;
    let burnt = || heartbeat::current().work(0) + heartbeat::current().work(1);
    let before = burnt();
    let done = do_job(&mut *work, &tasks, || burnt() - before > MAX_JOB_FUEL);
    WORK.set(Some(work));
    reply(&done)
}

/// Lets the instance take another setup.
pub(crate) fn end_work() {
    WORK.take();
}
