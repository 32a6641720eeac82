//! Which codes and which answers a game allows.

use std::fmt;

use super::code::{MAX_LENGTH, MAX_SYMBOLS, MIN_LENGTH, digit_char, digits_in, parse_digits};
use super::{Code, CodeError, Score};
use crate::messages::{Message, message};

const MAX_CODES: u64 = 10_000_000;

/// Which codes are legal. Guesses obey the same rules as secrets, unless they are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    length: u8,
    /// One bit for each digit in use.
    symbols: u16,
    duplicates: bool,
    leading_zero: bool,
    /// Set only where it allows a guess that is no legal secret.
    free_guesses: bool,
}

impl Rules {
    /// 4 distinct digits of 0-9.
    pub const BULLS_AND_COWS: Rules = Rules {
        length: 4,
        symbols: 0b11_1111_1111,
        duplicates: false,
        leading_zero: true,
        free_guesses: false,
    };
    /// 3 distinct digits of 0-9.
    pub const NUMER0N: Rules = Rules { length: 3, ..Rules::BULLS_AND_COWS };
    /// 3 distinct digits of 1-9.
    pub const BASEBALL: Rules = Rules { symbols: 0b11_1111_1110, ..Rules::NUMER0N };
    /// 4 digits of 1-6, duplicates allowed.
    pub const MASTERMIND: Rules =
        Rules { symbols: 0b111_1110, duplicates: true, ..Rules::BULLS_AND_COWS };

    /// 4 distinct digits of 1-6, which stand for the colours of Nintendo's Hit & Blow.
    pub(crate) const CLUBHOUSE: Rules = Rules { duplicates: false, ..Rules::MASTERMIND };

    /// Rules for codes of 2 to 10 digits drawn from `symbols`, which are from 0 to 15 and in any order.
    ///
    /// Rules that allow no code, or more than 10 million, are refused.
    pub fn new(
        length: usize,
        symbols: &[u8],
        duplicates: bool,
        leading_zero: bool,
    ) -> Result<Rules, RulesError> {
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            return Err(RulesError(message!("code-any-length", found = length)));
        }
        if let Some(&symbol) = symbols.iter().find(|&&symbol| usize::from(symbol) >= MAX_SYMBOLS) {
            return Err(RulesError(message!("code-bad-symbol", symbol)));
        }
        let set = symbols.iter().fold(0, |set, symbol| set | 1 << symbol);
        let rules = Rules {
            length: length as u8,
            symbols: set,
            duplicates,
            leading_zero,
            free_guesses: false,
        };
        let fault = match rules.wide_count() {
            1..=MAX_CODES => return Ok(rules),
            0 if set == 0 => message!("code-no-symbols"),
            0 if duplicates => message!("code-only-zero"),
            0 => message!("code-too-few-symbols", length, symbols = rules.symbol_count()),
            count => message!("code-too-many-codes", count),
        };
        Err(RulesError(fault))
    }

    /// The number of digits in a code.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The digits in use, ascending.
    pub fn symbols(self) -> Vec<u8> {
        digits_in(self.symbols).collect()
    }

    /// Whether a code may hold a digit more than once.
    pub fn duplicates(self) -> bool {
        self.duplicates
    }

    /// Whether a code may start with 0, if that is one of the symbols.
    pub fn leading_zero(self) -> bool {
        self.leading_zero
    }

    /// These rules with duplicates allowed, unless that makes too many codes.
    pub(crate) fn with_duplicates(self) -> Option<Rules> {
        Rules::new(self.length(), &self.symbols(), true, self.leading_zero).ok()
    }

    pub(super) fn with_leading_zero(self) -> Rules {
        Rules { leading_zero: true, ..self }
    }

    /// These rules, but a guess may repeat a digit or start with 0 even where a secret may not.
    pub(super) fn with_free_guesses(self) -> Result<Rules, Message> {
        let free = Rules { free_guesses: !self.duplicates || self.bars_leading_zero(), ..self };
        match free.for_guesses().wide_count() {
            ..=MAX_CODES => Ok(free),
            count => Err(message!("code-too-many-guesses", count)),
        }
    }

    /// Whether some legal guess is no legal secret.
    pub(crate) fn free_guesses(self) -> bool {
        self.free_guesses
    }

    /// The rules whose codes are the legal guesses of these.
    pub(crate) fn for_guesses(self) -> Rules {
        match self.free_guesses {
            true => Rules { duplicates: true, leading_zero: true, free_guesses: false, ..self },
            false => self,
        }
    }

    /// Whether any of A to F is a symbol.
    pub(crate) fn has_letters(self) -> bool {
        self.symbols >> 10 != 0
    }

    /// 10, or with letters one more than the largest symbol.
    pub(crate) fn radix(self) -> u8 {
        self.symbol_limit().max(10)
    }

    /// One more than the largest symbol.
    pub(super) fn symbol_limit(self) -> u8 {
        (u16::BITS - self.symbols.leading_zeros()) as u8
    }

    /// The number of legal codes.
    pub fn count(self) -> usize {
        self.wide_count() as usize
    }

    /// The legal code with `index` smaller ones, found without listing them.
    pub fn nth(self, index: usize) -> Option<Code> {
        let mut index = index as u64;
        let mut code = Code::blank(self.length());
        for place in 0..self.length() {
            let endings = self.endings(place + 1);
            let choice = usize::try_from(index / endings).ok()?;
            code = code.with(place, digits_in(self.choices(code, place)).nth(choice)?);
            index %= endings;
        }
        Some(code)
    }

    /// The code with these digits, if it is legal.
    pub fn code(self, digits: &[u8]) -> Result<Code, CodeError> {
        self.check_length(digits.len())?;
        self.check(Code::from_digits_below(self.radix(), digits)?)
    }

    /// The code written in plain ASCII, such as `"0123"` or `"5AB0F"`, if it is legal.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        let radix = if self.has_letters() { MAX_SYMBOLS as u8 } else { 10 };
        let digits = parse_digits(radix, text)?;
        self.check_length(digits.len())?;
        self.check(Code::from_digits(&digits)?)
    }

    /// The same code, if it is legal.
    pub fn check(self, code: Code) -> Result<Code, CodeError> {
        self.check_length(code.len())?;
        if let Some(digit) = digits_in(code.digit_set() & !self.symbols).next() {
            let (digit, symbols) = (digit_char(digit), describe(self.symbols));
            return Err(CodeError(message!("code-unused-digit", digit, symbols)));
        }
        if !self.duplicates
            && code.repeats()
            && let Some(digit) = code.digits().find(|&digit| code.count(digit) > 1)
        {
            return Err(CodeError(message!("code-repeated-digit", digit = digit_char(digit))));
        }
        if !self.leading_zero && code.at(0) == 0 {
            return Err(CodeError(message!("code-leading-zero")));
        }
        Ok(code)
    }

    /// This answer, if some secret gives it to some guess.
    pub fn score(self, hit: usize, blow: usize) -> Result<Score, ScoreError> {
        if self.free_guesses && self.duplicates {
            // Renaming the digits gives any secret a twin that does not start with 0.
            return self.for_guesses().score(hit, blow);
        }
        let (length, symbols) = (self.length(), self.symbol_count());
        let shared = hit.saturating_add(blow);
        let reason = if shared > length {
            message!("code-score-too-many", length)
        } else if hit == length - 1 && blow == 1 {
            message!("code-score-lone-blow")
        } else if self.free_guesses {
            // If the secret has every symbol, a guess of one symbol hits, and any other has two.
            if symbols > length || hit > 0 || blow > 1 {
                return Ok(Score::from_shared(hit, shared));
            }
            message!("code-score-under-rules", rules = self.message())
        } else if !self.duplicates && shared + symbols < 2 * length {
            message!("code-score-too-few", least = 2 * length - symbols)
        } else if (self.count() == 1 && hit < length)
            // With two symbols, blows come in swapped pairs.
            || (symbols == 2 && blow % 2 == 1)
            || (self.first_symbols().count_ones() == 1 && hit == 0)
        {
            message!("code-score-under-rules", rules = self.message())
        } else {
            return Ok(Score::from_shared(hit, shared));
        };
        Err(ScoreError(message!("code-impossible-score", hit, blow, reason)))
    }

    /// The answer to a right guess.
    pub fn win(self) -> Score {
        Score::from_shared(self.length(), self.length())
    }

    /// Every answer that can occur, ascending, so with the win last.
    pub(super) fn scores(self) -> impl Iterator<Item = Score> {
        Score::up_to(self.length())
            .filter(move |score| self.score(score.hit(), score.blow()).is_ok())
    }

    /// The legal codes, ascending, in which each digit is among those `allowed` after the set of
    /// the digits before it.
    pub(super) fn enumerate(self, allowed: impl Fn(u16) -> u16) -> Vec<Code> {
        let longer = |start: Code, place| {
            let digits = digits_in(self.choices(start, place) & allowed(start.digit_set()));
            digits.map(move |digit| start.with(place, digit))
        };
        let (last, symbols) = (self.length() - 1, self.symbol_count());
        let mut starts = vec![Code::blank(self.length())];
        for place in 0..last - 1 {
            let mut next = Vec::with_capacity(self.count().min(starts.len() * symbols));
            starts.iter().for_each(|&start| longer(start, place).for_each(|code| next.push(code)));
            starts = next;
        }
        // The last two places are filled together, which spares a list nearly as long as the result.
        let mut codes = Vec::with_capacity(self.count().min(starts.len() * symbols * symbols));
        for start in starts {
            for start in longer(start, last - 1) {
                longer(start, last).for_each(|code| codes.push(code));
            }
        }
        codes
    }

    /// `4 distinct digits of 0-9`.
    pub(crate) fn message(self) -> Message {
        let (length, symbols) = (self.length, describe(self.symbols));
        let rules = match self.duplicates {
            true => message!("code-rules-duplicates", length, symbols),
            false => message!("code-rules-distinct", length, symbols),
        };
        self.noting_free_guesses(match self.bars_leading_zero() {
            true => message!("code-rules-no-zero", rules),
            false => rules,
        })
    }

    /// Completes a description of the secrets.
    pub(super) fn noting_free_guesses(self, rules: Message) -> Message {
        if self.free_guesses { message!("code-rules-free-guesses", rules) } else { rules }
    }

    pub(super) fn bars_leading_zero(self) -> bool {
        self.first_symbols() != self.symbols
    }

    /// The digits that may follow the first `place` digits of a code.
    fn choices(self, start: Code, place: usize) -> u16 {
        match place {
            0 => self.first_symbols(),
            _ if self.duplicates => self.symbols,
            _ => self.symbols & !start.digit_set(),
        }
    }

    /// The ways to finish a code whose first `filled` digits, one at least, are chosen.
    fn endings(self, filled: usize) -> u64 {
        let taken = |place| if self.duplicates { 0 } else { place };
        let choices = |place| self.symbol_count().saturating_sub(taken(place)) as u64;
        (filled..self.length()).map(choices).product()
    }

    fn wide_count(self) -> u64 {
        u64::from(self.first_symbols().count_ones()) * self.endings(1)
    }

    pub(super) fn first_symbols(self) -> u16 {
        self.symbols & !u16::from(!self.leading_zero)
    }

    fn symbol_count(self) -> usize {
        self.symbols.count_ones() as usize
    }

    fn check_length(self, found: usize) -> Result<(), CodeError> {
        match self.length() {
            expected if found == expected => Ok(()),
            expected => Err(CodeError(message!("code-length", expected, found))),
        }
    }
}

/// A set of digits as `1-6`, `0-F` or `0,2,4-7`.
fn describe(symbols: u16) -> String {
    let digits: Vec<u8> = digits_in(symbols).collect();
    let runs = digits.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        &[first, .., last] => format!("{}-{}", digit_char(first), digit_char(last)),
        _ => digit_char(run[0]).to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}

/// Scripts print this, and the catalogue must not count towards their memory.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (length, symbols) = (self.length, describe(self.symbols));
        if self.duplicates {
            write!(f, "{length} digits of {symbols}, duplicates allowed")?;
        } else {
            write!(f, "{length} distinct digits of {symbols}")?;
        }
        if self.bars_leading_zero() {
            f.write_str(", no leading zero")?;
        }
        if self.free_guesses {
            f.write_str(", free guesses")?;
        }
        Ok(())
    }
}

/// Why some rules cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(pub(super) Message);

/// Why no secret could give an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ScoreError(pub(crate) Message);
