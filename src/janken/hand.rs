//! The three hands and the names that people give them.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::messages::{Message, message};

/// A janken hand. It prints as `g`, `p` or `c`, and parses from English and Japanese names.
///
/// ```
/// use strategy_sandbox::Hand;
///
/// let hand: Hand = "グー".parse()?;
/// assert_eq!(hand.counter(), Hand::Paper);
/// # Ok::<(), strategy_sandbox::HandError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    /// Gu, number 0.
    Rock,
    /// Pa, number 1.
    Paper,
    /// Choki, number 2.
    Scissors,
}

/// Text that names no hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct HandError(String);

impl HandError {
    pub(crate) fn message(&self) -> Message {
        message!("janken-not-a-hand", text = format!("{:?}", self.0))
    }
}

impl From<HandError> for Message {
    fn from(error: HandError) -> Self {
        error.message()
    }
}

impl Hand {
    /// The hands in the order of their numbers, in which each beats the one before.
    pub const ALL: [Hand; 3] = [Hand::Rock, Hand::Paper, Hand::Scissors];

    /// The hand that beats this one.
    #[inline]
    pub fn counter(self) -> Hand {
        Hand::ALL[(self.index() + 1) % 3]
    }

    /// 1 if this hand beats `other`, -1 if it loses, and 0 for a tie.
    pub fn judge(self, other: Hand) -> i8 {
        i8::from(self == other.counter()) - i8::from(other == self.counter())
    }

    /// `rock`, `paper` or `scissors`.
    pub fn name(self) -> &'static str {
        ["rock", "paper", "scissors"][self.index()]
    }

    /// Its name in a sentence.
    pub(crate) fn title(self) -> Message {
        Message::new(format!("janken-{}", self.name()))
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// Any of the three, evenly.
    pub(crate) fn random(rng: &mut impl RngExt) -> Hand {
        Hand::ALL[rng.random_range(0..3)]
    }

    pub(crate) fn letter(self) -> char {
        ['g', 'p', 'c'][self.index()]
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// What people call each hand, in the order of [`Hand::ALL`].
const NAMES: [&str; 3] = [
    "g|r|rock|stone|gu|guu|goo|gū|グー|ぐー|グ|ぐ|グウ|ぐう|グゥ|ぐぅ|石|いし|✊|👊",
    "p|paper|pa|paa|par|pā|パー|ぱー|パ|ぱ|パア|ぱあ|パァ|ぱぁ|紙|かみ|✋|🖐|🤚",
    "c|s|scissors|scissor|choki|tyoki|cyoki|チョキ|ちょき|チ|ち|チー|ちー|チョ|ちょ|はさみ|ハサミ|鋏|✌|✂",
];

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        // Emoji may carry a variation selector or a skin tone.
        let is_modifier = |c| matches!(c, '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
        let name = text.trim().trim_end_matches(is_modifier).to_lowercase();
        let is_named = |hand: &Hand| NAMES[hand.index()].split('|').any(|known| known == name);
        Hand::ALL.into_iter().find(is_named).ok_or_else(|| HandError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rock_beats_scissors_beats_paper_beats_rock() {
        use Hand::*;
        for (winner, loser) in [(Rock, Scissors), (Scissors, Paper), (Paper, Rock)] {
            assert_eq!((winner.judge(loser), loser.judge(winner), loser.judge(loser)), (1, -1, 0));
            assert_eq!(loser.counter(), winner);
        }
    }

    #[test]
    fn a_hand_parses_from_what_it_prints() {
        for hand in Hand::ALL {
            assert_eq!(hand.to_string().parse(), Ok(hand));
            assert_eq!(hand.name().to_uppercase().parse(), Ok(hand));
        }
        assert_eq!("✌️".parse(), Ok(Hand::Scissors));
        assert!("lizard".parse::<Hand>().is_err());
    }
}
