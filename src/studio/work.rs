//! Every kind of work that a worker can be started for.

use std::io;

use super::game::GameWork;
use super::repl::ReplWork;
use crate::arena::TaskRunner;
use crate::worker::{self, Work};

pub(crate) fn serve_work(name: &str) -> io::Result<()> {
    match name {
        _ if name == TaskRunner::name() => worker::serve::<TaskRunner>(),
        _ if name == GameWork::name() => worker::serve::<GameWork>(),
        _ if name == ReplWork::name() => worker::serve::<ReplWork>(),
        _ => Err(io::ErrorKind::InvalidInput.into()),
    }
}
