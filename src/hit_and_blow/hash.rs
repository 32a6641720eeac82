//! A hash for fingerprints that are sums, and so ignore order.

/// Output number `index` of SplitMix64.
#[inline(always)]
pub(super) const fn scramble(index: u64) -> u64 {
    // Any seed but zero will do. With zero, doubling an index often just doubles the output.
    const SEED: u64 = 0x243f_6a88_85a3_08d3;
    let mut word = index.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(SEED);
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
