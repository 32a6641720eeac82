//! A search for one or two earlier hands from which the next one follows by arithmetic.
//!
//! The rules that it tries are `±a ± b + c` modulo 3, for all earlier hands `a` and `b` within its
//! depth. As complex numbers, hands are added by multiplying and negated by conjugating, so one
//! correlation tests a pair for every `c`. A hand paired with itself gives the rules with one hand,
//! since `a + a` is `-a`.

use std::array::from_fn;
use std::f32::consts::LN_2;

use super::complex::{Complex, flushed};
use super::context::Round;
use super::forecast::Forecast;

/// Rounds between two searches for the best rule. A search costs as much as a round's learning.
const SEARCH_INTERVAL: u32 = 4;
/// Among n useless rules, the best has evidence of about ln n. This much more is rarely chance.
const EVIDENCE_MARGIN: f32 = 2.0;

/// Complex numbers with their parts in separate lists, so that loops over them vectorise.
#[derive(Clone)]
struct Numbers {
    re: Vec<f32>,
    im: Vec<f32>,
}

impl Numbers {
    fn zeros(len: usize) -> Self {
        Self { re: vec![0.0; len], im: vec![0.0; len] }
    }

    fn get(&self, index: usize) -> Complex {
        Complex { re: self.re[index], im: self.im[index] }
    }
}

#[derive(Clone)]
pub(super) struct LagSums {
    decay: f32,
    /// For each lag, both players' hands and their negations. They are zero before the first round.
    terms: Numbers,
    /// A row for each term, with an entry for each term up to the end of its own lag.
    correlations: Numbers,
    /// What a correlation would be if its rule always held.
    total_weight: f32,
    /// The mean squared length of a correlation if its rule holds only by chance.
    chance_squared: f32,
    rounds: u32,
    /// The two terms of the best rule, and the place of its correlation.
    best: (usize, usize, usize),
}

const TERMS_PER_LAG: usize = 4;

fn row_length(term: usize) -> usize {
    (term / TERMS_PER_LAG + 1) * TERMS_PER_LAG
}

impl LagSums {
    pub fn rules(depth: usize) -> usize {
        (0..TERMS_PER_LAG * depth).map(row_length).sum()
    }

    pub fn bytes(depth: usize) -> usize {
        size_of::<Self>() + Self::rules(depth) * size_of::<Complex>()
    }

    pub fn new(depth: usize, decay: f32) -> Self {
        Self {
            decay,
            terms: Numbers::zeros(TERMS_PER_LAG * depth),
            correlations: Numbers::zeros(Self::rules(depth)),
            total_weight: 0.0,
            chance_squared: 0.0,
            rounds: 0,
            best: (0, 0, 0),
        }
    }

    /// It has no opinion until one rule stands out from all those that it tries.
    pub fn forecast(&self) -> Forecast {
        let (first, second, place) = self.best;
        let correlation = self.correlations.get(place);
        let needed = self.correlations.re.len().ilog2() as f32 * LN_2 + EVIDENCE_MARGIN;
        if correlation.norm_squared() <= needed * self.chance_squared {
            return Forecast::default();
        }
        let slope = correlation * self.total_weight.recip();
        Forecast::from_mean(slope * self.terms.get(first) * self.terms.get(second))
    }

    pub fn learn(&mut self, round: Round) {
        let (mine, theirs) = (Complex::of(round.mine), Complex::of(round.theirs));
        self.correlate(theirs);
        self.total_weight = self.total_weight * self.decay + 1.0;
        self.chance_squared = self.chance_squared * self.decay * self.decay + 1.0;

        self.terms.re.rotate_right(TERMS_PER_LAG);
        self.terms.im.rotate_right(TERMS_PER_LAG);
        for (i, term) in [theirs, theirs.conjugate(), mine, mine.conjugate()].iter().enumerate() {
            (self.terms.re[i], self.terms.im[i]) = (term.re, term.im);
        }
        self.rounds = self.rounds.wrapping_add(1);
        if self.rounds.is_multiple_of(SEARCH_INTERVAL) {
            self.best = self.search();
        }
    }

    fn correlate(&mut self, hand: Complex) {
        let (decay, terms, correlations) = (self.decay, &self.terms, &mut self.correlations);
        let [re, im] = [&terms.re, &terms.im].map(|part| part.as_chunks::<TERMS_PER_LAG>().0);
        let lags = re.iter().zip(im);
        let mut start = 0;
        for first in 0..terms.re.len() {
            let rest = hand * terms.get(first).conjugate();
            let row = start..start + row_length(first);
            start = row.end;
            // Rows are short, so a vector for each lag is quicker than a loop of any length.
            let sums_re = correlations.re[row.clone()].as_chunks_mut::<TERMS_PER_LAG>().0;
            let sums_im = correlations.im[row].as_chunks_mut::<TERMS_PER_LAG>().0;
            for ((sum_re, sum_im), (re, im)) in sums_re.iter_mut().zip(sums_im).zip(lags.clone()) {
                let residual = |i: usize| rest * Complex { re: re[i], im: im[i] }.conjugate();
                (*sum_re, *sum_im) = (
                    from_fn(|i| sum_re[i] * decay + residual(i).re),
                    from_fn(|i| sum_im[i] * decay + residual(i).im),
                );
            }
        }
    }

    fn search(&mut self) -> (usize, usize, usize) {
        let Numbers { re, im } = &mut self.correlations;
        // The imaginary part of a rule that always holds decays toward the subnormal numbers.
        im.iter_mut().for_each(|part| *part = flushed(*part));
        // Floats that are not negative sort like their bits, and an integer maximum vectorises.
        let strengths = || re.iter().zip(&*im).map(|(re, im)| (re * re + im * im).to_bits() as i32);
        let strongest = strengths().fold(0, i32::max);
        let place = strengths().position(|strength| strength == strongest).unwrap_or(0);
        let (mut first, mut second) = (0, place);
        while second >= row_length(first) {
            second -= row_length(first);
            first += 1;
        }
        (first, second, place)
    }
}
