//! The `sandbox` binary, tried as its users would. `SNAPSHOTS=overwrite TRYCMD=overwrite cargo test`
//! rewrites the expected messages, the API page and the output in the docs.

#[cfg(unix)]
mod pty;
mod support;

mod advice;
mod authoring;
mod backtest;
#[cfg(unix)]
mod bridges;
mod broken;
mod by_hand;
mod class_folder;
mod classic;
mod clues;
mod colours;
mod confinement;
mod docs;
mod duellist;
mod engine;
mod evolution;
mod fairness;
mod free_guesses;
mod fuel;
mod games_csv;
mod glico;
mod isolation;
mod items;
mod japanese;
mod layout;
mod letters;
mod meaning;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod programs;
mod ranked_duels;
mod repl;
mod reports_in_japanese;
mod results;
mod resuming;
mod review;
mod scripting;
mod serve;
mod solve;
mod statistics;
#[cfg(unix)]
mod terminal;
mod tournament;
mod trees;
mod tuning;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod workers;
