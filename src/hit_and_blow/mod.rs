//! Hit & Blow: rules, codes, sets of codes, and the search for good guesses.

mod code;
mod code_set;
mod criterion;
mod hash;
mod kernel;
mod position;
mod ranking;
mod revision;
mod rules;
mod score;
mod search;
mod sheet;
mod symmetry;
#[cfg(test)]
mod tests;
mod view;

pub use code::{Code, CodeError};
pub use code_set::CodeSet;
pub(crate) use criterion::Criterion;
pub(crate) use position::{Position, Turn};
pub use rules::{Rules, RulesError};
pub use score::{Score, ScoreError};
pub(crate) use search::{MAX_SOLVE_CODES, SearchProgress, Solution, Tree, solve};
pub(crate) use sheet::{NAMED_RULES, RuleSheet, as_sheet, named_rules};
pub(crate) use view::{Rival, View};
