//! Hit & Blow: its rules, codes, sets of codes and positions.

mod code;
mod code_set;
mod criterion;
mod position;
mod rules;
mod score;

pub use code::{Code, CodeError};
pub use code_set::CodeSet;
pub(crate) use position::{Position, Turn};
pub use rules::{Rules, RulesError};
pub use score::{Score, ScoreError};
