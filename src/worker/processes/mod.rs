//! Workers as child processes, which their parent also watches for hangs.

// Each file uses only those below it.
mod pool;

mod serve;
mod watched;

mod child;

mod shared_memory;
mod watchdog;

pub(crate) use child::{ChildKind, run_as_child};
pub(crate) use serve::serve;
pub(crate) use shared_memory::UnreadInput;
pub(crate) use watched::Watched;

use super::executor::{Executor, Work};
use crate::script::{Abort, Limits};

/// Runs up to `jobs` tasks at once.
pub(crate) fn executor<W: Work>(
    setup: &W::Setup,
    limits: &Limits,
    jobs: usize,
) -> Result<Box<dyn Executor<W>>, Abort> {
    Ok(Box::new(pool::Pool::new(setup, limits, jobs)?))
}
