//! The rules of Hit & Blow and janken, as the `sandbox` program plays them.
//!
//! ```
//! use strategy_sandbox::Rules;
//!
//! let rules = Rules::BULLS_AND_COWS;
//! let (guess, secret) = (rules.parse_code("7986")?, rules.parse_code("1234")?);
//! let candidates = rules.codes().narrow(guess, guess.score(secret));
//! assert_eq!(candidates.len(), 360);
//! # Ok::<(), strategy_sandbox::CodeError>(())
//! ```

// A browser leaves unused what only the others need, and its `PathText` needs no conversion.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, clippy::useless_conversion))]

// Each module uses only those below it.
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(target_family = "wasm")]
mod wasm;

#[cfg(not(target_family = "wasm"))]
mod web;

#[cfg(not(target_family = "wasm"))]
mod class;

mod studio;

mod report;

mod play;

mod arena;

mod worker;

mod strategy;

mod script;

mod sys;

mod files;
mod folding;
mod hit_and_blow;
mod interrupt;
mod janken;
mod keys;
mod lock;
mod text;

mod messages;

pub use hit_and_blow::{Code, CodeError, CodeSet, Rules, RulesError, Score, ScoreError};
pub use janken::{Hand, HandError};

/// The binary's way in. Not part of the library's interface.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod __binary {
    pub use crate::cli::main;
    pub use crate::script::Allocator;
}
