//! Where scripts run: apart from their parent, so that a crash is blamed on the script that caused
//! it and harms nothing else.

// Each alternative has its own `executor`, and its own way to `serve` one.
#[cfg(target_family = "wasm")]
mod instances;
#[cfg(not(target_family = "wasm"))]
mod processes;

mod job;
mod queue;

mod death;
mod executor;
mod protocol;

pub(crate) use executor::{Executor, TaskSource, Work};
#[cfg(target_family = "wasm")]
pub(crate) use instances::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use processes::*;
