//! Every match of a tournament in one fixed order, with the results that are known.
//!
//! The order decides which failures count: one does if neither side had failed before. So the
//! standings are the same however the matches were spread over workers, machines and runs.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Game, Settings};
use crate::script::Diagnostic;
use crate::strategy::Strategy;

const UNKNOWN: i32 = i32::MIN;
const MAX_MATCHES: u64 = 500_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub name: String,
    pub message: String,
    pub replay: String,
}

impl Failure {
    pub(super) fn new(strategy: &Strategy, diagnostic: &Diagnostic, replay: String) -> Self {
        Self { name: strategy.name.clone(), message: diagnostic.plain(), replay }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub contestants: Vec<Contestant>,
    pub notes: Vec<String>,
}

impl Roster {
    /// Names a contestant that the two do not have in the same version.
    pub(super) fn difference(&self, other: &Self) -> Option<String> {
        let lacks = |roster: &Self, wanted: &Contestant| {
            !roster.contestants.iter().any(|found| {
                (&found.name, &found.digest, found.opponent)
                    == (&wanted.name, &wanted.digest, wanted.opponent)
            })
        };
        let odd = self
            .contestants
            .iter()
            .chain(&other.contestants)
            .find(|one| lacks(self, one) || lacks(other, one))?;
        Some(format!("{} is missing from one, or its script differs", odd.name))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contestant {
    pub name: String,
    pub digest: String,
    /// A fixed opponent, which is not ranked.
    pub opponent: bool,
    /// Why it could not even start.
    pub failure: Option<Failure>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum MatchResult {
    /// The score is guesses, or the first seat's wins minus its losses.
    Played {
        score: i32,
        fuel: u64,
        chance: bool,
    },
    Failed {
        seat: usize,
        failure: Failure,
    },
}

pub(super) struct Pairing {
    /// A guesser stands in both places.
    pub players: [usize; 2],
    pub played: u64,
    pub fuel: u64,
    pub by_chance: bool,
    pub first_failure: u64,
}

pub(crate) struct Ledger {
    pub settings: Settings,
    pub(super) roster: Roster,
    pub(super) pairings: Vec<Pairing>,
    /// By match number: all pairings' first matches, then all their second matches, and so on.
    scores: Vec<i32>,
    failures: BTreeMap<u64, (usize, Failure)>,
}

impl Ledger {
    pub fn new(settings: Settings, roster: Roster) -> Result<Self, Diagnostic> {
        let able = |opponent: bool| {
            let contestants = roster.contestants.iter().enumerate();
            contestants
                .filter(move |(_, found)| found.opponent == opponent && found.failure.is_none())
                .map(|(index, _)| index)
        };
        let pairs: Vec<_> = match settings.game() {
            Game::HitAndBlow => able(false).map(|guesser| [guesser; 2]).collect(),
            _ if settings.is_round_robin() => able(false)
                .flat_map(|a| able(false).filter(move |&b| a < b).map(move |b| [a, b]))
                .collect(),
            _ => able(false).flat_map(|a| able(true).map(move |b| [a, b])).collect(),
        };
        let matches = settings.samples().saturating_mul(pairs.len() as u64);
        if matches.max(settings.samples()) > MAX_MATCHES {
            return Err(Diagnostic::new(format!(
                "that makes {matches} matches, and a tournament may have {MAX_MATCHES}"
            )));
        }
        let pairing = |players| Pairing {
            players,
            played: 0,
            fuel: 0,
            by_chance: false,
            first_failure: u64::MAX,
        };
        let pairings = pairs.into_iter().map(pairing).collect();
        Ok(Self {
            settings,
            roster,
            pairings,
            scores: vec![UNKNOWN; matches as usize],
            failures: BTreeMap::new(),
        })
    }

    pub(super) fn matches(&self) -> u64 {
        self.scores.len() as u64
    }

    pub(super) fn number(&self, pairing: usize, index: u64) -> u64 {
        index * self.pairings.len() as u64 + pairing as u64
    }

    /// The pairing and the index of a match.
    pub(super) fn locate(&self, number: u64) -> (&Pairing, u64) {
        let count = self.pairings.len() as u64;
        (&self.pairings[(number % count) as usize], number / count)
    }

    pub(super) fn score(&self, number: u64) -> Option<i32> {
        Some(self.scores[number as usize]).filter(|&score| score != UNKNOWN)
    }

    /// Who failed in this match, if anyone did.
    pub(super) fn culprit(&self, number: u64) -> Option<usize> {
        self.failures.get(&number).map(|&(culprit, _)| culprit)
    }

    pub(super) fn is_known(&self, number: u64) -> bool {
        self.score(number).is_some() || self.culprit(number).is_some()
    }

    /// A match that is known already stays as it is.
    pub(super) fn record(&mut self, number: u64, result: MatchResult) {
        if self.is_known(number) {
            return;
        }
        let count = self.pairings.len() as u64;
        let pairing = &mut self.pairings[(number % count) as usize];
        match result {
            MatchResult::Played { score, fuel, chance } => {
                self.scores[number as usize] = score;
                pairing.played += 1;
                pairing.fuel = pairing.fuel.saturating_add(fuel);
                pairing.by_chance |= chance;
            }
            MatchResult::Failed { seat, failure } => {
                pairing.first_failure = pairing.first_failure.min(number);
                self.failures.insert(number, (pairing.players[seat.min(1)], failure));
            }
        }
    }

    /// For each contestant, the failure that ended its play.
    pub fn verdicts(&self) -> Vec<Option<&Failure>> {
        let mut verdicts: Vec<_> =
            self.roster.contestants.iter().map(|contestant| contestant.failure.as_ref()).collect();
        for (&number, (culprit, failure)) in &self.failures {
            if self.locate(number).0.players.iter().all(|&player| verdicts[player].is_none()) {
                verdicts[*culprit] = Some(failure);
            }
        }
        verdicts
    }
}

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
    pub(super) fn holds(self, ledger: &Ledger, number: u64) -> bool {
        let count = u64::from(self.count);
        let key = if ledger.settings.samples() >= count { ledger.locate(number).1 } else { number };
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
