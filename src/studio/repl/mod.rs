//! The REPL of the pages.
//!
//! No session is kept. A request holds the earlier entries, and a worker runs them again in silence,
//! over the script as it is now.

// Each file uses only those below it.
mod request;

mod failure;
mod work;

pub(super) use self::failure::ScriptFailure;
pub(super) use self::request::ReplRequest;
pub(super) use self::work::ReplWork;
