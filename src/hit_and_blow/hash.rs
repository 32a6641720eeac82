//! A hash for fingerprints that are sums, and so ignore order.

/// Spreads each bit of `word` over the whole result, as the last step of SplitMix64 does.
/// Only zero gives zero.
#[inline(always)]
pub(super) const fn scramble(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
