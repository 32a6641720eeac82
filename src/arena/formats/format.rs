//! The list of formats.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::duel::Duel;
use super::guessing::Guessing;
use super::janken::Janken;
use super::traits::{Choices, MatchFormat, Purpose};
use crate::script::Role;
use crate::strategy::Defender;

/// A format by name, as `--game` takes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Game {
    HitAndBlow,
    Janken,
    Duel,
}

impl Game {
    pub const ALL: [Game; 3] = [Game::HitAndBlow, Game::Janken, Game::Duel];
    /// The games that a script's functions can point to. A duel has to be asked for.
    pub const IMPLIED: [Game; 2] = [Game::HitAndBlow, Game::Janken];

    pub fn name(self) -> &'static str {
        match self {
            Game::HitAndBlow => "hit-and-blow",
            Game::Janken => "janken",
            Game::Duel => "duel",
        }
    }

    pub fn named(name: &str) -> Option<Game> {
        Game::ALL.into_iter().find(|game| game.name() == name)
    }

    /// A commented script that already plays this game.
    pub fn template(self) -> &'static str {
        match self {
            Game::HitAndBlow => include_str!("../../../templates/hit_and_blow.rhai"),
            Game::Janken => include_str!("../../../templates/janken.rhai"),
            Game::Duel => include_str!("../../../templates/duel.rhai"),
        }
    }

    /// The role that an entrant must play.
    pub fn role(self) -> Role {
        match self {
            Game::HitAndBlow | Game::Duel => Role::Guess,
            Game::Janken => Role::Play,
        }
    }

    /// The roles of which a fixed opponent must play one.
    pub fn opponent_roles(self) -> Vec<Role> {
        match self {
            Game::HitAndBlow => Defender::ROLES.to_vec(),
            Game::Janken | Game::Duel => vec![self.role()],
        }
    }

    /// The flags that mean something in this game. `--rules` stands for all the rules.
    pub fn flags(self) -> &'static [&'static str] {
        match self {
            Game::HitAndBlow => &["--games", "--defender", "--max-turns", "--rules"],
            Game::Janken => &["--rounds", "--matches", "--against"],
            Game::Duel => {
                &["--matches", "--games", "--against", "--items", "--max-turns", "--rules"]
            }
        }
    }
}

/// A format with its settings, as results files store it. Its methods are [`MatchFormat`]'s.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub(crate) enum Format {
    HitAndBlow(Guessing),
    Janken(Janken),
    Duel(Duel),
}

impl Format {
    /// `opponents` are the names of the fixed opponents, or of the defender.
    pub fn new(game: Game, choices: &Choices, opponents: Vec<String>, purpose: Purpose) -> Self {
        match game {
            Game::HitAndBlow => Self::HitAndBlow(Guessing::new(choices, opponents)),
            Game::Janken => Self::Janken(Janken::new(choices, opponents, purpose)),
            Game::Duel => Self::Duel(Duel::new(choices, opponents, purpose)),
        }
    }
}

impl Deref for Format {
    type Target = dyn MatchFormat;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::HitAndBlow(format) => format,
            Self::Janken(format) => format,
            Self::Duel(format) => format,
        }
    }
}

impl DerefMut for Format {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::HitAndBlow(format) => format,
            Self::Janken(format) => format,
            Self::Duel(format) => format,
        }
    }
}
