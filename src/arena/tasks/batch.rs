//! Simple ways to run a list of tasks in workers.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::runner::TaskRunner;
use super::setup::Setup;
use super::task::{Outcome, Task};
use crate::messages::message;
use crate::script::{Abort, Console, Metadata};
use crate::strategy::{Fault, Parameters};
use crate::worker::{self, Executor, TaskSource};

pub(crate) type Workers = Box<dyn Executor<TaskRunner>>;

impl Setup {
    pub fn workers(&self) -> Result<Workers, Abort> {
        worker::executor(self, &self.limits, self.jobs)
    }
}

/// Runs tasks in order until `finished` gives an error. A [subject](Task::subject) that has
/// failed is not tried again with the same parameters.
pub(crate) fn run_each(
    workers: &mut Workers,
    tasks: impl Iterator<Item = Task>,
    console: &dyn Console,
    finished: impl FnMut(Task, Result<Outcome, Fault>) -> Result<(), Abort>,
) -> Result<(), Abort> {
    let mut list = TaskList { tasks: tasks.fuse(), finished, failed: HashSet::new(), error: None };
    workers.run(&mut list, console)?;
    list.error.map_or(Ok(()), Err)
}

struct TaskList<I, F> {
    tasks: I,
    finished: F,
    failed: HashSet<(usize, String, Parameters)>,
    error: Option<Abort>,
}

fn key(task: &Task) -> (usize, String, Parameters) {
    let parameters = if let Task::Match(task) = task { &task.parameters[..] } else { &[] };
    (task.subject().0, task.subject().1.to_owned(), parameters.to_vec())
}

impl<I, F> TaskSource<TaskRunner> for TaskList<I, F>
where
    I: Iterator<Item = Task>,
    F: FnMut(Task, Result<Outcome, Fault>) -> Result<(), Abort>,
{
    fn next_task(&mut self) -> Option<Task> {
        self.tasks.find(|task| self.failed.is_empty() || !self.failed.contains(&key(task)))
    }

    fn wants(&self, task: &Task) -> bool {
        self.failed.is_empty() || !self.failed.contains(&key(task))
    }

    fn tasks_left(&self) -> Option<usize> {
        self.tasks.size_hint().1
    }

    fn finished(&mut self, task: Task, result: Result<Outcome, Fault>) -> ControlFlow<()> {
        self.failed.extend(result.is_err().then(|| key(&task)));
        self.error = (self.finished)(task, result).err();
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Loads every strategy of the setup, each in a worker.
pub(crate) fn inspect(
    setup: &Setup,
    console: &dyn Console,
) -> Result<Vec<Result<Metadata, Abort>>, Abort> {
    let (tasks, mut inspected) = ((0..setup.strategies.len()).map(Task::Inspect), Vec::new());
    run_each(&mut setup.workers()?, tasks, console, |_, result| {
        inspected.push(match result {
            Ok(Outcome::Metadata(metadata)) => Ok(*metadata),
            Ok(_) => Err(message!("worker-wrong-answer").into()),
            Err(fault) => Err(fault.abort),
        });
        Ok(())
    })?;
    Ok(inspected)
}
