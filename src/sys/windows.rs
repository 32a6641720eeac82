//! Windows.

mod process;
mod shell;
mod signals;
mod terminal;

pub(crate) use process::*;
pub(crate) use shell::*;
pub(crate) use signals::*;
pub(crate) use terminal::*;

/// Called once, as the program starts.
pub(crate) fn initialise() {
    // The first call notes which file is running. Its error matters only when a child is started.
    let _ = super::common::unchanged_program();
    terminal::enable_escape_sequences();
}
