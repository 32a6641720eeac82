//! Games with a person in them, with no input or output.
//!
//! Each game is a [`GameSession`]. The same seed and the same lines always give the same game, so a
//! front end can either keep a session or rebuild it for each request.

mod adviser;
mod conflict;
mod defence;
mod duel;
mod hint;
mod holder;
mod janken;
pub(crate) mod read;
mod replay;
mod review;
mod sentence;
mod session;

pub(crate) use adviser::{Adviser, AdviserInput};
pub(crate) use conflict::{Correction, Suspect, WrongFact, suspects, wrong_facts};
pub(crate) use defence::Defence;
pub(crate) use duel::DuelSession;
pub(crate) use hint::{Detour, GuessHint, ItemHint, Reason, guess_hints, item_hints};
pub(crate) use holder::Holder;
pub(crate) use janken::JankenSession;
pub(crate) use read::Note;
pub(crate) use replay::{guess_in, hand_in};
pub(crate) use review::{GuessFigures, ReviewedGuess};
pub(crate) use sentence::sentence;
pub(crate) use session::GameSession;
