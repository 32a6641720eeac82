//! Rhai seeds its hashes at random, and names closures by their hash.

/// Makes the names of closures, and so messages, the same in every run. It must come before the
/// first use of Rhai.
pub(in crate::script) fn fix_hashing() {
    // This fails only if the seed is already set.
    let _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4]));
}
