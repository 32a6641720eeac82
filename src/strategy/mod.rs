//! From a name to a player: files, built-in copies, parameters and `exec:` programs.

pub(crate) mod book;
mod built_in;
mod comments;
mod copies;
mod definition;
mod duellist;
mod files;
mod finder;
mod folder;
mod guesser;
mod imports;
mod loaded_strategy;
mod parameters;
mod player;
mod process;
mod program;
pub(crate) mod texts;

pub(crate) use comments::with_comments;
pub(crate) use copies::{Copies, built_in_by_hash, find_copies};
pub(crate) use definition::{BUILT_IN_ORIGIN, Kind, Strategy, distinguish};
pub(crate) use duellist::Duellist;
pub(crate) use files::{built_in_names, is_script, read_again};
pub(crate) use finder::{Finder, Found};
pub(crate) use folder::Skipped;
pub(crate) use guesser::Guesser;
pub(crate) use imports::{Folder, source_for_copy};
pub(crate) use loaded_strategy::LoadedStrategy;
pub(crate) use parameters::{Parameters, split_at_outer_commas};
pub(crate) use player::{Defender, Fault, Loaded, Player, forbidden_import};
pub(crate) use process::kill_programs;
