//! Janken (rock-paper-scissors): hands, histories and matches.

mod hand;
mod history;
mod position;
pub(crate) mod predict;

pub use hand::{Hand, HandError};
pub(crate) use history::History;
pub(crate) use position::{Match, Player, Position};
