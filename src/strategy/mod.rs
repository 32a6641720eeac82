//! From a name to a player: files, built-in copies, parameters and `exec:` programs.

pub(crate) mod book;
mod duellist;
mod files;
mod name;
mod player;
mod process;
mod program;

pub(crate) use duellist::Duellist;
pub(crate) use files::{Folder, built_in_names, is_script, read_again};
pub(crate) use name::{Finder, Kind, Strategy, distinguish};
pub(crate) use player::{Defender, Fault, Loaded, Player, forbidden_import};
pub(crate) use process::kill_programs;
