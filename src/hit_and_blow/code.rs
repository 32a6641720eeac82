//! A secret or a guess, packed into one word so that scoring takes a few instructions.

use std::fmt;
use std::str::FromStr;

use crate::messages::{Message, message};

pub(super) const MIN_LENGTH: usize = 2;
pub(super) const MAX_LENGTH: usize = 10;

/// The digits 0 to 9, and 10 to 15, which are written A to F.
pub(super) const MAX_SYMBOLS: usize = 16;

const LENGTH_SHIFT: usize = 60;
/// The lowest bit of every place.
const PLACE_ONES: u64 = 0x11_1111_1111 << place_shift(MAX_LENGTH - 1);

const fn place_shift(place: usize) -> usize {
    LENGTH_SHIFT - 4 * (place + 1)
}

/// A secret or a guess: 2 to 10 digits, of which 10 to 15 are written A to F.
///
/// Codes of one length are ordered as numbers, and a shorter code comes before a longer one.
// From the top: the length in four bits, ten places of four bits, four spare bits, and one bit for
// each digit that occurs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Code(u64);

impl Code {
    /// The code with these digits, each from 0 to 15.
    pub fn from_digits(digits: &[u8]) -> Result<Code, CodeError> {
        Code::from_digits_below(MAX_SYMBOLS as u8, digits)
    }

    pub(super) fn from_digits_below(radix: u8, digits: &[u8]) -> Result<Code, CodeError> {
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&digits.len()) {
            return Err(CodeError(message!("code-any-length", found = digits.len())));
        }
        if let Some(&number) = digits.iter().find(|&&digit| digit >= radix) {
            return Err(CodeError(message!("code-not-a-digit", number, most = radix - 1)));
        }
        let places = digits.iter().enumerate();
        Ok(places.fold(Code::blank(digits.len()), |code, (place, &digit)| code.with(place, digit)))
    }

    /// The number of digits.
    #[expect(clippy::len_without_is_empty, reason = "a code is never empty")]
    pub fn len(self) -> usize {
        (self.0 >> LENGTH_SHIFT) as usize
    }

    /// The digit at `place`, counting from 0 at the left.
    pub fn digit(self, place: usize) -> Option<u8> {
        (place < self.len()).then(|| self.at(place))
    }

    /// The digits from left to right.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.len()).map(move |place| self.at(place))
    }

    /// A code under construction: [`Code::with`] must fill each of its places once.
    pub(super) const fn blank(length: usize) -> Code {
        Code((length as u64) << LENGTH_SHIFT)
    }

    pub(super) const fn with(self, place: usize, digit: u8) -> Code {
        Code(self.0 | (digit as u64) << place_shift(place) | 1 << digit)
    }

    /// The word that saved searches hash, and which is therefore fixed: five bits for each place,
    /// above one bit for each digit up to 9.
    #[inline(always)]
    pub(super) fn stored_bits(self) -> u64 {
        // The place that is n from the right moves up by n bits, in steps of 8, 4, 2 and 1.
        let step = |places: u64, moved: u64, by| places & !moved | (places & moved) << by;
        let mut places = self.0 >> place_shift(MAX_LENGTH - 1) & 0xff_ffff_ffff;
        places = step(places, 0xff_0000_0000, 8);
        places = step(places, 0xffff_0000, 4);
        places = step(places, 0xf_f000_ff00, 2);
        places = step(places, 0xf03c_0f03_c0f0, 1);
        self.0 & (0xf << LENGTH_SHIFT | 0x3ff) | places << 10
    }

    /// The digit at a place that the code is known to have.
    #[inline(always)]
    pub(super) fn at(self, place: usize) -> u8 {
        (self.0 >> place_shift(place)) as u8 & 0xf
    }

    #[inline(always)]
    pub(super) fn digit_set(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    pub(super) fn repeats(self) -> bool {
        (self.digit_set().count_ones() as usize) < self.len()
    }

    /// How many of the first `length` places agree.
    #[inline(always)]
    pub(super) fn hits(self, other: Code, length: usize) -> usize {
        let ones = PLACE_ONES & u64::MAX << (LENGTH_SHIFT - 4 * length);
        let (differences, low_bits) = (self.0 ^ other.0, ones * 7);
        // A difference in the low bits of a place carries into its top bit, and no further.
        let misses = (((differences & low_bits) + low_bits) | differences) & ones << 3;
        length - misses.count_ones() as usize
    }

    /// How many different digits occur in both codes.
    #[inline(always)]
    pub(super) fn shared_digits(self, other: Code) -> usize {
        (self.0 & other.0 & 0xffff).count_ones() as usize
    }

    /// How many places hold `digit`.
    #[inline(always)]
    pub(super) fn count(self, digit: u8) -> usize {
        self.hits(Code(PLACE_ONES * u64::from(digit)), self.len())
    }
}

/// The members of a set that has one bit for each digit, ascending.
pub(super) fn digits_in(mut set: u16) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let digit = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(digit)
    })
}

/// How a digit is written: 0 to 9, and then A to F.
pub(crate) fn digit_char(digit: u8) -> char {
    char::from_digit(digit.into(), MAX_SYMBOLS as u32).map_or('?', |c| c.to_ascii_uppercase())
}

/// Letters may be in either case.
pub(super) fn parse_digits(radix: u8, text: &str) -> Result<Vec<u8>, CodeError> {
    let wrong = |found| CodeError(message!("code-character", found = format!("{found:?}")));
    text.chars().map(|c| Ok(c.to_digit(radix.into()).ok_or_else(|| wrong(c))? as u8)).collect()
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        Code::from_digits(&parse_digits(MAX_SYMBOLS as u8, text)?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits().map(digit_char).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

/// Why some digits or text are not a code, or not one that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct CodeError(pub(super) Message);

impl From<CodeError> for Message {
    fn from(error: CodeError) -> Message {
        error.0
    }
}
