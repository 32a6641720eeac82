//! What a win with each hand earns.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Hand;
use crate::folding::normalised;
use crate::messages::{Message, message};
use crate::text::shorten;

const MOST: u16 = 1000;

/// By hand. It prints and parses as in `g=3,c=6,p=6`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Points([u16; 3]);

impl Points {
    pub const PLAIN: Self = Self([1; 3]);
    /// The syllables of グリコ, パイナツプル and チヨコレイト.
    pub const GLICO: Self = Self([3, 6, 6]);
    pub const NAMED: [(&str, Self); 2] = [("plain", Self::PLAIN), ("glico", Self::GLICO)];

    pub fn named(name: &str) -> Option<Self> {
        let found = Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(_, points)| points)
    }

    /// With the hands that `text` names changed.
    pub fn changed(mut self, text: &str) -> Result<Self, Message> {
        let mut is_given = [false; 3];
        for pair in normalised(text).split([',', '、']) {
            let not_a_pair = || message!("janken-points-pair", text = quoted(pair));
            let (hand, number) = pair.split_once('=').ok_or_else(not_a_pair)?;
            let hand = Hand::from_str(&shorten(hand, 40))?;
            if std::mem::replace(&mut is_given[hand.index()], true) {
                return Err(message!("janken-points-twice", hand = hand.title()));
            }
            let points = number.trim().parse().ok().filter(|points| (1..=MOST).contains(points));
            self.0[hand.index()] = points.ok_or_else(|| {
                let found = quoted(number.trim());
                message!("janken-points-range", hand = hand.title(), most = MOST, found)
            })?;
        }
        Ok(self)
    }

    #[inline]
    pub fn of(self, hand: Hand) -> u16 {
        self.0[hand.index()]
    }

    /// What `mine` earns in one round.
    #[inline]
    pub fn earned(self, mine: Hand, theirs: Hand) -> u64 {
        u64::from(mine == theirs.counter()) * u64::from(self.of(mine))
    }

    /// What one round adds to the lead of whoever threw `mine`.
    pub fn score(self, mine: Hand, theirs: Hand) -> i64 {
        self.earned(mine, theirs) as i64 - self.earned(theirs, mine) as i64
    }

    pub fn most(self) -> u16 {
        self.0.into_iter().fold(0, u16::max)
    }

    pub fn total(self) -> u16 {
        self.0.iter().sum()
    }

    /// Whether no hand earns more than another.
    #[inline]
    pub fn is_even(self) -> bool {
        self.0 == [self.0[0]; 3]
    }

    /// By hand, the weights of the mix that no hand gains against. They add up to [`Self::total`].
    pub fn equilibrium(self) -> [u16; 3] {
        let [rock, paper, scissors] = self.0;
        [scissors, rock, paper]
    }
}

pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", shorten(text, 40))
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rock, paper, scissors] = self.0;
        write!(f, "g={rock},c={scissors},p={paper}")
    }
}

impl From<Points> for String {
    fn from(points: Points) -> Self {
        points.to_string()
    }
}

impl TryFrom<String> for Points {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        Self::PLAIN.changed(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_left_out_keeps_its_points_and_any_spelling_is_read() {
        assert_eq!(Points::PLAIN.changed("c=5"), Ok(Points([1, 1, 5])));
        assert_eq!(Points::GLICO.changed("Scissors = 5"), Ok(Points([3, 6, 5])));
        assert_eq!(Points::PLAIN.changed("グー＝３、チョキ＝６、パー＝６"), Ok(Points::GLICO));
        assert_eq!(Points([2, 7, 1000]).to_string().try_into(), Ok(Points([2, 7, 1000])));
    }

    #[test]
    fn no_hand_gains_against_the_equilibrium() {
        for (text, [rock, scissors, paper]) in
            [("g=3,c=6,p=6", [6, 6, 3]), ("g=3,c=5,p=6", [5, 6, 3])]
        {
            let points = Points::PLAIN.changed(text).unwrap();
            let mix = points.equilibrium();
            assert_eq!(mix, [rock, paper, scissors]);
            for mine in Hand::ALL {
                let gain = |theirs: Hand| points.score(mine, theirs) * mix[theirs.index()] as i64;
                assert_eq!(Hand::ALL.map(gain).iter().sum::<i64>(), 0);
            }
        }
    }
}
