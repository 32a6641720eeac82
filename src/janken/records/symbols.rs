//! Reads the hands in a cell, by their usual names or by a file's own symbols.

use std::str::FromStr;

use crate::folding::normalised;
use crate::janken::Hand;
use crate::messages::{Message, message};
use crate::text::shorten;

/// The longest name of a hand is "scissors".
const MAX_NAME_CHARS: usize = 8;
const SHOWN_CHARS: usize = 30;
/// What data sets write for a round in which nothing was thrown.
const NO_HAND: [&str; 8] = ["", "-", "none", "na", "n/a", "nan", "null", "なし"];

/// What a file's own symbols mean. They come before the usual names. `None` is no hand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Symbols(pub(super) Vec<(String, Option<Hand>)>);

impl FromStr for Symbols {
    type Err = Message;

    /// Reads `0=g,1=p,2=c`.
    fn from_str(text: &str) -> Result<Self, Message> {
        let mut symbols = Self::default();
        for pair in normalised(text).split([',', '、']) {
            let parts = pair.split_once('=').map(|(symbol, hand)| (key(symbol), hand.trim()));
            let Some((symbol, hand)) = parts.filter(|(symbol, _)| !symbol.is_empty()) else {
                return Err(message!("janken-record-bad-pair", pair = format!("{pair:?}")));
            };
            if symbols.own(&symbol).is_some() {
                return Err(message!("janken-record-symbol-twice", symbol = format!("{symbol:?}")));
            }
            let hand = (hand != "none").then(|| hand.parse::<Hand>()).transpose();
            symbols.0.push((symbol, hand?));
        }
        Ok(symbols)
    }
}

/// The form in which symbols are compared. A column with gaps is often saved as floats.
pub(super) fn key(symbol: &str) -> String {
    let symbol = symbol.trim();
    symbol.strip_suffix(".0").unwrap_or(symbol).to_lowercase()
}

/// A cell as a message shows it.
pub(super) fn quoted(cell: &str) -> String {
    format!("{:?}", shorten(cell, SHOWN_CHARS))
}

/// The words of a cell, or of a line without cells.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|\"'“”‘’".contains(c);
    text.split(is_separator).filter(|word| !word.is_empty())
}

impl Symbols {
    fn own(&self, word: &str) -> Option<Option<Hand>> {
        let word = (!self.0.is_empty()).then(|| key(word))?;
        self.0.iter().find(|(symbol, _)| *symbol == word).map(|&(_, hand)| hand)
    }

    fn hand(&self, word: &str) -> Option<Hand> {
        self.own(word).unwrap_or_else(|| word.parse().ok())
    }

    pub(super) fn is_hand(&self, word: &str) -> bool {
        self.hand(word).is_some()
    }

    /// Whether a cell says that nothing was thrown.
    pub(super) fn is_no_hand(&self, cell: &str) -> bool {
        let is_usual = || NO_HAND.iter().any(|word| word.eq_ignore_ascii_case(cell));
        self.own(cell).map_or_else(is_usual, |hand| hand.is_none())
    }

    /// Whether a cell has one hand or more, and nothing else.
    pub(super) fn has_hands(&self, cell: &str) -> bool {
        self.hands(0, cell).is_ok_and(|hands| !hands.is_empty())
    }

    pub(super) fn hands(&self, line: usize, cell: &str) -> Result<Vec<Hand>, Message> {
        if let Some(hand) = self.hand(cell) {
            return Ok(vec![hand]);
        }
        let mut hands = Vec::new();
        for word in words(cell) {
            hands.extend(self.run(word).ok_or_else(|| {
                let is_number = self.0.is_empty() && word.chars().all(|c| ('0'..='3').contains(&c));
                let word = quoted(word);
                match is_number {
                    true => message!("janken-record-numbers", line, word),
                    false => message!("janken-record-not-a-hand", line, word),
                }
            })?);
        }
        Ok(hands)
    }

    /// Without gaps, letters and names do not mix: `papr` is a slip, and not `pa`, `p` and `r`.
    fn run(&self, word: &str) -> Option<Vec<Hand>> {
        if let Some(hand) = self.hand(word) {
            return Some(vec![hand]);
        }
        // A dash at the start may be a minus sign, and two in a row may stand for a lost hand.
        let parts = || word.split(['-', '・']);
        if parts().any(str::is_empty) || self.0.iter().any(|(symbol, _)| symbol.contains('-')) {
            return None;
        }
        let each = |read: &dyn Fn(&str) -> Option<Vec<Hand>>| {
            Some(parts().map(read).collect::<Option<Vec<_>>>()?.concat())
        };
        each(&|part| Some(vec![self.hand(part)?]))
            .or_else(|| {
                each(&|part| part.split_inclusive(|_| true).map(|c| self.hand(c)).collect())
            })
            .or_else(|| each(&|part| self.names(part)))
    }

    /// Takes the longest name that fits each time.
    fn names(&self, mut rest: &str) -> Option<Vec<Hand>> {
        let mut hands = Vec::new();
        while !rest.is_empty() {
            let ends = rest.char_indices().take(MAX_NAME_CHARS).map(|(at, c)| at + c.len_utf8());
            let names =
                ends.filter(|&end| end > 1).filter_map(|end| Some((self.hand(&rest[..end])?, end)));
            let (hand, end) = names.last()?;
            hands.push(hand);
            rest = &rest[end..];
        }
        Some(hands)
    }
}
