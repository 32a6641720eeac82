//! What differs between operating systems. `unix` and `windows` export the same names.

mod common;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use common::{ABORT_STATUS, Ending, Received, Typing};
#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;
