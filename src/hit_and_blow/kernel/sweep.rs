//! Scores one guess against a list of codes of one length.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::super::code::digits_in;
use super::super::{Code, Score};
use super::planes::{Planes, Pool, Probe};
use super::sums::{lanes_by_sum, with_length};

/// Sets each of `answers` to the [`Score::index`] of that secret's answer to `guess`.
pub fn answers(level: Level, guess: Code, secrets: &[Code], answers: &mut [u8]) {
    dispatch!(level, _ => score_each(guess, secrets, answers));
}

/// Adds to `counts`, by [`Score::index`], how many of `secrets` give each answer.
pub fn histogram(level: Level, guess: Code, secrets: &[Code], counts: &mut [u32]) {
    let mut buffer = [0; 128];
    for secrets in secrets.chunks(buffer.len()) {
        let buffer = &mut buffer[..secrets.len()];
        answers(level, guess, secrets, buffer);
        buffer.iter().for_each(|&answer| counts[usize::from(answer)] += 1);
    }
}

/// The sizes of the groups into which `guess` divides `secrets`, in no order.
pub fn sizes(guess: Code, secrets: &[Code]) -> impl Iterator<Item = u32> + use<> {
    let mut counts = [0; Score::INDICES];
    histogram(Level::new(), guess, secrets, &mut counts);
    counts.into_iter().take(Score::indices(guess.len())).filter(|&size| size > 0)
}

/// Those of `secrets` that answer `guess` with `score`.
pub fn select(level: Level, guess: Code, score: Score, secrets: Pool<'_>) -> Arc<[Code]> {
    // Marking first gives the size, so the set is allocated once and with nothing to spare.
    // The marks for the usual 5040 codes fit on the stack.
    let (mut few, mut many) = ([0; 80], Vec::new());
    let words = secrets.codes.len().div_ceil(64);
    let marks = few.get_mut(..words).unwrap_or_else(|| {
        many.resize(words, 0);
        &mut many
    });
    dispatch!(level, simd => {
        match secrets.planes.filter(|planes| planes.can_score(guess)) {
            Some(planes) => with_length!(guess.len(), mark_planes(simd, guess, score, planes, marks)),
            None => mark(simd, guess, score, secrets.codes, marks),
        }
        // Lanes past the last code can look like a match.
        if let Some(last) = marks.last_mut() {
            *last &= u64::MAX >> (64 * words - secrets.codes.len());
        }
        gather(secrets.codes, marks)
    })
}

/// The loops are plain so that the compiler vectorises them.
#[inline(always)]
fn score_each(guess: Code, secrets: &[Code], answers: &mut [u8]) {
    let Some(first) = secrets.first() else { return };
    let length = guess.len().min(first.len());
    for (answer, &secret) in answers.iter_mut().zip(secrets) {
        *answer = Score::index_of(guess.hits(secret, length), guess.shared_digits(secret)) as u8;
    }
    if !guess.repeats() {
        return;
    }
    for digit in digits_in(guess.digit_set()) {
        let times = guess.count(digit);
        if times > 1 {
            for (answer, &secret) in answers.iter_mut().zip(secrets) {
                let more_shared = secret.count(digit).min(times).saturating_sub(1);
                *answer += Score::index_of(0, more_shared) as u8;
            }
        }
    }
}

#[inline(always)]
fn mark<S: Simd>(simd: S, guess: Code, score: Score, secrets: &[Code], marks: &mut [u64]) {
    // Reading answers back just after they are written would stall the processor.
    let mut answers = [[0; 64]; 8];
    for (marks, secrets) in marks.chunks_mut(8).zip(secrets.chunks(8 * 64)) {
        score_each(guess, secrets, answers.as_flattened_mut());
        for (marks, &answers) in marks.iter_mut().zip(&answers) {
            *marks = u8x64::load_array(simd, answers).simd_eq(score.index() as u8).to_bitmask();
        }
    }
}

/// Scoring is symmetric, so the guess can take the part of the secret.
#[inline(always)]
fn mark_planes<S: Simd, const LENGTH: usize, const SUMS: usize>(
    simd: S,
    guess: Code,
    score: Score,
    secrets: &Planes,
    marks: &mut [u64],
) {
    let probe = Probe::new(secrets.rules, guess);
    for (marks, block) in marks.chunks_mut(8).zip(secrets.blocks()) {
        let lanes = lanes_by_sum::<S, LENGTH>(simd, block, &probe.hits)[score.hit()]
            & lanes_by_sum::<S, LENGTH>(simd, block, &probe.shared)[score.shared()];
        for (bit, marks) in marks.iter_mut().enumerate() {
            *marks = (lanes & 1 << bit).simd_ne(0).to_bitmask();
        }
    }
}

#[inline(always)]
fn gather(codes: &[Code], marks: &[u64]) -> Arc<[Code]> {
    let mut count = 0;
    for marks in marks {
        count += marks.count_ones();
    }
    let (mut word, mut left) = (0, marks.first().copied().unwrap_or(0));
    let next_marked = |_| {
        while left == 0 {
            word += 1;
            left = marks[word];
        }
        let index = 64 * word + left.trailing_zeros() as usize;
        left &= left - 1;
        codes[index]
    };
    (0..count).map(next_marked).collect()
}
