//! Counts, for each of 512 guesses at once, how many secrets give each answer.

use fearless_simd::{Level, Simd, SimdBase, dispatch, u8x64};

use super::super::code::MAX_LENGTH;
use super::super::{Code, Rules, Score};
use super::LANES;
use super::planes::{Pool, Probe, Row, fill_block, rows_per_block};

/// Secrets are added to the counters this many at a time.
const BATCH: usize = 8;

/// For each number, the lanes that have exactly that many hits, or hits and blows.
#[derive(Clone, Copy)]
struct Answers {
    hits: [Row; MAX_LENGTH + 1],
    shared: [Row; MAX_LENGTH + 1],
}

/// A byte for each lane.
pub(super) type Bytes = [Row; LANES / 64];

/// The sizes of the groups into which each guess of a block divides some secrets.
pub struct Tally {
    pub(super) level: Level,
    rules: Rules,
    /// Every answer that can occur, with the win last.
    scores: Vec<Score>,
    pub(super) secrets: Vec<Probe>,
    batch: Vec<Answers>,
    /// For each answer, a binary counter with one row for each bit.
    counters: Vec<Row>,
    /// For each answer, the low and the high byte of the size of its group.
    pub(super) low: Vec<Bytes>,
    high: Vec<Bytes>,
    /// Room for a block of a pool that has no planes.
    spare_block: Vec<Row>,
    /// The number of guesses in the block.
    pub(super) lanes: usize,
    pub(super) estimates: [u16; LANES],
}

impl Tally {
    /// The most secrets that can be counted.
    pub const MAX_SECRETS: usize = u16::MAX as usize;

    pub fn new(rules: Rules) -> Tally {
        Tally::with_level(rules, Level::new())
    }

    pub fn with_level(rules: Rules, level: Level) -> Tally {
        let scores: Vec<Score> = rules.scores().collect();
        let none = [Row::ZERO; MAX_LENGTH + 1];
        Tally {
            level,
            rules,
            secrets: Vec::new(),
            batch: vec![Answers { hits: none, shared: none }; BATCH],
            counters: Vec::new(),
            low: vec![[Row::ZERO; _]; scores.len()],
            high: Vec::new(),
            spare_block: Vec::new(),
            lanes: 0,
            estimates: [0; LANES],
            scores,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Chooses the secrets for the counts that follow.
    pub fn set_secrets(&mut self, secrets: &[Code]) {
        debug_assert!(secrets.len() <= Tally::MAX_SECRETS);
        self.secrets.clear();
        self.secrets.extend(secrets.iter().map(|&secret| Probe::new(secret)));
        if self.is_wide() {
            self.high.resize(self.scores.len(), [Row::ZERO; _]);
        }
    }

    /// Counts the answers to the guesses in one block of the pool.
    pub fn count(&mut self, pool: Pool<'_>, index: usize) {
        let guesses = pool.block(index);
        self.lanes = guesses.len();
        let mut spare = std::mem::take(&mut self.spare_block);
        let block = match pool.planes {
            Some(planes) => planes.block(self.rules, index),
            None => {
                spare.resize(rows_per_block(self.rules), Row::ZERO);
                dispatch!(self.level, simd => fill_block(simd, self.rules, guesses, &mut spare));
                &spare
            }
        };
        dispatch!(self.level, simd => self.count_block(simd, block));
        self.spare_block = spare;
    }

    /// The sizes for one guess, by answer, with zeros left in and the win last.
    #[inline]
    pub fn sizes(&self, lane: usize) -> impl Iterator<Item = u32> + Clone {
        let byte = move |bytes: &Bytes| u32::from(bytes[lane / 64 % 8].0[lane % 64]);
        let high = if self.is_wide() { self.high.as_slice() } else { &[] };
        let sizes = self.low.iter().enumerate();
        sizes.map(move |(answer, low)| byte(low) | high.get(answer).map_or(0, byte) << 8)
    }

    /// Whether the guess is one of the secrets.
    #[inline]
    pub fn can_win(&self, lane: usize) -> bool {
        self.low.last().is_some_and(|wins| wins[lane / 64].0[lane % 64] > 0)
    }

    /// Whether a size may need more than a byte.
    pub(super) fn is_wide(&self) -> bool {
        self.secrets.len() > usize::from(u8::MAX)
    }

    #[inline(always)]
    fn count_block<S: Simd>(&mut self, simd: S, block: &[Row]) {
        let bits = (self.secrets.len().max(BATCH).ilog2() + 1) as usize;
        self.counters.clear();
        self.counters.resize(bits * self.scores.len(), Row::ZERO);
        for secrets in self.secrets.chunks(BATCH) {
            // With the length as a constant, the sums unroll and stay in registers.
            macro_rules! for_length {
                ($($length:literal)*) => {
                    match self.rules.length() {
                        $($length => answer::<S, $length>(simd, block, secrets, &mut self.batch),)*
                        _ => answer::<S, MAX_LENGTH>(simd, block, secrets, &mut self.batch),
                    }
                };
            }
            for_length!(2 3 4 5 6 7 8 9);
            for (&score, counter) in self.scores.iter().zip(self.counters.chunks_exact_mut(bits)) {
                add_batch(simd, &self.batch[..BATCH], score, counter);
            }
        }
        for (answer, counter) in self.counters.chunks_exact(bits).enumerate() {
            spread(simd, counter, &mut self.low[answer]);
            if bits > 8 {
                spread(simd, &counter[8..], &mut self.high[answer]);
            }
        }
    }
}

/// Scores every lane against each secret of a batch. A short batch is padded with no answers.
#[inline(always)]
fn answer<S: Simd, const LENGTH: usize>(
    simd: S,
    block: &[Row],
    secrets: &[Probe],
    batch: &mut [Answers],
) {
    let (used, unused) = batch.split_at_mut(secrets.len());
    for (answers, secret) in used.iter_mut().zip(secrets) {
        sort_lanes_by_sum::<S, LENGTH>(simd, block, &secret.hits, &mut answers.hits);
        sort_lanes_by_sum::<S, LENGTH>(simd, block, &secret.shared, &mut answers.shared);
    }
    for answers in unused {
        answers.hits[..=LENGTH].fill(Row::ZERO);
    }
}

/// Sets `exactly[n]` to the lanes that are set in exactly `n` of the chosen rows.
#[inline(always)]
fn sort_lanes_by_sum<S: Simd, const LENGTH: usize>(
    simd: S,
    block: &[Row],
    rows: &[u8; MAX_LENGTH],
    exactly: &mut [Row; MAX_LENGTH + 1],
) {
    let mut more_than = [u8x64::splat(simd, 0); LENGTH];
    for &row in &rows[..LENGTH] {
        let row = block[usize::from(row)].load(simd);
        for n in (1..LENGTH).rev() {
            more_than[n] |= more_than[n - 1] & row;
        }
        more_than[0] |= row;
    }
    exactly[0].store(!more_than[0]);
    for n in 1..LENGTH {
        exactly[n].store(more_than[n - 1] ^ more_than[n]);
    }
    exactly[LENGTH].store(more_than[LENGTH - 1]);
}

/// Adds one to a lane's counter for each secret of the batch that gives it `score`.
///
/// This is a tree of carry-save adders (Harley and Seal), so only one carry in eight ripples.
#[inline(always)]
fn add_batch<S: Simd>(simd: S, batch: &[Answers], score: Score, counter: &mut [Row]) {
    let mut carries = [u8x64::splat(simd, 0); BATCH];
    for (carry, answers) in carries.iter_mut().zip(batch) {
        *carry = answers.hits[score.hit()].load(simd) & answers.shared[score.shared()].load(simd);
    }
    let (low_bits, high_bits) = counter.split_at_mut(BATCH.ilog2() as usize);
    for (bit, row) in low_bits.iter_mut().enumerate() {
        let mut sum = row.load(simd);
        for pair in 0..BATCH >> (bit + 1) {
            let (a, b) = (carries[2 * pair], carries[2 * pair + 1]);
            carries[pair] = (a & b) | (sum & (a | b));
            sum ^= a ^ b;
        }
        row.store(sum);
    }
    let mut carry = carries[0];
    for row in high_bits {
        let sum = row.load(simd);
        row.store(sum ^ carry);
        carry &= sum;
    }
}

/// Turns the lowest eight rows of a counter into a byte for each lane.
#[inline(always)]
fn spread<S: Simd>(simd: S, counter: &[Row], bytes: &mut Bytes) {
    let mut rows = [u8x64::splat(simd, 0); 8];
    for (bit, row) in rows.iter_mut().enumerate() {
        if let Some(stored) = counter.get(bit) {
            *row = stored.load(simd);
        }
    }
    transpose_step(&mut rows, 1, 0x55);
    transpose_step(&mut rows, 2, 0x33);
    transpose_step(&mut rows, 4, 0x0f);
    for (stored, row) in bytes.iter_mut().zip(rows) {
        stored.store(row);
    }
}

/// One of the three steps that transpose the 8 by 8 bits at each byte of eight rows.
#[inline(always)]
fn transpose_step<S: Simd>(rows: &mut [u8x64<S>; 8], distance: usize, keep: u8) {
    use fearless_simd::{Bytes as _, u16x32};
    for upper in 0..8 {
        if upper & distance == 0 {
            let (a, b) = (rows[upper], rows[upper + distance]);
            // Few processors shift bytes. The bits that cross between bytes are masked off.
            let a_down: u8x64<S> = (a.bitcast::<u16x32<S>>() >> distance as u32).bitcast();
            let b_up: u8x64<S> = (b.bitcast::<u16x32<S>>() << distance as u32).bitcast();
            rows[upper] = (a & keep) | (b_up & !keep);
            rows[upper + distance] = (a_down & keep) | (b & !keep);
        }
    }
}
