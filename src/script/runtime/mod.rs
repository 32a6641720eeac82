//! What a running script may use, and the counting of what it has used.

pub(super) mod costs;
pub(super) mod heap;
pub(crate) mod heartbeat;
pub(super) mod meter;
pub(super) mod rng;
pub(super) mod running;
pub(super) mod state;
mod tables;
