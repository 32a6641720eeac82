//! Where scripts run: in child processes that a parent watches, so that a crash or a hang is
//! blamed on the script that caused it and harms nothing else.

// Each file uses only those below it.
mod pool;

mod queue;
mod serve;
mod watched;

mod child;
mod death;

mod protocol;
mod shared_memory;
mod watchdog;

pub(crate) use child::{ChildKind, run_as_child};
pub(crate) use pool::Pool;
pub(crate) use protocol::Work;
pub(crate) use queue::TaskSource;
pub(crate) use serve::serve;
pub(crate) use shared_memory::UnreadInput;
pub(crate) use watched::Watched;
