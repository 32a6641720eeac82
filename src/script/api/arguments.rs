//! Reading the indices and counts that host functions take.

use crate::messages::{Message, message};
use crate::script::Fallible;

pub(in crate::script) fn out_of_range(index: i64, length: usize) -> Message {
    message!("script-out-of-range", index, length)
}

/// The item at `index`, which counts from the end if it is negative.
pub(super) fn item<T>(
    index: i64,
    length: usize,
    get: impl FnOnce(usize) -> Option<T>,
) -> Fallible<T> {
    let from_start = if index < 0 { index + length as i64 } else { index };
    usize::try_from(from_start).ok().and_then(get).ok_or_else(|| out_of_range(index, length).into())
}

/// An argument that says how many. In a browser, a `usize` has 32 bits.
pub(super) fn amount(number: i64) -> Fallible<usize> {
    let count = u64::try_from(number).map_err(|_| message!("script-negative-count", number))?;
    Ok(usize::try_from(count).unwrap_or(usize::MAX))
}
