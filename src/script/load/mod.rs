//! From a script's files to functions that are ready to be called.

mod engine;
pub(super) mod lint;
pub(super) mod literal;
pub(super) mod loader;
pub(super) mod script;
