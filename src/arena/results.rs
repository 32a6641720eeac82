//! Every match of a contest in one fixed order, with the results that are known.
//!
//! The order decides which failures count: one does if neither side had failed before. So the
//! standings are the same however the matches were spread over workers, machines and runs. With
//! forfeits, a failure counts for its own match alone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::formats::Opposition;
use super::roster::{Failure, Roster};
use super::settings::ContestSettings;
use super::tasks::MatchTask;
use crate::messages::message;
use crate::script::Diagnostic;

/// Reserved values of a score, so that each match takes only four bytes.
const UNKNOWN: i32 = i32::MIN;
const FORFEITED_BY: [i32; 2] = [UNKNOWN + 1, UNKNOWN + 2];
const MAX_MATCHES: u64 = 500_000_000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum MatchResult {
    Played { score: i32, fuel: u64, chance: bool },
    Failed(Box<FailedMatch>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum MatchScore {
    /// The first player's.
    Played(i32),
    Forfeited {
        seat: usize,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct FailedMatch {
    pub seat: usize,
    pub failure: Failure,
    /// The cause may lie outside the strategy, so a resumed run plays the match again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outside: bool,
    /// The seconds that the strategy had, if it failed by using them up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_budget: Option<f64>,
}

impl FailedMatch {
    /// Whether the same match would fail in every run.
    pub fn is_final(&self) -> bool {
        !self.outside && self.time_budget.is_none()
    }
}

#[derive(Default)]
pub(super) struct Pairing {
    /// By seat. A guesser without a defender stands in both.
    pub players: [usize; 2],
    pub played: u64,
    pub fuel: u64,
    pub by_chance: bool,
    /// The number of its first match that failed.
    pub first_failure: Option<u64>,
    /// By seat.
    pub forfeits: [Option<Box<Forfeits>>; 2],
}

/// The matches that a player has lost by failing in them.
#[derive(Clone)]
pub(crate) struct Forfeits {
    pub matches: u64,
    /// The earliest of them, and what went wrong in it.
    index: u64,
    pub first: Failure,
}

impl Forfeits {
    fn add_to(&self, all: &mut Option<Box<Self>>) {
        let matches = self.matches + all.as_ref().map_or(0, |all| all.matches);
        let earliest = all.as_deref().filter(|all| all.index <= self.index).unwrap_or(self);
        *all = Some(Box::new(Self { matches, ..earliest.clone() }));
    }
}

pub(crate) struct Results {
    pub settings: ContestSettings,
    pub(super) roster: Roster,
    pub(super) pairings: Vec<Pairing>,
    /// By match number: all pairings' first matches, then all their second matches, and so on.
    scores: Vec<i32>,
    failures: BTreeMap<u64, FailedMatch>,
}

impl Results {
    pub(super) fn new(settings: ContestSettings, roster: Roster) -> Result<Self, Diagnostic> {
        let pairs = pair_up(&roster, settings.opposition());
        let matches = settings.samples().saturating_mul(pairs.len() as u64);
        if matches.max(settings.samples()) > MAX_MATCHES {
            return Err(message!("arena-too-many-matches", matches, most = MAX_MATCHES).into());
        }
        let unplayed = |players| Pairing { players, ..Pairing::default() };
        let pairings = pairs.into_iter().map(unplayed).collect();
        let scores = vec![UNKNOWN; matches as usize];
        Ok(Self { settings, roster, pairings, scores, failures: BTreeMap::new() })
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

    pub(super) fn task(&self, number: u64) -> MatchTask {
        let (pairing, index) = self.locate(number);
        MatchTask::new(self.settings.format.play(self.settings.seed, index), pairing.players, index)
    }

    /// The match that has ended in this failure.
    pub(super) fn task_of(&self, failure: &Failure) -> Option<MatchTask> {
        let found =
            self.failures.iter().find(|(_, failed)| failed.failure.replay == failure.replay);
        found.map(|(&number, _)| self.task(number))
    }

    /// The identities of the players of a pairing, each once.
    pub(super) fn identities(&self, pairing: &Pairing) -> Vec<String> {
        let seats = if pairing.players[0] == pairing.players[1] { 1 } else { 2 };
        let identity = |&player: &usize| self.roster.contestants[player].identity();
        pairing.players[..seats].iter().map(identity).collect()
    }

    pub(super) fn score(&self, number: u64) -> Option<MatchScore> {
        let score = self.scores[number as usize];
        match FORFEITED_BY.iter().position(|&mark| mark == score) {
            Some(seat) => Some(MatchScore::Forfeited { seat }),
            None => (score != UNKNOWN).then_some(MatchScore::Played(score)),
        }
    }

    /// The player that failed in this match, if one did.
    pub(super) fn failed_player(&self, number: u64) -> Option<usize> {
        let failed = self.failures.get(&number)?;
        Some(self.locate(number).0.players[failed.seat.min(1)])
    }

    pub(super) fn is_known(&self, number: u64) -> bool {
        self.score(number).is_some() || self.failures.contains_key(&number)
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
            MatchResult::Failed(failed)
                if self.settings.forfeit && failed.time_budget.is_none() =>
            {
                let (seat, index, first) = (failed.seat.min(1), number / count, failed.failure);
                self.scores[number as usize] = FORFEITED_BY[seat];
                pairing.played += 1;
                Forfeits { matches: 1, index, first }.add_to(&mut pairing.forfeits[seat]);
            }
            MatchResult::Failed(failed) => {
                pairing.first_failure = Some(number.min(pairing.first_failure.unwrap_or(number)));
                self.failures.insert(number, *failed);
            }
        }
    }

    /// Running out of time ends all of a player's matches, including earlier unplayed ones.
    pub(super) fn is_out_of_time(&self, player: usize) -> bool {
        let mut failures = self.failures.iter();
        failures.any(|(&number, failed)| {
            failed.time_budget.is_some() && self.failed_player(number) == Some(player)
        })
    }

    /// For each contestant, the failure that ended its play.
    pub(super) fn failures(&self) -> Vec<Option<Failure>> {
        let contestants = &self.roster.contestants;
        let mut ended: Vec<_> = contestants.iter().map(|one| one.failure.clone()).collect();
        for (&number, failed) in &self.failures {
            let (pairing, _) = self.locate(number);
            let seat = failed.seat.min(1);
            let (culprit, other) = (pairing.players[seat], pairing.players[1 - seat]);
            // Time is used up over all matches, so it does not matter who the opponent was.
            let is_excused = ended[other].is_some() && failed.time_budget.is_none();
            if ended[culprit].is_none() && !is_excused {
                ended[culprit] = Some(Failure {
                    name: contestants[culprit].name.clone(),
                    is_out_of_time: failed.time_budget.is_some(),
                    ..failed.failure.clone()
                });
            }
        }
        ended
    }

    /// For each contestant, the matches that it has forfeited to those whose play has not ended.
    pub(super) fn forfeits(&self) -> Vec<Option<Box<Forfeits>>> {
        let ended = self.failures();
        let mut all = vec![None; ended.len()];
        let counts = |pairing: &&Pairing| pairing.players.iter().all(|&one| ended[one].is_none());
        for pairing in self.pairings.iter().filter(counts) {
            for (&player, added) in pairing.players.iter().zip(&pairing.forfeits) {
                added.iter().for_each(|added| added.add_to(&mut all[player]));
            }
        }
        all
    }
}

/// The pairings of the contestants that loaded without a failure.
fn pair_up(roster: &Roster, opposition: Opposition) -> Vec<[usize; 2]> {
    let able = |opponent: bool| {
        let contestants = roster.contestants.iter().enumerate();
        contestants
            .filter(move |(_, found)| found.opponent == opponent && found.failure.is_none())
            .map(|(index, _)| index)
    };
    match opposition {
        Opposition::Host => able(false).map(|guesser| [guesser; 2]).collect(),
        opposition => {
            let is_fixed = opposition != Opposition::EachOther;
            let pairs = |first| able(is_fixed).map(move |second| [first, second]);
            able(false)
                .flat_map(pairs)
                .filter(|[first, second]| is_fixed || first < second)
                .collect()
        }
    }
}
