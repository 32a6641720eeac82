//! Turns Rhai's syntax tree into closures, and runs them. Values and the standard library stay
//! Rhai's, and a stock engine is the oracle in the tests.

// Each group uses only the groups below it.
mod callback;
mod top_level;

mod calls;
mod chains;
mod expressions;
mod loops;
mod operators;
mod statements;
mod switch;

mod compiler;

mod arithmetic;
mod host_paths;
mod indexing;
mod invoke;
mod methods;
mod operand;
mod paths;
mod prepared;
mod shortcuts;
mod walk;

mod link;
mod natives;
mod program;
mod slot;
mod usage;
mod value;

pub(super) use arithmetic::{equal, lacks};
pub(super) use callback::{Callback, call_player};
pub(super) use natives::{Guard, Guards, Library};
pub(super) use program::Program;
pub(super) use top_level::TopLevel;
