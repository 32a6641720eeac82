//! From source text to Rhai's syntax tree, with the changes that `docs/architecture.md` lists.

mod chain_syntax;
mod hand_names;
mod hashing;
mod optimiser;
mod outline;
mod parser;
mod scan;
mod syntax;
mod tokens;

pub(super) use chain_syntax::{ChainSyntax, LinkSyntax, Part, variable_name};
pub(super) use hand_names::{HAND_CONSTANTS, hand_constant};
pub(super) use hashing::{fix_hashing, hasher};
pub(super) use outline::{Code, Import, Receiver};
pub(super) use parser::{Known, THIS, parse, parse_literal};
pub(super) use rhai::{Variant, is_valid_function_name};
pub(super) use syntax::{Function, Parsed, visit, visit_expression};
pub(super) use tokens::{EQUALS_BY_NAME, NOT_EQUALS_BY_NAME, unmasked_message};
