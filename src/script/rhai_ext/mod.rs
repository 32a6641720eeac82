//! The changes made to Rhai. No other folder uses its `internals` feature.

pub(super) mod entry_points;
pub(super) mod file_env;
pub(super) mod function_hook;
pub(super) mod parse;
mod scan;
pub(super) mod variables;

/// Makes the names of closures, and so messages, the same in every run.
pub(in crate::script) fn fix_hashing() {
    // This fails only if the seed is already set.
    let _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4]));
}
