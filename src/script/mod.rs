//! The script host: loading, limits, diagnostics, the API and the REPL's evaluator. No other
//! module names `rhai`.

mod account;
mod api;
mod body;
mod chance;
mod console;
mod diagnostic;
mod engine;
mod entrance;
mod explain;
mod heap;
mod limits;
mod lint;
mod literal;
mod loaded;
mod loader;
mod meter;
mod moves;
mod parse;
pub(crate) mod pulse;
mod seat;
mod session;
mod show;
mod source;
mod stage;
mod state;
mod surroundings;
mod variables;

pub(crate) use account::{Seating, in_script};
pub(crate) use api::manual;
pub(crate) use chance::Stream;
pub(crate) use console::{Abort, Console, Halt, Silence};
pub(crate) use diagnostic::Diagnostic;
pub use heap::Allocator;
pub(crate) use limits::Limits;
pub(crate) use loaded::{Facts, Script};
pub(crate) use seat::{Seat, leaked_bytes};
pub(crate) use session::{AnyPosition, Session};
pub(crate) use source::{File, Imports};
pub(crate) use stage::Stage;

type Fallible<T> = Result<T, Box<rhai::EvalAltResult>>;
