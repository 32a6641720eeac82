//! What decides a tournament's results, apart from the entrants. Saved results carry a copy.

use serde::{Deserialize, Serialize};

use super::repeat::dealer;
use crate::hit_and_blow::{Rules, as_sheet};
use crate::script::{Limits, Role};
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Game {
    HitAndBlow,
    Janken,
}

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Game::HitAndBlow => "hit-and-blow",
            Game::Janken => "janken",
        }
    }

    /// The role that a tournament of this game ranks.
    pub fn role(self) -> Role {
        match self {
            Game::HitAndBlow => Role::Guess,
            Game::Janken => Role::Play,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub seed: u32,
    #[serde(flatten)]
    pub format: Format,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub(crate) enum Format {
    HitAndBlow {
        #[serde(with = "as_sheet")]
        rules: Rules,
        games: u64,
        max_turns: u32,
    },
    Janken {
        rounds: u64,
        matches: u64,
        /// The names of the fixed opponents. Empty for a round robin.
        against: Vec<String>,
    },
}

impl Settings {
    pub fn game(&self) -> Game {
        match self.format {
            Format::HitAndBlow { .. } => Game::HitAndBlow,
            Format::Janken { .. } => Game::Janken,
        }
    }

    /// The secrets for each guesser, or the matches for each pairing.
    pub fn samples(&self) -> u64 {
        match self.format {
            Format::HitAndBlow { games, .. } => games,
            Format::Janken { matches, .. } => matches,
        }
    }

    pub fn is_round_robin(&self) -> bool {
        matches!(&self.format, Format::Janken { against, .. } if against.is_empty())
    }

    /// Whether play without chance gives the true mean, and not a sample of it.
    pub fn is_exhaustive(&self) -> bool {
        match self.format {
            Format::HitAndBlow { rules, games, .. } => games % rules.count() as u64 == 0,
            Format::Janken { .. } => true,
        }
    }

    /// The rank of each game's secret. Every code comes up once before any comes up again.
    pub(super) fn secrets(&self) -> impl Fn(u64) -> u32 + use<> {
        let (count, games) = match self.format {
            Format::HitAndBlow { rules, games, .. } => (rules.count() as u64, games),
            Format::Janken { .. } => (1, 0),
        };
        let whole_passes = games - games % count;
        let rest = rand::seq::index::sample(
            &mut dealer(self.seed),
            count as usize,
            (games % count) as usize,
        );
        move |index| {
            index
                .checked_sub(whole_passes)
                .map_or(index % count, |index| rest.index(index as usize) as u64) as u32
        }
    }

    /// In words, without the seed and the limits.
    pub fn summary(&self) -> String {
        match &self.format {
            Format::HitAndBlow { rules, games, .. } if *games == rules.count() as u64 => {
                format!("Hit & Blow, {rules}, all {games} secrets")
            }
            Format::HitAndBlow { rules, games, .. } => {
                format!("Hit & Blow, {rules}, {}", counted(games, "secret"))
            }
            Format::Janken { rounds, matches, against } => {
                let field = if against.is_empty() {
                    "round robin".to_owned()
                } else {
                    format!("against {}", counted(against.len(), "fixed opponent"))
                };
                format!(
                    "Janken, {field}, {} of {} for each pairing",
                    counted(matches, "match"),
                    counted(rounds, "round")
                )
            }
        }
    }

    /// Names the first setting that differs, with both values.
    pub fn difference(&self, other: &Self) -> Option<String> {
        fn first(
            name: &str,
            ours: &serde_json::Value,
            theirs: &serde_json::Value,
        ) -> Option<String> {
            match ours.as_object() {
                Some(fields) => {
                    fields.iter().find_map(|(name, value)| first(name, value, &theirs[name]))
                }
                None => (ours != theirs).then(|| format!("{name} is {ours}, not {theirs}")),
            }
        }
        first("", &serde_json::to_value(self).ok()?, &serde_json::to_value(other).ok()?)
    }
}
