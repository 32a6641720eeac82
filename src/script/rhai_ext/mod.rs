//! The changes made to Rhai, each listed with its reason in `docs/architecture.md`. No other folder
//! uses the crate's `internals` feature.

mod entry_points;
mod file_env;
mod function_hook;
mod hand_names;
mod hashing;
mod link;
mod loans;
mod natives;
mod outline;
mod parse;
mod scan;
mod syntax;
mod tokens;
mod top_level;
mod variables;

pub(super) use entry_points::EntryPoints;
pub(super) use file_env::FileEnvs;
pub(super) use function_hook::register_function_hook;
pub(super) use hand_names::{HAND_CONSTANTS, hand_constant};
pub(super) use hashing::fix_hashing;
pub(super) use link::{LinkedFile, Linker};
pub(super) use natives::{Guard, Guards, has_function, native_functions};
pub(super) use outline::{Code, Import, Receiver};
pub(super) use parse::{Known, THIS, parse, parse_literal};
pub(super) use rhai::{Variant, is_valid_function_name};
pub(super) use syntax::{Function, Parsed};
pub(super) use tokens::{EQUALS_BY_NAME, NOT_EQUALS_BY_NAME, unmasked_message};
pub(super) use top_level::TopLevel;
pub(super) use variables::register_variable_resolver;
