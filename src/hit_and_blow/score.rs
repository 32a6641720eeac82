//! The answer to a guess.

use super::code::{Code, MAX_LENGTH, digits_in};

/// The answer to a guess, ordered by hits and then by blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    hit: u8,
    blow: u8,
}

impl Code {
    /// The answer to this guess. Each digit of the secret is matched at most once.
    ///
    /// Where the lengths differ, only the places that both codes have can hit.
    #[inline]
    pub fn score(self, secret: Code) -> Score {
        let hit = self.hits(secret, self.len().min(secret.len()));
        let mut shared = self.shared_digits(secret);
        if self.repeats() && secret.repeats() {
            let both = digits_in(self.digit_set() & secret.digit_set());
            shared = both.map(|digit| self.count(digit).min(secret.count(digit))).sum();
        }
        Score::from_shared(hit, shared)
    }
}

impl Score {
    /// One more than the largest [`Score::index`].
    pub(super) const INDICES: usize = Score::indices(MAX_LENGTH);

    /// `None` if no code is long enough. [`Rules::score`](super::Rules::score) holds an answer to a game's rules.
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
