//! What to play: many games, tournaments, comparisons and checks, and what their results mean.
//!
//! A front end fills in a [`ContestRequest`], and hands it to [`Contest`], [`tune`] or [`check`].

// Each group uses only the groups below it.
mod entry_check;
mod head_to_head;
mod tune;

mod schedule;

mod saved_pairing;

mod backtest;
mod check;
mod contest;

mod decision_tree;
mod failed_game;
mod repeat;

mod admission;
mod comparison;
mod request;
mod standings;

mod evolution;

mod observer;
mod results_file;
mod samples;
mod shard;
mod time_used;

mod results;
mod roster;
mod settings;

mod formats;

mod tasks;

mod options;

mod game;
mod seats;
mod statistics;

pub(crate) use backtest::{Backtest, Tally};
pub(crate) use check::{Checked, check};
pub(crate) use comparison::{Comparison, Verdict, Weakness};
pub(crate) use contest::Contest;
pub(crate) use decision_tree::{DecisionTree, Divergence, Node};
pub(crate) use entry_check::check_entry;
pub(crate) use evolution::Evolution;
pub(crate) use failed_game::{FailedGame, Rerun};
pub(crate) use formats::{Figure, Labels, Opposition};
pub(crate) use game::{Game, Measure};
pub(crate) use head_to_head::HeadToHead;
pub(crate) use observer::{GameLog, LoggedGame, Observer, Progress};
pub(crate) use options::{FieldKind, OptionField, OptionScope, Options};
pub(crate) use repeat::{Distribution, DuelSeries, Secrets, repeat, repeat_duel};
pub(crate) use request::{ContestRequest, RunOptions};
pub(crate) use results::Forfeits;
pub(crate) use results_file::{RESULTS_START, ResultsFile, merge};
pub(crate) use roster::Failure;
pub(crate) use saved_pairing::SavedPairing;
pub(crate) use seats::{Seats, Streams};
pub(crate) use shard::Shard;
pub(crate) use standings::{Standings, StandingsRow};
pub(crate) use statistics::{Estimate, SIGN_TEST_SAMPLES};
pub(crate) use tasks::{Played, Setup, TaskRunner, inspect, never_found};
pub(crate) use tune::{SavedTrials, Trial, TuneRequest, Tuning, tune};
