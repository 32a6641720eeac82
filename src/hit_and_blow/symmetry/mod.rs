//! Guesses that a set of candidates cannot tell apart.
//!
//! If reordering the places and renaming the digits turns a set into itself, it turns each guess
//! into a *twin*. Twins divide the set into groups of the same sizes, and both are candidates or
//! neither is. Ties go to the smallest code, so only the smallest twin can be chosen.
//!
//! Everything here is read from the set and checked against it. So it holds for any set, whether
//! guesses, clues or a script's filter made it.

mod alike;
mod census;
mod relabelling;

use super::code::{MAX_LENGTH, digits_in};
use super::hash::Fingerprint;
use super::{Code, Rules};
pub(super) use alike::AlikeDigits;
pub(super) use census::Census;
pub(super) use relabelling::Relabelling;

/// The search for reorderings ends after this many steps, enough for all 120 orders of five
/// places. Missing some only leaves more guesses to try.
const MAX_STEPS: usize = 326;

/// The ways to turn one set into itself.
pub(super) struct Symmetry {
    alike: AlikeDigits,
    /// One for each order of the places that works, apart from the present order.
    reorderings: Vec<Relabelling>,
}

impl Symmetry {
    /// `census` and `alike` are those of `codes`.
    pub fn new(rules: Rules, codes: &[Code], census: &Census, alike: AlikeDigits) -> Symmetry {
        let mut search = ReorderingSearch {
            rules,
            codes,
            census,
            alike: &alike,
            place_keys: census.place_keys(),
            fingerprint: None,
            moved: Vec::new(),
            steps: MAX_STEPS,
            found: Vec::new(),
        };
        search.extend([0; MAX_LENGTH], 0, 0);
        Symmetry { reorderings: search.found, alike }
    }

    /// Whether no reordering makes a smaller code of `code`, which is one of
    /// [`AlikeDigits::codes`].
    pub fn is_smallest(&self, code: Code) -> bool {
        self.reorderings
            .iter()
            .all(|reordering| self.alike.smallest(reordering.apply(code)) >= code)
    }
}

struct ReorderingSearch<'a> {
    rules: Rules,
    codes: &'a [Code],
    census: &'a Census,
    alike: &'a AlikeDigits,
    place_keys: [u64; MAX_LENGTH],
    /// Of the codes, once it is needed.
    fingerprint: Option<Fingerprint>,
    moved: Vec<Code>,
    steps: usize,
    found: Vec<Relabelling>,
}

impl ReorderingSearch<'_> {
    /// Finds the ways to fill the places from `place` on, from the sources not yet `taken`.
    fn extend(&mut self, mut sources: [u8; MAX_LENGTH], place: usize, taken: u16) {
        let length = self.rules.length();
        if self.steps == 0 {
            return;
        }
        self.steps -= 1;
        if place == length {
            if !sources[..length].is_sorted()
                && let Some(reordering) = self.with_names(sources)
                && self.keeps_set(&reordering)
            {
                self.found.push(reordering);
            }
            return;
        }
        let choices = if place == 0 && self.rules.bars_leading_zero() { 1 } else { length };
        for source in (0..choices).filter(|source| taken >> source & 1 == 0) {
            if self.place_keys[source] == self.place_keys[place] {
                sources[place] = source as u8;
                self.extend(sources, place + 1, taken | 1 << source);
            }
        }
    }

    /// Gives each digit the name of one that occurs in the same way once the places have moved.
    fn with_names(&self, sources: [u8; MAX_LENGTH]) -> Option<Relabelling> {
        let mut names = Relabelling::NONE.names;
        let mut free = self.rules.first_symbols();
        for digit in digits_in(free) {
            let fits = |&name: &u8| {
                let same_count = |place: usize| {
                    self.census.count(sources[place].into(), digit)
                        == self.census.count(place, name)
                };
                (0..self.rules.length()).all(same_count)
                    && self.alike.class_size(digit) == self.alike.class_size(name)
            };
            let name = digits_in(free).find(fits)?;
            names[usize::from(digit)] = name;
            free &= !(1 << name);
        }
        Some(Relabelling { sources, names })
    }

    fn keeps_set(&mut self, relabelling: &Relabelling) -> bool {
        relabelling.apply_to_all(self.codes, &mut self.moved);
        let own = self.fingerprint.get_or_insert_with(|| Fingerprint::of(self.codes));
        Fingerprint::of(&self.moved) == *own
    }
}
