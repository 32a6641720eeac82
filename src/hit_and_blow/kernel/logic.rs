//! Functions of three bits. AVX-512 does any of them in one instruction, but the compiler splits
//! them up when it is left to itself, which makes a tally half as slow again.

use fearless_simd::{prelude::*, u8x64};

/// Defines a function by an expression that serves for both vectors and truth tables.
macro_rules! bit_function {
    ($(#[$doc:meta])* $name:ident = |$a:ident, $b:ident, $c:ident| $body:expr) => {
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name<S: Simd>($a: u8x64<S>, $b: u8x64<S>, $c: u8x64<S>) -> u8x64<S> {
            #[cfg(target_arch = "x86_64")]
            if let Some(avx512) = $a.simd.level().as_avx512() {
                use std::arch::x86_64::{__m512i, _mm512_ternarylogic_epi64};
                const TABLE: i32 = {
                    // The arguments as truth tables. A function of these is its own table.
                    let ($a, $b, $c) = (0xf0, 0xcc, 0xaa);
                    $body & 0xff
                };
                fearless_simd::kernel!(
                    #[inline(always)]
                    fn apply(_avx512: Avx512, a: __m512i, b: __m512i, c: __m512i) -> __m512i {
                        _mm512_ternarylogic_epi64::<TABLE>(a, b, c)
                    }
                );
                let native = |vector: u8x64<S>| u8x64::load_array(avx512, vector.to_array()).into();
                let result = u8x64::simd_from(avx512, apply(avx512, native($a), native($b), native($c)));
                return u8x64::load_array($a.simd, result.to_array());
            }
            $body
        }
    };
}

bit_function! {
    /// The low bit of the sum of three bits.
    odd = |a, b, c| a ^ b ^ c
}

bit_function! {
    /// The high bit of the sum of three bits.
    majority = |a, b, c| (a & b) | (c & (a | b))
}

bit_function! {
    /// A bit after adding one where `first` and `second` are both set.
    flipped_by_both = |bit, first, second| bit ^ (first & second)
}

bit_function! {
    /// Whether a bit went from one to zero in either of two steps, and so carried.
    carried = |before, between, after| (before & !between) | (between & !after)
}
