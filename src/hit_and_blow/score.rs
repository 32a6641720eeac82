//! The answer to a guess.

use super::Rules;
use super::code::MAX_LENGTH;

/// The answer to a guess, ordered by hits and then by blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    hit: u8,
    blow: u8,
}

impl Score {
    /// One more than the largest [`Score::index`].
    pub(super) const INDICES: usize = Score::indices(MAX_LENGTH);

    /// `None` if no code is long enough. [`Rules::score`] holds an answer to a game's rules.
    pub(crate) fn new(hit: usize, blow: usize) -> Option<Score> {
        let shared = hit.saturating_add(blow);
        (shared <= MAX_LENGTH).then(|| Score::from_shared(hit, shared))
    }

    /// How many digits are right and in the right place.
    pub fn hit(self) -> usize {
        self.hit.into()
    }

    /// How many digits are right but in another place.
    pub fn blow(self) -> usize {
        self.blow.into()
    }

    #[inline(always)]
    pub(super) fn from_shared(hit: usize, shared: usize) -> Score {
        Score { hit: hit as u8, blow: (shared - hit) as u8 }
    }

    /// Hits and blows together.
    #[inline(always)]
    pub(super) fn shared(self) -> usize {
        self.hit() + self.blow()
    }

    /// A small number that no other score has.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        Score::index_of(self.hit(), self.shared())
    }

    #[inline(always)]
    pub(super) const fn index_of(hit: usize, shared: usize) -> usize {
        shared * (MAX_LENGTH + 1) + hit
    }

    /// One more than the largest index among codes of `length` digits.
    pub(super) const fn indices(length: usize) -> usize {
        Score::index_of(length, length) + 1
    }

    /// Every score that fits in `length` digits, ascending.
    pub(super) fn up_to(length: usize) -> impl Iterator<Item = Score> {
        (0..=length).flat_map(move |hit| (hit..=length).map(move |n| Score::from_shared(hit, n)))
    }
}

/// Why no secret could give an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no secret gives {hit} hit and {blow} blow: {reason}")]
pub struct ScoreError {
    pub(super) hit: usize,
    pub(super) blow: usize,
    pub(super) reason: Impossible,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Impossible {
    #[error("a code has only {0} digits")]
    TooMany(usize),
    #[error("when all the other digits hit, the last has no other place to be")]
    LoneBlow,
    #[error("any two codes share at least {0} of their digits")]
    TooFew(usize),
    #[error("it cannot happen with {0}")]
    Under(Rules),
}
