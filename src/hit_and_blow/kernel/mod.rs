//! Scores many codes per instruction, with the widest vectors that the processor has.
//!
//! [`sweep`] scores one guess against a list of codes. [`Tally`] scores 512 guesses at once
//! against every candidate, with each guess in one bit of a vector, and so does [`PartCounter`].

mod estimate;
mod parts;
mod planes;
mod sums;
pub(super) mod sweep;
mod tally;

pub(super) use estimate::{Estimate, Hinge};
pub(super) use parts::PartCounter;
pub(super) use planes::{Planes, Pool};
pub(super) use tally::Tally;

/// The number of guesses in a block.
const LANES: usize = 512;
