//! Simple ways to run a list of tasks in workers.

use std::ops::ControlFlow;

use super::runner::TaskRunner;
use super::setup::Setup;
use super::task::{Outcome, Task};
use crate::script::{Abort, Console, Diagnostic, Metadata};
use crate::strategy::Fault;
use crate::worker::{Pool, TaskSource};

/// Runs tasks in order for as long as `finished` wants more.
pub(crate) fn run_each(
    pool: &mut Pool<TaskRunner>,
    tasks: impl Iterator<Item = Task>,
    console: &dyn Console,
    finished: impl FnMut(Task, Result<Outcome, Fault>) -> ControlFlow<()>,
) -> Result<(), Abort> {
    pool.run(&mut Each { tasks: tasks.fuse(), finished }, console)
}

struct Each<I, F> {
    tasks: I,
    finished: F,
}

impl<I, F> TaskSource<TaskRunner> for Each<I, F>
where
    I: Iterator<Item = Task>,
    F: FnMut(Task, Result<Outcome, Fault>) -> ControlFlow<()>,
{
    fn next_task(&mut self) -> Option<Task> {
        self.tasks.next()
    }

    fn tasks_left(&self) -> Option<usize> {
        self.tasks.size_hint().1
    }

    fn finished(&mut self, task: Task, result: Result<Outcome, Fault>) -> ControlFlow<()> {
        (self.finished)(task, result)
    }
}

/// Loads every strategy of the setup, each in a worker.
pub(crate) fn inspect(
    setup: &Setup,
    jobs: usize,
    console: &dyn Console,
) -> Result<Vec<Result<Metadata, Abort>>, Abort> {
    let (tasks, mut inspected) = ((0..setup.strategies.len()).map(Task::Inspect), Vec::new());
    run_each(&mut TaskRunner::pool(setup, jobs)?, tasks, console, |_, result| {
        inspected.push(match result {
            Ok(Outcome::Metadata(metadata)) => Ok(*metadata),
            Ok(_) => Err(Diagnostic::new("a worker gave the wrong kind of answer").into()),
            Err(fault) => Err(fault.abort),
        });
        ControlFlow::Continue(())
    })?;
    Ok(inspected)
}
