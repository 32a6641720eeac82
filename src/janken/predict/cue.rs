//! Single facts about the match so far, such as "their hand four rounds ago".

use std::fmt;

use super::context::{Anchor, Round};
use super::error::within;
use super::named::Named;
use crate::janken::points::quoted;
use crate::messages::{Message, message};

/// [`Past`] holds 32 rounds, and a step needs the hand before it too.
pub(super) const MAX_LAG: usize = 30;

/// The latest rounds, and the score.
#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    /// Two bits a hand, with the latest in the lowest.
    mine: u64,
    theirs: u64,
    rounds: usize,
    score: i64,
}

impl Past {
    pub fn push(&mut self, round: Round) {
        self.mine = self.mine << 2 | round.mine.index() as u64;
        self.theirs = self.theirs << 2 | round.theirs.index() as u64;
        self.rounds += 1;
        self.score += round.points.score(round.mine, round.theirs);
    }

    /// The cue's value, from 0 to 2, or `None` if the match is too young to have one.
    #[inline(always)]
    pub fn read(&self, cue: Cue) -> Option<usize> {
        let Cue::Lagged { series, lag } = cue else {
            return Some((self.score.signum() + 1) as usize);
        };
        let hand = |hands: u64, lag: usize| {
            (lag <= self.rounds).then_some((hands >> (2 * (lag - 1))) as usize & 3)
        };
        let step = |to: Option<usize>, from: Option<usize>| Some((3 + to? - from?) % 3);
        match series {
            Series::Theirs => hand(self.theirs, lag),
            Series::Mine => hand(self.mine, lag),
            Series::Outcomes => step(hand(self.mine, lag), hand(self.theirs, lag)),
            Series::TheirSteps => step(hand(self.theirs, lag), hand(self.theirs, lag + 1)),
            Series::MySteps => step(hand(self.mine, lag), hand(self.mine, lag + 1)),
        }
    }
}

/// Something that has one of three values in each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Series {
    Theirs,
    Mine,
    Outcomes,
    TheirSteps,
    MySteps,
}

impl Named for Series {
    const WHAT: &'static str = "series";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("theirs", Self::Theirs),
        ("mine", Self::Mine),
        ("outcomes", Self::Outcomes),
        ("their_steps", Self::TheirSteps),
        ("my_steps", Self::MySteps),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cue {
    /// A series' value `lag` rounds ago.
    Lagged { series: Series, lag: usize },
    /// Behind, level or ahead.
    Score,
}

impl Cue {
    pub fn parse(text: &str) -> Result<Self, Message> {
        if text == "score" {
            return Ok(Self::Score);
        }
        let parts = text.strip_suffix(']').and_then(|text| text.split_once("[-"));
        let Some((series, Ok(lag))) = parts.map(|(series, lag)| (series, lag.parse())) else {
            return Err(message!("janken-bad-cue", text = quoted(text)));
        };
        Ok(Self::Lagged { series: Series::parse(series)?, lag: within("lag", lag, 1..=MAX_LAG)? })
    }
}

impl fmt::Display for Cue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lagged { series, lag } => write!(f, "{}[-{lag}]", series.name()),
            Self::Score => f.write_str("score"),
        }
    }
}

/// The hand from which steps are counted: one that has a name, or any cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    Anchor(Anchor),
    Cue(Cue),
}

impl Origin {
    pub fn parse(text: &str) -> Result<Self, Message> {
        if text.contains('[') {
            Cue::parse(text).map(Self::Cue)
        } else {
            Anchor::parse(text).map(Self::Anchor)
        }
    }

    pub fn read(self, past: &Past) -> Option<usize> {
        let last = |series| past.read(Cue::Lagged { series, lag: 1 });
        match self {
            Self::Anchor(Anchor::Rock) => Some(0),
            Self::Anchor(Anchor::TheirLast) => last(Series::Theirs),
            Self::Anchor(Anchor::MyLast) => last(Series::Mine),
            Self::Anchor(Anchor::Sum) => Some((last(Series::Theirs)? + last(Series::Mine)?) % 3),
            Self::Cue(cue) => past.read(cue),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anchor(anchor) => f.write_str(anchor.name()),
            Self::Cue(cue) => cue.fmt(f),
        }
    }
}
