//! From Rhai's errors to messages that say what to do.

pub(super) mod explain;
