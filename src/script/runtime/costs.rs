//! The remembered answers of the closures that `best_guess` takes as criteria.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

/// For each list of sizes, a closure's cost and the fuel that computing it took.
type Answers = FxHashMap<Box<[u32]>, (f64, u64)>;

/// What a script's closures have answered. The same lists of sizes come up in position after
/// position. A remembered answer is charged in full, so the memory never changes a verdict.
#[derive(Default)]
pub(in crate::script) struct Costs(pub RefCell<FxHashMap<String, Answers>>);
