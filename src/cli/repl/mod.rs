//! The REPL: the shell's commands without `sandbox`, and Rhai.

// Each file uses only those below it.
mod evaluate;

mod entry;
mod input;

mod editor;

mod completion;

mod command_line;
mod workbench;

pub(super) use evaluate::run;
