//! Counts, for each of 512 guesses at once, how many secrets give each answer.

use fearless_simd::{Level, Simd, SimdBase, dispatch, u8x64};

use super::super::code::MAX_LENGTH;
use super::super::{Code, Rules, Score};
use super::LANES;
use super::logic::{carried, flipped_by_both, majority, odd};
use super::planes::{Pool, Probe, Row, fill_block, rows_per_block};
use super::sums::{increment, lanes_by_sum, spread, with_length};

/// Secrets are added to the counters this many at a time.
const BATCH: usize = 8;

/// For each number and each secret of a batch, the lanes that have exactly that many hits, or
/// hits and blows.
struct Batch {
    hits: [[Row; BATCH]; MAX_LENGTH + 1],
    shared: [[Row; BATCH]; MAX_LENGTH + 1],
}

/// The answers with one number of hits and blows together.
struct SameShared {
    shared: usize,
    /// The hits of each, and its place among all answers.
    answers: Vec<(usize, usize)>,
}

/// A byte for each lane.
pub(super) type LaneBytes = [Row; LANES / 64];

/// The sizes of the groups into which each guess of a block divides some secrets.
pub struct Tally {
    pub(super) level: Level,
    rules: Rules,
    /// Every answer that can occur.
    by_shared: Vec<SameShared>,
    secrets: Vec<Probe>,
    batch: Box<Batch>,
    /// For each answer, a binary counter with one row for each bit.
    counters: Vec<Row>,
    /// For each answer, the low and the high byte of the size of its group.
    low: Vec<LaneBytes>,
    high: Vec<LaneBytes>,
    /// The top eight bits of each size, where a size may need more than a byte.
    coarse: Vec<LaneBytes>,
    /// Room for a block of a pool that has no planes.
    spare_block: Vec<Row>,
}

impl Tally {
    /// The most secrets that can be counted.
    pub const MAX_SECRETS: usize = u16::MAX as usize;

    pub fn new(rules: Rules) -> Tally {
        Tally::with_level(rules, Level::new())
    }

    pub fn with_level(rules: Rules, level: Level) -> Tally {
        let scores: Vec<Score> = rules.scores().collect();
        let same_shared = |shared| {
            let answers = scores.iter().enumerate().filter(|(_, score)| score.shared() == shared);
            SameShared {
                shared,
                answers: answers.map(|(index, score)| (score.hit(), index)).collect(),
            }
        };
        Tally {
            level,
            rules,
            secrets: Vec::new(),
            batch: Box::new(Batch { hits: [[Row::ZERO; _]; _], shared: [[Row::ZERO; _]; _] }),
            counters: Vec::new(),
            low: vec![[Row::ZERO; _]; scores.len()],
            high: Vec::new(),
            coarse: Vec::new(),
            spare_block: Vec::new(),
            by_shared: (0..=rules.length()).map(same_shared).collect(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of answers that can occur.
    pub fn answers(&self) -> usize {
        self.low.len()
    }

    /// The number of secrets.
    pub fn secrets(&self) -> usize {
        self.secrets.len()
    }

    /// Chooses the secrets for the counts that follow.
    pub fn set_secrets(&mut self, secrets: &[Code]) {
        debug_assert!(secrets.len() <= Tally::MAX_SECRETS);
        Probe::set_all(&mut self.secrets, self.rules, secrets);
        if self.is_wide() {
            self.high.resize(self.low.len(), [Row::ZERO; _]);
            self.coarse.resize(self.low.len(), [Row::ZERO; _]);
        }
    }

    /// Counts the answers to the guesses in one block of the pool.
    pub fn count(&mut self, pool: Pool<'_>, index: usize) {
        let guesses = pool.block(index);
        let mut spare = std::mem::take(&mut self.spare_block);
        let block = match pool.planes {
            Some(planes) => planes.block(index),
            None => {
                spare.resize(rows_per_block(self.rules), Row::ZERO);
                dispatch!(self.level, simd => fill_block(simd, self.rules, guesses, &mut spare));
                &spare
            }
        };
        self.count_rows(block);
        self.spare_block = spare;
    }

    pub(super) fn count_rows(&mut self, block: &[Row]) {
        dispatch!(self.level, simd => self.count_block(simd, block));
    }

    /// The sizes for one guess, by answer, with zeros left in and the win last.
    #[inline]
    pub fn sizes(&self, lane: usize) -> impl Iterator<Item = u32> + Clone {
        let byte = move |bytes: &LaneBytes| u32::from(bytes[lane / 64 % 8].0[lane % 64]);
        let high = if self.is_wide() { self.high.as_slice() } else { &[] };
        let sizes = self.low.iter().enumerate();
        sizes.map(move |(answer, low)| byte(low) | high.get(answer).map_or(0, byte) << 8)
    }

    /// The wrapping sum of `by_size[size]` over the sizes for one guess.
    #[inline]
    pub fn sum(&self, lane: usize, by_size: &[u64]) -> u64 {
        let byte = |bytes: &LaneBytes| usize::from(bytes[lane / 64 % 8].0[lane % 64]);
        if self.is_wide() {
            let sizes =
                self.low.iter().zip(&self.high).map(|(low, high)| byte(low) | byte(high) << 8);
            sizes.fold(0, |sum, size| sum.wrapping_add(by_size[size]))
        } else {
            self.low.iter().fold(0, |sum, low| sum.wrapping_add(by_size[byte(low)]))
        }
    }

    /// Whether the guess is one of the secrets.
    #[inline]
    pub fn can_win(&self, lane: usize) -> bool {
        self.wins()[lane / 64].0[lane % 64] > 0
    }

    /// One for each guess that is among the secrets, and zero for the others.
    #[inline(always)]
    pub(super) fn wins(&self) -> &LaneBytes {
        &self.low[self.low.len() - 1]
    }

    /// For each answer, the sizes divided by [`Tally::coarse_step`].
    #[inline(always)]
    pub(super) fn coarse_sizes(&self) -> &[LaneBytes] {
        if self.is_wide() { &self.coarse } else { &self.low }
    }

    /// The least power of two that brings every size within a byte.
    pub(super) fn coarse_step(&self) -> usize {
        (self.secrets.len() / 256 + 1).next_power_of_two()
    }

    /// Whether a size may need more than a byte.
    fn is_wide(&self) -> bool {
        self.secrets.len() > usize::from(u8::MAX)
    }

    #[inline(always)]
    fn count_block<S: Simd>(&mut self, simd: S, block: &[Row]) {
        let bits = (self.secrets.len().max(BATCH).ilog2() + 1) as usize;
        self.counters.clear();
        self.counters.resize(bits * self.low.len(), Row::ZERO);
        let (counters, batch) = (self.counters.as_mut_slice(), &mut *self.batch);
        for (number, secrets) in self.secrets.chunks(BATCH).enumerate() {
            // No carry goes beyond the bits of the number of secrets so far.
            let used_bits = bits.min(((number + 1) * BATCH).ilog2() as usize + 1);
            with_length!(self.rules.length(), answer(simd, block, secrets, batch));
            for SameShared { shared, answers } in &self.by_shared {
                let shared = load_all(simd, &batch.shared[*shared]);
                for &(hits, answer) in answers {
                    let counter = &mut counters[answer * bits..][..used_bits];
                    add_batch(simd, &batch.hits[hits], &shared, counter);
                }
            }
        }
        for (answer, counter) in self.counters.chunks_exact(bits).enumerate() {
            // With a constant number of rows, the work on the missing ones is compiled away.
            match counter {
                [_, _, _, _] => store_all(&mut self.low[answer], &spread(simd, &counter[..4])),
                _ => store_all(&mut self.low[answer], &spread(simd, counter)),
            }
            if bits > 8 {
                store_all(&mut self.high[answer], &spread(simd, &counter[8..]));
                store_all(&mut self.coarse[answer], &spread(simd, &counter[bits - 8..]));
            }
        }
    }
}

/// Scores every lane against each secret of a batch. A short batch is padded with no answers.
#[inline(always)]
fn answer<S: Simd, const LENGTH: usize, const SUMS: usize>(
    simd: S,
    block: &[Row],
    secrets: &[Probe],
    batch: &mut Batch,
) {
    for index in 0..BATCH {
        let Some(secret) = secrets.get(index) else {
            batch.shared[..SUMS].iter_mut().for_each(|rows| rows[index] = Row::ZERO);
            continue;
        };
        let hits = lanes_by_sum::<S, LENGTH>(simd, block, &secret.hits);
        let shared = lanes_by_sum::<S, LENGTH>(simd, block, &secret.shared);
        for number in 0..SUMS {
            batch.hits[number][index].store(hits[number]);
            batch.shared[number][index].store(shared[number]);
        }
    }
}

#[inline(always)]
fn load_all<S: Simd>(simd: S, rows: &[Row; BATCH]) -> [u8x64<S>; BATCH] {
    let mut vectors = [u8x64::splat(simd, 0); BATCH];
    for (vector, row) in vectors.iter_mut().zip(rows) {
        *vector = row.load(simd);
    }
    vectors
}

#[inline(always)]
fn store_all<S: Simd>(rows: &mut [Row], vectors: &[u8x64<S>]) {
    for (row, &vector) in rows.iter_mut().zip(vectors) {
        row.store(vector);
    }
}

/// Adds one to a lane's counter for each secret of the batch that has it in `hits` and `shared`.
///
/// This is a tree of carry-save adders (Harley and Seal), so only one carry in eight ripples.
#[inline(always)]
fn add_batch<S: Simd>(
    simd: S,
    hits: &[Row; BATCH],
    shared: &[u8x64<S>; BATCH],
    counter: &mut [Row],
) {
    let (low_bits, high_bits) = counter.split_at_mut(BATCH.ilog2() as usize);
    let mut carries = [u8x64::splat(simd, 0); BATCH / 2];
    let mut ones = low_bits[0].load(simd);
    for (pair, carry) in carries.iter_mut().enumerate() {
        let between = flipped_by_both(ones, shared[2 * pair], hits[2 * pair].load(simd));
        let after = flipped_by_both(between, shared[2 * pair + 1], hits[2 * pair + 1].load(simd));
        *carry = carried(ones, between, after);
        ones = after;
    }
    low_bits[0].store(ones);
    for (bit, row) in low_bits.iter_mut().enumerate().skip(1) {
        let mut sum = row.load(simd);
        for pair in 0..BATCH >> (bit + 1) {
            let (a, b) = (carries[2 * pair], carries[2 * pair + 1]);
            carries[pair] = majority(a, b, sum);
            sum = odd(sum, a, b);
        }
        row.store(sum);
    }
    increment(simd, high_bits, carries[0]);
}
