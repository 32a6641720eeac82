//! The script host. No other module names `rhai`.

// Each group uses only the groups below it.
mod definitions;
mod moves;
mod seat;
mod session;
mod slips;

mod load;

mod errors;

mod api;

mod compile;

mod parse;

mod runtime;

mod console;
mod diagnostic;
mod failed_state;
mod limits;
mod role;
mod source;
mod table;

pub(crate) use api::manual;
pub(crate) use console::{Abort, Console, Halt, NoConsole};
pub(crate) use diagnostic::{Diagnostic, Location};
pub(crate) use errors::profile::Profile;
pub(crate) use limits::Limits;
pub(crate) use load::parameters::{read_parameters, split_at_outer_commas, unknown_parameter};
pub(crate) use load::script::{Metadata, Script};
pub(crate) use role::Role;
pub use runtime::heap::Allocator;
pub(crate) use runtime::heartbeat;
pub(crate) use runtime::rng::Stream;
pub(crate) use runtime::running::{SeatConfig, in_script};
pub(crate) use seat::{Seat, leaked_bytes};
pub(crate) use session::{AnyPosition, Session};
pub(crate) use source::{File, Imports};

type Fallible<T> = Result<T, Box<rhai::EvalAltResult>>;

/// The host's functions fail with a message, which `catch` hands to a script as English text.
impl From<crate::messages::Message> for Box<rhai::EvalAltResult> {
    #[cold]
    fn from(message: crate::messages::Message) -> Self {
        rhai::EvalAltResult::ErrorRuntime(rhai::Dynamic::from(message), rhai::Position::NONE).into()
    }
}

#[cfg(test)]
mod tests;
