//! Hit & Blow and janken, as played by the `sandbox` program.

mod hit_and_blow;
mod janken;

pub use janken::{Hand, HandError};
