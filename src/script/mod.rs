//! The script host: loading, limits, diagnostics, the API and the REPL's evaluator. No other
//! module names `rhai`.

mod account;
mod api;
mod body;
mod console;
mod diagnostic;
mod engine;
mod entrance;
mod explain;
mod heap;
pub(crate) mod heartbeat;
mod limits;
mod lint;
mod literal;
mod loaded;
mod loader;
mod meter;
mod moves;
mod parse;
mod rng;
mod role;
mod seat;
mod session;
mod show;
mod source;
mod state;
mod surroundings;
mod variables;

pub(crate) use account::{SeatConfig, in_script};
pub(crate) use api::manual;
pub(crate) use console::{Abort, Console, Halt, NoConsole};
pub(crate) use diagnostic::Diagnostic;
pub use heap::Allocator;
pub(crate) use limits::Limits;
pub(crate) use loaded::{Metadata, Script};
pub(crate) use rng::Stream;
pub(crate) use role::Role;
pub(crate) use seat::{Seat, leaked_bytes};
pub(crate) use session::{AnyPosition, Session};
pub(crate) use source::{File, Imports};

type Fallible<T> = Result<T, Box<rhai::EvalAltResult>>;
