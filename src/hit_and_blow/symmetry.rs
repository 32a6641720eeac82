//! Guesses that the history cannot tell apart.
//!
//! Two such guesses divide the candidates into groups of the same sizes, and both are candidates
//! or neither is. Ties go to the smallest code, so only the smallest of each kind can be chosen.

use super::code::{MAX_LENGTH, digits_in};
use super::{Code, Rules};

/// The search for shuffles ends after this many steps, enough for all 120 orders of five places.
/// Missing some only leaves more guesses to try.
const SHUFFLE_STEPS: usize = 326;

/// Two sets of digits within which any digit serves as well as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spares {
    /// Digits that may be in the secret but were never guessed.
    unguessed: u16,
    /// Digits that no candidate has.
    absent: u16,
    duplicates: bool,
}

impl Spares {
    /// `candidates` are all the legal codes that fit the answers to `guesses`.
    pub fn new(rules: Rules, guesses: &[Code], candidates: &[Code]) -> Spares {
        let (guessed, present) = (digits_of(guesses), digits_of(candidates));
        // A digit that may not lead is like no other.
        let symbols = rules.first_symbols();
        let several = |set: u16| if set.count_ones() > 1 { set } else { 0 };
        Spares {
            unguessed: several(symbols & present & !guessed),
            absent: several(symbols & !present),
            duplicates: rules.duplicates(),
        }
    }

    pub fn is_empty(self) -> bool {
        self.unguessed | self.absent == 0
    }

    /// The legal codes that take their spare digits in ascending order.
    pub fn codes(self, rules: Rules) -> Vec<Code> {
        rules.enumerate(|used| self.choices(used))
    }

    /// The digits that may come after those in `used`.
    fn choices(self, used: u16) -> u16 {
        let all_but_lowest = |set: u16| set & set.wrapping_sub(1);
        let absent = if self.duplicates { self.absent } else { self.absent & !used };
        !(all_but_lowest(self.unguessed & !used) | all_but_lowest(absent))
    }

    /// The smallest code that differs from `digits` only in its choice of spare digits.
    fn tidy(self, length: usize, digits: impl Iterator<Item = u8>) -> Code {
        let mut renamed = [None; 10];
        digits.enumerate().fold(Code::blank(length), |code, (place, digit)| {
            let lowest_unused = |set| digits_in(set & !code.digit_set()).next();
            let name = if self.unguessed >> digit & 1 == 1 {
                let name = &mut renamed[usize::from(digit)];
                *name = name.or(lowest_unused(self.unguessed));
                *name
            } else if self.absent >> digit & 1 == 0 {
                None
            } else if self.duplicates {
                digits_in(self.absent).next()
            } else {
                lowest_unused(self.absent)
            };
            code.with(place, name.unwrap_or(digit))
        })
    }
}

/// An order of the places and a renaming of the digits that together leave every guess so far
/// as it was, apart from absent digits.
#[derive(Clone, Copy)]
struct Shuffle {
    /// The place that each place takes its digit from.
    sources: [u8; MAX_LENGTH],
    names: [Option<u8>; 10],
}

impl Shuffle {
    fn apply(&self, code: Code) -> impl Iterator<Item = u8> {
        let digits = self.sources[..code.len()].iter().map(move |&place| code.at(place.into()));
        digits.map(|digit| self.names[usize::from(digit)].unwrap_or(digit))
    }

    /// This shuffle with `place` filled from `source`, if the guesses allow it.
    fn with(mut self, place: usize, source: usize, guesses: &[Code], present: u16) -> Option<Self> {
        self.sources[place] = source as u8;
        for guess in guesses {
            let (from, to) = (guess.at(source), guess.at(place));
            match (present >> from & 1 == 1, present >> to & 1 == 1) {
                (false, false) => {}
                (true, true) => match self.names[usize::from(from)] {
                    Some(name) if name == to => {}
                    None if !self.names.contains(&Some(to)) => {
                        self.names[usize::from(from)] = Some(to);
                    }
                    _ => return None,
                },
                _ => return None,
            }
        }
        Some(self)
    }
}

/// What the guesses so far leave interchangeable.
pub(super) struct Symmetry {
    spares: Spares,
    shuffles: Vec<Shuffle>,
}

impl Symmetry {
    /// `guesses` have the length that the rules ask for, and `candidates` are all the legal codes
    /// that fit their answers.
    pub fn new(rules: Rules, guesses: &[Code], candidates: &[Code]) -> Symmetry {
        let present = digits_of(candidates);
        let mut search =
            ShuffleSearch { rules, guesses, present, steps: SHUFFLE_STEPS, found: Vec::new() };
        let mut start = Shuffle { sources: [0; MAX_LENGTH], names: [None; 10] };
        if rules.bars_leading_zero() {
            start.names[0] = Some(0);
        }
        search.extend(start, 0, 0);
        Symmetry { spares: Spares::new(rules, guesses, candidates), shuffles: search.found }
    }

    /// Whether no shuffle makes a smaller code of `code`, which is one of [`Spares::codes`].
    pub fn is_smallest(&self, code: Code) -> bool {
        self.shuffles
            .iter()
            .all(|shuffle| self.spares.tidy(code.len(), shuffle.apply(code)) >= code)
    }
}

/// The set of the digits that occur in any of `codes`.
fn digits_of(codes: &[Code]) -> u16 {
    codes.iter().fold(0, |set, code| set | code.digit_set())
}

struct ShuffleSearch<'a> {
    rules: Rules,
    guesses: &'a [Code],
    present: u16,
    steps: usize,
    found: Vec<Shuffle>,
}

impl ShuffleSearch<'_> {
    /// Finds the ways to fill the places from `place` on, from the sources not yet `taken`.
    fn extend(&mut self, shuffle: Shuffle, place: usize, taken: u16) {
        let length = self.rules.length();
        if self.steps == 0 {
            return;
        }
        self.steps -= 1;
        if place == length {
            if !shuffle.sources[..length].is_sorted() {
                self.found.push(shuffle);
            }
            return;
        }
        let sources = if place == 0 && self.rules.bars_leading_zero() { 1 } else { length };
        for source in (0..sources).filter(|source| taken >> source & 1 == 0) {
            if let Some(longer) = shuffle.with(place, source, self.guesses, self.present) {
                self.extend(longer, place + 1, taken | 1 << source);
            }
        }
    }
}
