//! What to play: many games, tournaments, comparisons and checks, and what their results mean.

mod backtest;
mod check;
mod compare;
mod entry;
mod ledger;
mod move_cache;
mod referee;
mod repeat;
mod results_file;
mod settings;
mod setup;
mod standings;
mod statistics;
mod tournament;

pub(crate) use backtest::Backtest;
pub(crate) use check::{Checked, check};
pub(crate) use compare::{Comparison, Verdict, Weakness};
pub(crate) use entry::{Entry, inspect};
pub(crate) use ledger::{Failure, Ledger, Shard};
pub(crate) use referee::{GuessGame, TaskRunner};
pub(crate) use repeat::{Distribution, Secrets, repeat};
pub(crate) use results_file::{RESULTS_START, ResultsFile, merge};
pub(crate) use settings::{Format, Game, Settings};
pub(crate) use setup::{Seats, Setup, never_found};
pub(crate) use standings::{Detail, Row, Standings};
pub(crate) use statistics::Estimate;
pub(crate) use tournament::play;

use crate::script::Console;

/// Hears a batch's prints and progress.
pub(crate) trait Monitor: Console {
    fn progress(&self, done: u64, total: u64);
}
