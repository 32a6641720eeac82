//! Work that is a single task, in a worker of its own.

use std::ops::ControlFlow;

use crate::script::{Abort, Console, Halt, Limits};
use crate::strategy::Fault;
use crate::worker::{self, TaskSource, Work};

/// The outer error is no script's fault.
pub(super) fn run_once<W: Work<Task = ()>>(
    setup: &W::Setup,
    limits: &Limits,
    console: &dyn Console,
) -> Result<Result<W::Outcome, Fault>, Abort> {
    let mut task = SingleTask::<W> { is_sent: false, result: None };
    worker::executor::<W>(setup, limits, 1)?.run(&mut task, console)?;
    Ok(task.result.ok_or(Halt::Interrupted)?)
}

struct SingleTask<W: Work> {
    is_sent: bool,
    result: Option<Result<W::Outcome, Fault>>,
}

impl<W: Work<Task = ()>> TaskSource<W> for SingleTask<W> {
    fn next_task(&mut self) -> Option<()> {
        (!std::mem::replace(&mut self.is_sent, true)).then_some(())
    }

    fn finished(&mut self, (): (), result: Result<W::Outcome, Fault>) -> ControlFlow<()> {
        self.result = Some(result);
        ControlFlow::Continue(())
    }
}
