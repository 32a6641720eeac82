//! From a script's files to functions that are ready to be called.

mod engine;
mod lint;
pub(super) mod literal;
pub(super) mod loader;
mod parameters;
pub(super) mod script;
