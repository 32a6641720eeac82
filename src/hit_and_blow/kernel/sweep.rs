//! Scores one guess against a list of codes of one length.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, mask64x8, prelude::*, u8x64, u64x8};

use super::super::code::digits_in;
use super::super::{Code, Score};

/// Sets each of `answers` to the [`Score::index`] of that secret's answer to `guess`.
pub fn answers(level: Level, guess: Code, secrets: &[Code], answers: &mut [u8]) {
    dispatch!(level, _ => score_each(guess, secrets, answers));
}

/// How many of `secrets` give each answer, by [`Score::index`].
pub fn histogram(level: Level, guess: Code, secrets: &[Code]) -> [u32; Score::INDICES] {
    let mut counts = [0; Score::INDICES];
    let mut buffer = [0; 64];
    for secrets in secrets.chunks(buffer.len()) {
        let buffer = &mut buffer[..secrets.len()];
        answers(level, guess, secrets, buffer);
        buffer.iter().for_each(|&answer| counts[usize::from(answer)] += 1);
    }
    counts
}

/// Those of `secrets` that answer `guess` with `score`.
pub fn select(level: Level, guess: Code, score: Score, secrets: &[Code]) -> Arc<[Code]> {
    dispatch!(level, simd => {
        // Marking first gives the size, so the set is allocated once and with nothing to spare.
        let mut marks = vec![0; secrets.len().div_ceil(64)];
        mark(simd, guess, score, secrets, &mut marks);
        gather(simd, secrets, &marks)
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
    for (marks, secrets) in marks.iter_mut().zip(secrets.chunks(64)) {
        let mut answers = [u8::MAX; 64];
        score_each(guess, secrets, &mut answers);
        *marks = u8x64::load_array(simd, answers).simd_eq(score.index() as u8).to_bitmask();
    }
}

#[inline(always)]
fn gather<S: Simd>(simd: S, codes: &[Code], marks: &[u64]) -> Arc<[Code]> {
    let mut count = 0;
    for marks in marks {
        count += marks.count_ones() as usize;
    }
    let mut set: Arc<[Code]> = std::iter::repeat_n(Code::blank(0), count).collect();
    let kept = Arc::make_mut(&mut set);
    let mut filled = 0;
    for (codes, &marks) in codes.chunks(64).zip(marks) {
        let wanted = marks.count_ones() as usize;
        // A vector store writes eight codes whatever it keeps, so it needs room to spare.
        if let Ok(codes) = <&[Code; 64]>::try_from(codes)
            && wanted > 4
            && filled + wanted + 8 <= count
        {
            for (codes, marks) in codes.as_chunks::<8>().0.iter().zip(marks.to_le_bytes()) {
                let words = u64x8::load_array(simd, codes.map(Code::to_bits));
                let packed = words.compress(mask64x8::from_bitmask(simd, marks.into()));
                kept[filled..filled + 8].copy_from_slice(&packed.to_array().map(Code::from_bits));
                filled += marks.count_ones() as usize;
            }
        } else {
            let mut marks = marks;
            for slot in &mut kept[filled..filled + wanted] {
                *slot = codes[marks.trailing_zeros() as usize];
                marks &= marks - 1;
            }
            filled += wanted;
        }
    }
    set
}
