//! Spreads tasks over long-lived workers, and hands back the results in the order of the tasks.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, BufReader, Write};
use std::ops::ControlFlow;
use std::process::Stdio;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::protocol::{self, Reply};
use super::{ChildKind, Watched, Work, os};
use crate::script::{Abort, Console, Diagnostic, Halt, Limits};
use crate::strategy::Fault;

const TICK: Duration = Duration::from_millis(50);
/// Jobs are sized to take about this long: a round trip then costs little, and no core waits long.
const JOB_TIME: Duration = Duration::from_millis(4);
const MAX_JOB_TASKS: usize = 1024;
/// How far work may run ahead of a slow task, in tasks for each worker and in bytes printed.
const MAX_AHEAD: usize = 4 * MAX_JOB_TASKS;
const MAX_HELD_OUTPUT: usize = 64 << 20;

pub(crate) trait TaskSource<W: Work> {
    fn next_task(&mut self) -> Option<W::Task>;

    /// At most how many tasks are still to come, if that is known.
    fn tasks_left(&self) -> Option<usize> {
        None
    }

    /// Asked again just before a task is sent, since results may have made it pointless.
    fn wants(&self, _task: &W::Task) -> bool {
        true
    }

    fn finished(&mut self, task: W::Task, result: Result<W::Outcome, Fault>) -> ControlFlow<()>;
}

fn broken(error: io::Error) -> Abort {
    Diagnostic::new(format!("cannot run a worker process: {error}")).into()
}

/// What a worker said, or `None` once it is gone.
type Event<W> = (u64, Option<Reply<<W as Work>::Outcome>>);

pub(crate) struct Pool<W: Work> {
    setup: Vec<u8>,
    size: usize,
    workers: Vec<Worker>,
    workers_started: u64,
    events: (Sender<Event<W>>, Receiver<Event<W>>),
}

struct Worker {
    id: u64,
    process: Watched,
    /// The numbers of the tasks that it is doing.
    job: Vec<u64>,
    started: Instant,
    job_size: usize,
}

struct Slot<W: Work> {
    task: W::Task,
    printed: Vec<String>,
    retried: bool,
    state: State<W::Outcome>,
}

enum State<Outcome> {
    Open,
    Skipped,
    Done(Result<Outcome, Fault>),
}

/// The tasks that have been drawn from the plan and not yet handed back.
struct Queue<W: Work> {
    slots: VecDeque<Slot<W>>,
    first: u64,
    unassigned: BTreeSet<u64>,
    held_output: usize,
}

impl<W: Work> Queue<W> {
    fn slot(&mut self, number: u64) -> &mut Slot<W> {
        &mut self.slots[(number - self.first) as usize]
    }

    fn next_job(
        &mut self,
        plan: &mut impl TaskSource<W>,
        size: usize,
        max_ahead: usize,
    ) -> Vec<u64> {
        let mut job = Vec::new();
        while job.len() < size {
            if self.unassigned.is_empty()
                && self.slots.len() < max_ahead
                && self.held_output < MAX_HELD_OUTPUT
            {
                let Some(task) = plan.next_task() else { break };
                job.push(self.first + self.slots.len() as u64);
                self.slots.push_back(Slot {
                    task,
                    printed: Vec::new(),
                    retried: false,
                    state: State::Open,
                });
            } else {
                let Some(number) = self.unassigned.pop_first() else { break };
                match plan.wants(&self.slot(number).task) {
                    true => job.push(number),
                    false => self.slot(number).state = State::Skipped,
                }
            }
        }
        job
    }

    fn put_back(&mut self, number: u64) {
        let printed = std::mem::take(&mut self.slot(number).printed);
        self.held_output -= printed.iter().map(String::len).sum::<usize>();
        self.unassigned.insert(number);
    }

    fn hand_back(
        &mut self,
        plan: &mut impl TaskSource<W>,
        console: &dyn Console,
    ) -> ControlFlow<()> {
        while let Some(slot) = self.slots.pop_front_if(|slot| !matches!(slot.state, State::Open)) {
            self.first += 1;
            self.held_output -= slot.printed.iter().map(String::len).sum::<usize>();
            if let State::Done(result) = slot.state
                && plan.wants(&slot.task)
            {
                slot.printed.iter().for_each(|line| console.print(line));
                plan.finished(slot.task, result)?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl<W: Work> Pool<W> {
    /// Workers are started as they are needed, up to `size`.
    pub fn new(setup: &W::Setup, limits: &Limits, size: usize) -> Result<Self, Abort> {
        let setup = protocol::frame(&(limits.memory_mb, setup)).map_err(broken)?;
        Ok(Self { setup, size, workers: Vec::new(), workers_started: 0, events: mpsc::channel() })
    }

    pub fn run(
        &mut self,
        plan: &mut impl TaskSource<W>,
        console: &dyn Console,
    ) -> Result<(), Abort> {
        let result = self.work_through(plan, console);
        self.workers.retain(|worker| worker.job.is_empty());
        result
    }

    fn work_through(
        &mut self,
        plan: &mut impl TaskSource<W>,
        console: &dyn Console,
    ) -> Result<(), Abort> {
        let mut queue =
            Queue { slots: VecDeque::new(), first: 0, unassigned: BTreeSet::new(), held_output: 0 };
        let mut looked_at = Instant::now();
        loop {
            self.assign(&mut queue, plan).map_err(broken)?;
            let waiting = queue.slots.len();
            if waiting == 0 || queue.hand_back(plan, console).is_break() {
                return Ok(());
            }
            if queue.slots.len() == waiting
                && let Ok((id, reply)) = self.events.1.recv_timeout(TICK)
                && let Some(worker) = self.workers.iter().position(|worker| worker.id == id)
            {
                self.take_reply(worker, reply, &mut queue)?;
            }
            if console.is_interrupted() {
                return Err(Abort::Halted(Halt::Interrupted));
            }
            if looked_at.elapsed() >= TICK {
                looked_at = Instant::now();
                self.workers.iter_mut().for_each(|worker| worker.process.look());
            }
        }
    }

    fn assign(&mut self, queue: &mut Queue<W>, plan: &mut impl TaskSource<W>) -> io::Result<()> {
        for index in 0..self.size {
            if self.workers.get(index).is_some_and(|worker| !worker.job.is_empty()) {
                continue;
            }
            // Jobs shrink toward the end, so that the workers finish together.
            let share = plan.tasks_left().map_or(usize::MAX, |left| left / self.size);
            let size = self.workers.get(index).map_or(1, |worker| worker.job_size);
            let size = size.min(share.max(size / 8)).max(1);
            let job = queue.next_job(plan, size, self.size * MAX_AHEAD);
            if job.is_empty() {
                break;
            }
            if index == self.workers.len() {
                self.start_worker()?;
            }
            let tasks: Vec<_> = job
                .iter()
                .map(|&number| &queue.slots[(number - queue.first) as usize].task)
                .collect();
            let worker = &mut self.workers[index];
            worker.write(&protocol::frame(&tasks)?);
            (worker.job, worker.started) = (job, Instant::now());
        }
        Ok(())
    }

    fn start_worker(&mut self) -> io::Result<()> {
        let mut process = Watched::spawn(ChildKind::Worker, &[], |command| {
            os::leave_terminal(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        })?;
        self.workers_started += 1;
        let (id, events) = (self.workers_started, self.events.0.clone());
        let mut replies =
            BufReader::new(process.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        thread::Builder::new().spawn(move || {
            while let Ok(reply) = protocol::receive(&mut replies) {
                let _ = events.send((id, Some(reply)));
            }
            let _ = events.send((id, None));
        })?;
        let mut worker =
            Worker { id, process, job: Vec::new(), started: Instant::now(), job_size: 1 };
        worker.write(&self.setup);
        self.workers.push(worker);
        Ok(())
    }

    fn take_reply(
        &mut self,
        index: usize,
        reply: Option<Reply<W::Outcome>>,
        queue: &mut Queue<W>,
    ) -> Result<(), Abort> {
        let worker = &mut self.workers[index];
        match reply {
            Some(Reply::Printed { task, line }) => {
                if let Some(&number) = worker.job.get(task) {
                    queue.held_output += line.len();
                    queue.slot(number).printed.push(line);
                }
            }
            Some(Reply::Done { results, retiring }) => {
                let per_task = worker.started.elapsed().div_f64(results.len().max(1) as f64);
                let fitting = JOB_TIME.div_duration_f64(per_task) as usize;
                worker.job_size = fitting.clamp(1, MAX_JOB_TASKS.min(8 * worker.job_size));
                let mut results = results.into_iter();
                for number in worker.job.drain(..) {
                    match results.next() {
                        Some(result) => queue.slot(number).state = State::Done(result),
                        None => queue.put_back(number),
                    }
                }
                if retiring {
                    self.workers.swap_remove(index);
                }
            }
            None => Self::handle_death(self.workers.swap_remove(index), queue)?,
        }
        Ok(())
    }

    /// Blames the task that was running, and puts the rest of the job back. A death that may have
    /// come from outside has to happen twice.
    fn handle_death(mut worker: Worker, queue: &mut Queue<W>) -> Result<(), Abort> {
        let death = worker.process.death().map_err(broken)?;
        let reached = worker.process.heartbeat().task.load(Relaxed) as usize;
        if let Some(&number) = worker.job.get(reached).or(worker.job.first()) {
            let slot = queue.slot(number);
            if std::mem::replace(&mut slot.retried, true) || death.certain {
                slot.state = State::Done(Err(death.fault()?));
                worker.job.retain(|&other| other != number);
            }
        }
        worker.job.iter().for_each(|&number| queue.put_back(number));
        Ok(())
    }
}

impl Worker {
    fn write(&mut self, bytes: &[u8]) {
        // If the worker is gone, its reader reports that.
        let _ = self.process.child.stdin.as_mut().map(|input| input.write_all(bytes));
    }
}

impl<W: Work> Drop for Pool<W> {
    /// Lets workers that run programs close them properly. The rest are simply killed.
    fn drop(&mut self) {
        const GRACE: Duration = Duration::from_secs(5);
        for worker in &mut self.workers {
            worker.process.child.stdin = None;
        }
        let deadline = Instant::now() + GRACE;
        let has_programs = |worker: &Worker| {
            worker.process.heartbeat().programs.iter().any(|slot| slot.load(Relaxed) != 0)
        };
        while self.workers.iter().any(has_programs) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
    }
}
