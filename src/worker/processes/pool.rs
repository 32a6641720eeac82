//! Spreads tasks over long-lived workers, and hands back the results in the order of the tasks.

use std::io::{self, BufReader, Write};
use std::process::Stdio;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::watched::Watched;
use crate::script::{Abort, Console, Halt, Limits};
use crate::sys;
use crate::worker::executor::{Executor, TaskSource, Work};
use crate::worker::protocol::{self, Reply, cannot_run};
use crate::worker::queue::Queue;

const CHECK_INTERVAL: Duration = Duration::from_millis(20);
/// Jobs are sized to take about this long: a round trip then costs little, and no core waits long.
const JOB_TIME: Duration = Duration::from_millis(4);
const MAX_JOB_TASKS: usize = 1024;
/// How many tasks each worker may run ahead of a slow one.
const MAX_AHEAD: usize = 4 * MAX_JOB_TASKS;
/// A task that is no longer wanted may run this long, since a new worker takes time too.
const MAX_UNWANTED_TIME: Duration = Duration::from_millis(500);
/// How long workers get to close their programs at the end.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// A worker's id and what it said, or `None` once it is gone.
type Event<W> = (u64, Option<Reply<<W as Work>::Outcome>>);

pub(super) struct Pool<W: Work> {
    /// The first message to each worker.
    setup: Vec<u8>,
    size: usize,
    workers: Vec<Worker>,
    workers_started: u64,
    event_sender: Sender<Event<W>>,
    events: Receiver<Event<W>>,
}

struct Worker {
    id: u64,
    process: Watched,
    /// The numbers of the tasks that it is doing.
    job: Vec<u64>,
    job_started: Instant,
    next_job_size: usize,
}

impl<W: Work> Pool<W> {
    /// Workers are started as they are needed, up to `size`.
    pub fn new(setup: &W::Setup, limits: &Limits, size: usize) -> Result<Self, Abort> {
        let setup = protocol::frame(&(limits.memory_mb, setup)).map_err(cannot_run)?;
        let (event_sender, events) = mpsc::channel();
        Ok(Self { setup, size, workers: Vec::new(), workers_started: 0, event_sender, events })
    }

    fn run_until_done(
        &mut self,
        source: &mut dyn TaskSource<W>,
        console: &dyn Console,
    ) -> Result<(), Abort> {
        let mut queue = Queue::new(self.size * MAX_AHEAD);
        let mut checked_at = Instant::now();
        loop {
            self.assign_jobs(&mut queue, source).map_err(cannot_run)?;
            let waiting = queue.len();
            if waiting == 0 || queue.hand_back(source, console).is_break() {
                return Ok(());
            }
            if queue.len() == waiting
                && let Ok((id, reply)) = self.events.recv_timeout(CHECK_INTERVAL)
                && let Some(index) = self.workers.iter().position(|worker| worker.id == id)
            {
                self.take_reply(index, reply, &mut queue, console)?;
            }
            if console.is_interrupted() {
                return Err(Abort::Halted(Halt::Interrupted));
            }
            if checked_at.elapsed() >= CHECK_INTERVAL {
                checked_at = Instant::now();
                self.workers.retain_mut(|worker| worker.check(&mut queue, source));
                if console.is_background() {
                    self.workers.iter_mut().for_each(|worker| worker.process.lower_priority());
                }
            }
        }
    }

    fn assign_jobs(
        &mut self,
        queue: &mut Queue<W>,
        source: &mut dyn TaskSource<W>,
    ) -> io::Result<()> {
        for index in 0..self.size {
            if self.workers.get(index).is_some_and(|worker| !worker.job.is_empty()) {
                continue;
            }
            // Jobs shrink toward the end, so that the workers finish together.
            let share = source.tasks_left().map_or(usize::MAX, |left| left / self.size);
            let size = self.workers.get(index).map_or(1, |worker| worker.next_job_size);
            let job = queue.next_job(source, size.min(share.max(size / 8)).max(1));
            if job.is_empty() {
                break;
            }
            if index == self.workers.len() {
                self.start_worker()?;
            }
            let tasks: Vec<_> = job.iter().map(|&number| queue.task(number)).collect();
            let worker = &mut self.workers[index];
            worker.write(&protocol::frame(&tasks)?);
            worker.process.watchdog.start_job();
            (worker.job, worker.job_started) = (job, Instant::now());
        }
        Ok(())
    }

    fn start_worker(&mut self) -> io::Result<()> {
        let mut process = Watched::worker(W::name(), |command| {
            // A worker that died of Ctrl-C would have its death blamed on a script.
            sys::start_own_group(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        })?;
        self.workers_started += 1;
        let (id, events) = (self.workers_started, self.event_sender.clone());
        let mut replies =
            BufReader::new(process.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        thread::Builder::new().spawn(move || {
            while let Ok(reply) = protocol::receive(&mut replies) {
                let _ = events.send((id, Some(reply)));
            }
            let _ = events.send((id, None));
        })?;
        let mut worker =
            Worker { id, process, job: Vec::new(), job_started: Instant::now(), next_job_size: 1 };
        worker.write(&self.setup);
        self.workers.push(worker);
        Ok(())
    }

    fn take_reply(
        &mut self,
        index: usize,
        reply: Option<Reply<W::Outcome>>,
        queue: &mut Queue<W>,
        console: &dyn Console,
    ) -> Result<(), Abort> {
        let worker = &mut self.workers[index];
        match reply {
            Some(Reply::Printed { task, line }) => {
                if let Some(&number) = worker.job.get(task) {
                    queue.add_printed(number, line);
                }
            }
            Some(Reply::Done { results, wants_replacing }) => {
                worker.resize_jobs(results.len());
                queue.finish_job(&mem::take(&mut worker.job), results);
                if wants_replacing {
                    self.workers.swap_remove(index);
                }
            }
            None => self.workers.swap_remove(index).handle_death(queue, console)?,
        }
        Ok(())
    }
}

impl<W: Work> Executor<W> for Pool<W> {
    fn run(&mut self, source: &mut dyn TaskSource<W>, console: &dyn Console) -> Result<(), Abort> {
        let result = self.run_until_done(source, console);
        // The replies of a worker that is still busy would be taken for those of the next run.
        self.workers.retain(|worker| worker.job.is_empty());
        result
    }
}

impl Worker {
    fn write(&mut self, bytes: &[u8]) {
        // If the worker is gone, its reader reports that.
        let _ = self.process.child.stdin.as_mut().map(|input| input.write_all(bytes));
    }

    fn running_task(&self) -> Option<u64> {
        self.job.get(self.process.heartbeat().task.load(Relaxed) as usize).copied()
    }

    fn resize_jobs(&mut self, tasks_done: usize) {
        let per_task = self.job_started.elapsed().div_f64(tasks_done.max(1) as f64);
        let fitting = JOB_TIME.div_duration_f64(per_task) as usize;
        self.next_job_size = fitting.clamp(1, MAX_JOB_TASKS.min(8 * self.next_job_size));
    }

    /// Runs the watchdog and reports the time taken. Returns whether the worker is worth keeping.
    fn check<W: Work>(&mut self, queue: &mut Queue<W>, source: &mut dyn TaskSource<W>) -> bool {
        let Some(number) = self.running_task() else { return true };
        if let Some(sample) = self.process.check() {
            source.charge(queue.task(number), sample.seat, sample.time);
        }
        if self.job_started.elapsed() < MAX_UNWANTED_TIME || source.wants(queue.task(number)) {
            return true;
        }
        self.job.iter().for_each(|&number| queue.put_back(number));
        false
    }

    /// Blames the task that was running, and puts the rest of the job back. A death that may have
    /// come from outside has to happen twice.
    fn handle_death<W: Work>(
        mut self,
        queue: &mut Queue<W>,
        console: &dyn Console,
    ) -> Result<(), Abort> {
        let death = self.process.death().map_err(cannot_run)?;
        if let Some(number) = self.running_task()
            && !(death.from_outside && queue.use_retry(number))
        {
            if death.from_outside && console.excuses_lost_workers() {
                return Err(death.diagnostic.into());
            }
            queue.finish(number, Err(death.into_fault()?));
            self.job.retain(|&other| other != number);
        }
        self.job.iter().for_each(|&number| queue.put_back(number));
        Ok(())
    }

    fn has_programs(&self) -> bool {
        self.process.heartbeat().programs.iter().any(|slot| slot.load(Relaxed) != 0)
    }
}

impl<W: Work> Drop for Pool<W> {
    /// Lets workers that run programs close them properly. The rest are simply killed.
    fn drop(&mut self) {
        for worker in &mut self.workers {
            worker.process.child.stdin = None;
        }
        let deadline = Instant::now() + CLOSING_TIME;
        while self.workers.iter().any(Worker::has_programs) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        // Killing them all before waiting for any lets the system clear them away in parallel.
        for worker in &mut self.workers {
            let _ = worker.process.child.kill();
        }
    }
}
