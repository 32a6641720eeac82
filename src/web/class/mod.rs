//! A contest among students: its store, its leaderboard, and what a teacher takes from it.

mod export;
mod overview;
mod updater;

mod state;

mod leaderboard;
mod store;

pub(super) mod roster;

pub(super) use export::Export;
pub(super) use leaderboard::Leaderboard;
pub(super) use overview::{Overview, now_in_milliseconds, submissions};
pub(super) use state::Class;
pub(super) use store::{Problem, Settings, Store, Student};
pub(super) use updater::keep_leaderboard;
