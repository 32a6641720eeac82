//! Codes turned on their side: one bit for each code, one row for each fact about it.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::super::code::MAX_LENGTH;
use super::super::{Code, Rules};
use super::LANES;

/// 64 bytes, as they are kept in memory.
///
/// As a row of a block, lane `i` is bit `i / 64` of byte `i % 64`. So one bit of every byte
/// gives 64 neighbouring lanes, and rows turn into a byte per lane by shifts alone.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [u8; 64]);

impl Row {
    pub const ZERO: Row = Row([0; 64]);

    pub fn of_lanes(is_set: impl Fn(usize) -> bool) -> Row {
        let byte = |at| (0..8).map(|bit| u8::from(is_set(64 * bit + at)) << bit).sum();
        Row(std::array::from_fn(byte))
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vector: u8x64<S>) {
        vector.store_array(&mut self.0);
    }
}

/// The row of the codes that have `digit` at `place`.
#[inline(always)]
pub(super) fn place_row(rules: Rules, place: usize, digit: u8) -> usize {
    usize::from(rules.symbol_limit()) * place + usize::from(digit)
}

/// The row of the codes that hold `digit` more than `times` times. It is the same under the rules
/// for secrets and for guesses, and secrets that repeat no digit need only the first such rows.
#[inline(always)]
pub(super) fn digit_row(rules: Rules, times: usize, digit: u8) -> usize {
    place_row(rules, rules.length() + times, digit)
}

fn most_repeats(rules: Rules) -> usize {
    if rules.duplicates() { rules.length() } else { 1 }
}

pub(super) fn rows_per_block(rules: Rules) -> usize {
    digit_row(rules, most_repeats(rules), 0)
}

/// The rows to add up for one secret: its hits, and its hits and blows together.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub hits: [u16; MAX_LENGTH],
    pub shared: [u16; MAX_LENGTH],
}

impl Probe {
    const NONE: Probe = Probe { hits: [0; MAX_LENGTH], shared: [0; MAX_LENGTH] };

    #[inline(always)]
    pub fn new(rules: Rules, secret: Code) -> Probe {
        let mut probe = Probe::NONE;
        probe.set(rules, secret);
        probe
    }

    /// Each is written where it stays, since a copy just after the small stores would stall.
    #[inline(always)]
    pub fn set_all(probes: &mut Vec<Probe>, rules: Rules, secrets: &[Code]) {
        probes.resize(secrets.len(), Probe::NONE);
        for (probe, &secret) in probes.iter_mut().zip(secrets) {
            probe.set(rules, secret);
        }
    }

    #[inline(always)]
    fn set(&mut self, rules: Rules, secret: Code) {
        // Four bits for each digit.
        let mut seen = 0u64;
        for (place, digit) in secret.digits().enumerate() {
            let times = (seen >> (4 * digit) & 0xf) as usize;
            self.hits[place] = place_row(rules, place, digit) as u16;
            self.shared[place] = digit_row(rules, times, digit) as u16;
            seen += 1 << (4 * digit);
        }
    }
}

/// The blocks of a list of codes that is scanned often enough to keep them.
pub struct Planes {
    pub(super) rules: Rules,
    rows: Vec<Row>,
}

impl Planes {
    pub fn new(rules: Rules, codes: &[Code]) -> Planes {
        let height = rows_per_block(rules);
        let mut rows = vec![Row::ZERO; height * codes.len().div_ceil(LANES)];
        for (block, codes) in rows.chunks_mut(height).zip(codes.chunks(LANES)) {
            dispatch!(Level::new(), simd => fill_block(simd, rules, codes, block));
        }
        Planes { rules, rows }
    }

    pub(super) fn block(&self, index: usize) -> &[Row] {
        let height = rows_per_block(self.rules);
        &self.rows[index * height..][..height]
    }

    /// Whether there is a row for everything that a [`Probe`] of `code` asks for.
    pub(super) fn can_score(&self, code: Code) -> bool {
        code.len() == self.rules.length()
            && code.digit_set().ilog2() < self.rules.symbol_limit().into()
            && (self.rules.duplicates() || !code.repeats())
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunks_exact(rows_per_block(self.rules))
    }
}

/// Legal guesses to scan. Without planes, each block is built when its turn comes.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub codes: &'a [Code],
    pub planes: Option<&'a Planes>,
}

impl<'a> Pool<'a> {
    pub fn of(codes: &'a [Code]) -> Pool<'a> {
        Pool { codes, planes: None }
    }

    pub fn blocks(self) -> usize {
        self.codes.len().div_ceil(LANES)
    }

    /// The guesses of one block, by lane.
    pub fn block(self, index: usize) -> &'a [Code] {
        let rest = &self.codes[index * LANES..];
        &rest[..rest.len().min(LANES)]
    }
}

/// Lanes past the last code have no digits.
#[inline(always)]
pub(super) fn fill_block<S: Simd>(simd: S, rules: Rules, codes: &[Code], block: &mut [Row]) {
    let length = rules.length();
    let mut column = [u8::MAX; LANES];
    for place in 0..length {
        for (digit, code) in column.iter_mut().zip(codes) {
            *digit = code.at(place);
        }
        for digit in 0..rules.symbol_limit() {
            let mut row = u8x64::splat(simd, 0);
            for (bit, digits) in column.as_chunks::<64>().0.iter().enumerate() {
                let matches = u8x64::load_array_ref(simd, digits).simd_eq(digit);
                row = matches.select(row | 1 << bit, row);
            }
            block[place_row(rules, place, digit)].store(row);
        }
    }
    for digit in 0..rules.symbol_limit() {
        let mut more_than = [u8x64::splat(simd, 0); MAX_LENGTH];
        for place in 0..length {
            let here = block[place_row(rules, place, digit)].load(simd);
            for times in (1..most_repeats(rules)).rev() {
                more_than[times] |= more_than[times - 1] & here;
            }
            more_than[0] |= here;
        }
        for (times, &row) in more_than[..most_repeats(rules)].iter().enumerate() {
            block[digit_row(rules, times, digit)].store(row);
        }
    }
}
