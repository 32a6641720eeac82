//! Counts the answers that each guess can get. Without the sizes, this is much quicker than a
//! [`Tally`](super::Tally).

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::super::{Code, Rules};
use super::planes::{Planes, Probe, Row};
use super::sums::{increment, lanes_by_sum, with_length};

/// Numbers of groups, the win included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MostParts {
    pub of_any: u8,
    /// Among the guesses that are secrets themselves.
    pub of_secret: u8,
}

#[derive(Default)]
pub struct PartCounter {
    /// Sorted so that secrets with the same digits are neighbours.
    codes: Vec<Code>,
    secrets: Vec<Probe>,
    /// The numbers of neighbours that have the same digits.
    runs: Vec<usize>,
}

impl PartCounter {
    /// The most groups that any guess makes of `secrets`. It stops once it has found `enough`.
    pub fn most_parts(
        &mut self,
        level: Level,
        guesses: &Planes,
        secrets: &[Code],
        enough: impl Fn(MostParts) -> bool,
    ) -> MostParts {
        dispatch!(level, simd => {
            self.set_secrets(guesses.rules, secrets);
            let mut most = MostParts::default();
            for block in guesses.blocks() {
                let parts = with_length!(guesses.rules.length(), most_in_block(simd, block, self));
                most.of_any = most.of_any.max(parts.of_any);
                most.of_secret = most.of_secret.max(parts.of_secret);
                if enough(most) {
                    break;
                }
            }
            most
        })
    }

    #[inline(always)]
    fn set_secrets(&mut self, rules: Rules, secrets: &[Code]) {
        secrets.clone_into(&mut self.codes);
        self.codes.sort_unstable_by_key(|code| code.digit_set());
        Probe::set_all(&mut self.secrets, rules, &self.codes);
        let same_digits = |a: &Code, b: &Code| a.digit_set() == b.digit_set() && !a.repeats();
        self.runs.clear();
        self.runs.extend(self.codes.chunk_by(same_digits).map(<[Code]>::len));
    }
}

#[inline(always)]
fn most_in_block<S: Simd, const LENGTH: usize, const SUMS: usize>(
    simd: S,
    block: &[Row],
    counter: &PartCounter,
) -> MostParts {
    let none = [u8x64::splat(simd, 0); SUMS];
    // By hits and blows together, then by hits. The loops over it have constant bounds, so that
    // they unroll and it stays in registers.
    let mut seen = [none; SUMS];
    let mut secrets = counter.secrets.as_slice();
    for &run in &counter.runs {
        let (same_digits, rest) = secrets.split_at(run);
        secrets = rest;
        let mut any_hits = none;
        for secret in same_digits {
            let hits = lanes_by_sum::<S, LENGTH>(simd, block, &secret.hits);
            for hit in 0..SUMS {
                any_hits[hit] |= hits[hit];
            }
        }
        let by_shared = lanes_by_sum::<S, LENGTH>(simd, block, &same_digits[0].shared);
        for shared in 0..SUMS {
            for hit in 0..SUMS {
                if hit <= shared {
                    seen[shared][hit] |= any_hits[hit] & by_shared[shared];
                }
            }
        }
    }

    let mut parts = [Row::ZERO; 7];
    let bits = const { ((LENGTH + 1) * (LENGTH + 2) / 2 + 1).ilog2() as usize + 1 };
    for (shared, by_hits) in seen.iter().enumerate() {
        for (hit, &lanes) in by_hits.iter().enumerate() {
            if hit <= shared {
                increment(simd, &mut parts[..bits], lanes);
            }
        }
    }
    MostParts {
        of_any: largest(simd, &parts[..bits], u8x64::splat(simd, u8::MAX)),
        of_secret: largest(simd, &parts[..bits], seen[LENGTH][LENGTH]),
    }
}

/// The highest value of a counter among `lanes`, or zero if there are none.
#[inline(always)]
fn largest<S: Simd>(simd: S, counter: &[Row], mut lanes: u8x64<S>) -> u8 {
    let mut largest = 0;
    for row in counter.iter().rev() {
        let with_bit = lanes & row.load(simd);
        let any = with_bit.simd_ne(0).any_true();
        largest = largest << 1 | u8::from(any);
        lanes = with_bit | (lanes & u8::from(any).wrapping_sub(1));
    }
    largest
}
