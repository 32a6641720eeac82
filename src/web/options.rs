//! What to play, as a page's form gives it.

use serde::{Deserialize, Serialize};

use super::access::User;
use super::limits;
use super::refusal::{Answer, Refusal};
use crate::arena::{Choices, Game, Request, Setup};
use crate::hit_and_blow::{Items, Palette, RuleChoice, Rules};
use crate::report::replay;
use crate::script::Diagnostic;
use crate::strategy::Strategy;

/// A class stores this as JSON, so a field is never renamed and a new one has a default.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    game: Option<Game>,
    rules: Option<String>,
    digits: Option<usize>,
    symbols: Option<String>,
    duplicates: bool,
    no_leading_zero: bool,
    colours: Option<String>,
    items: bool,
    /// The secrets for each guesser, or the matches for each pairing.
    pub samples: Option<u64>,
    pub rounds: Option<u64>,
    pub max_turns: Option<u32>,
}

impl Options {
    pub fn game(&self) -> Game {
        self.game.unwrap_or(Game::Janken)
    }

    pub fn rules(&self) -> Result<(Rules, Palette), Diagnostic> {
        let Self { rules, digits, symbols, duplicates, no_leading_zero, colours, .. } =
            self.clone();
        let choice = RuleChoice { rules, digits, symbols, duplicates, no_leading_zero, colours };
        choice.resolve().map_err(Diagnostic::new)
    }

    pub fn items(&self) -> Items {
        if self.items { Items::ALL } else { Items::default() }
    }

    /// Whether the game takes this flag of the command line.
    pub fn takes(&self, flag: &str) -> bool {
        self.game().flags().contains(&flag)
    }

    /// Leaves out whatever the game has no use for.
    pub fn request(&self, against: Vec<Strategy>) -> Answer<Request> {
        let has_matches = self.takes("--matches");
        let choices = Choices {
            rules: Some(self.rules()?.0).filter(|_| self.takes("--rules")),
            max_turns: self.max_turns.filter(|_| self.takes("--max-turns")),
            items: Some(self.items()).filter(|_| self.takes("--items")),
            games: self.samples.filter(|_| !has_matches),
            matches: self.samples.filter(|_| has_matches),
            rounds: self.rounds.filter(|_| self.takes("--rounds")),
        };
        let against = if self.takes("--against") { against } else { Vec::new() };
        Ok(Request { game: Some(self.game()), choices, against, ..Request::default() })
    }

    /// Refuses what this user may not ask for, among so many scripts.
    pub fn check(&self, user: User, scripts: usize) -> Answer<()> {
        if [self.samples, self.rounds, self.max_turns.map(u64::from)].contains(&Some(0)) {
            return Err(Refusal::worded(
                "A number of games, rounds or turns starts at 1.",
                "回数は1以上にしてください。",
            ));
        }
        let at_most = |value: u64, most: u64, english, japanese| match value <= most {
            true => Ok(()),
            false => Err(Refusal::TooMuch { english, japanese, most }),
        };
        let is_guest = user != User::Owner;
        let limit = |for_guests: u64| if is_guest { for_guests } else { Setup::ROUND_LIMIT };
        let most_rounds = if is_guest { limits::ROUNDS } else { replay::MAX_ROUNDS };
        let pairings = (scripts * scripts.saturating_sub(1) / 2).max(scripts) as u64;
        let matches = pairings.saturating_mul(self.samples.unwrap_or(1));
        at_most(scripts as u64, limit(limits::ENTRANTS), "scripts", "スクリプトの数")?;
        at_most(matches, limit(limits::MATCHES), "matches", "対戦数")?;
        at_most(self.rounds.unwrap_or(1), most_rounds, "rounds a match", "1試合の回数")?;
        at_most(self.max_turns.unwrap_or(1).into(), Setup::TURN_LIMIT.into(), "turns", "手数")?;
        at_most(self.rules()?.0.count() as u64, limit(limits::CODES), "codes", "ありうる秘密の数")
    }
}
