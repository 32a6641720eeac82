//! Where scripts run: in child processes that a parent watches, so that a crash or a hang is
//! blamed on the script that caused it and harms nothing else.

mod child;
mod os;
mod pool;
mod protocol;
mod watch;

pub(crate) use child::{ChildKind, run_as_child, serve};
pub(crate) use os::{catch_interrupts, forward_signals, raise_postponed_signal};
pub(crate) use pool::{Pool, TaskSource};
pub(crate) use protocol::Work;
pub(crate) use watch::Watched;
