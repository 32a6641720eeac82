//! One machine's share of a tournament.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::results::Results;

/// Share `number` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Shard {
    pub(super) number: u32,
    pub(super) count: u32,
}

impl Shard {
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };

    /// Where there are enough, shares are whole samples, so that each is a small tournament.
    pub(super) fn holds(self, results: &Results, number: u64) -> bool {
        let count = u64::from(self.count);
        let key =
            if results.settings.samples() >= count { results.locate(number).1 } else { number };
        key % count + 1 == u64::from(self.number)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text
            .split_once('/')
            .and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
        match numbers {
            Some((number @ 1.., count @ ..=10_000)) if number <= count => {
                Ok(Self { number, count })
            }
            _ => Err("write K/N with K from 1 to N and N up to 10000, as in 2/3".to_owned()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}
