//! The one value that describes a game. [`table`] lists its options.

mod codes;
mod printing;

mod table;

mod field;

pub(crate) use field::{FieldKind, OptionField, OptionScope};
pub(crate) use table::Options;

use super::game::{Game, Measure};
use crate::hit_and_blow::{DuelRules, GuessGame, Items, Rules};
use crate::janken::{self, Points};
use crate::messages::{Message, message};
use crate::script::{Abort, Diagnostic};

impl OptionField {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        table::FIELDS.iter()
    }

    /// In the form's order, which ends with the switches.
    pub fn on_form() -> impl Iterator<Item = &'static Self> {
        let mut fields: Vec<_> = Self::all().filter(|field| !field.is_flag_only).collect();
        fields.sort_by_key(|field| {
            (matches!(field.kind, FieldKind::Switch | FieldKind::Several), field.scope)
        });
        fields.into_iter()
    }
}

impl Options {
    pub const MAX_TURNS: u32 = 100;
    pub const ROUNDS: u64 = 1000;
    /// The most that the flags accept.
    pub const TURN_LIMIT: u32 = 10_000;
    pub const ROUND_LIMIT: u64 = 1_000_000_000;

    /// A form that names no game means janken.
    pub fn game(&self) -> Game {
        self.game.unwrap_or(Game::Janken)
    }

    pub fn items(&self) -> Items {
        self.items.unwrap_or_default()
    }

    pub fn max_turns(&self) -> u32 {
        self.max_turns.unwrap_or(Self::MAX_TURNS)
    }

    pub fn rounds(&self) -> u64 {
        self.rounds.unwrap_or(Self::ROUNDS)
    }

    /// Every front end and worker starts its games here, so a new option reaches them all.
    pub fn guess_game(&self, rules: Rules) -> GuessGame {
        GuessGame::new(rules, self.max_turns() as usize)
    }

    pub fn janken_rules(&self) -> Result<janken::Rules, Diagnostic> {
        let name = self.scoring.as_deref().unwrap_or(Points::NAMED[0].0);
        let unknown = || message!("code-unknown-rules", name = format!("{name:?}"));
        let base = Points::named(name).ok_or_else(unknown)?;
        let points = self.points.as_deref().map_or(Ok(base), |text| base.changed(text))?;
        let noise = self.noise.as_deref().map_or(Ok(0.0), janken::Rules::parse_noise)?;
        Ok(janken::Rules { points, goal: self.goal, noise })
    }

    /// The rules of a contest's matches, each of which must be able to give a result.
    pub(super) fn ranked_janken_rules(&self) -> Result<janken::Rules, Diagnostic> {
        let (rules, rounds) = (self.janken_rules()?, self.rounds());
        let most = rules.most_points(rounds);
        match rules.goal {
            Some(goal) if goal > most => {
                Err(Diagnostic::with_help(message!("arena-goal-out-of-reach", goal, rounds, most)))
            }
            None if i32::try_from(most).is_err() => {
                Err(Diagnostic::new(message!("arena-too-many-points", rounds, most = i32::MAX)))
            }
            _ => Ok(rules),
        }
    }

    /// With the shortest spelling of these rules.
    pub(super) fn with_janken_rules(self, rules: janken::Rules) -> Self {
        let named = Points::NAMED.iter().find(|(_, points)| *points == rules.points);
        Self {
            scoring: named.map(|&(name, _)| name.to_owned()),
            points: named.is_none().then(|| rules.points.to_string()),
            goal: rules.goal,
            noise: (rules.noise > 0.0).then(|| rules.noise.to_string()),
            ..self
        }
    }

    pub fn measure(&self) -> Measure {
        let has_points = || self.janken_rules().is_ok_and(|rules| rules.points != Points::PLAIN);
        match self.game() {
            Game::HitAndBlow => Measure::Guesses,
            Game::Duel => Measure::Duels,
            Game::Janken if self.goal.is_some() => Measure::Races,
            Game::Janken if has_points() => Measure::Points,
            Game::Janken => Measure::Wins,
        }
    }

    pub fn duel_rules(&self) -> Result<DuelRules, Diagnostic> {
        let max_turns = self.max_turns() as usize;
        Ok(DuelRules { rules: self.rules()?.0, items: self.items(), max_turns })
    }

    /// A form's options, checked, and without those that its game has no use for.
    pub(super) fn for_game(&self) -> Result<Self, Diagnostic> {
        let mut options =
            Self { game: Some(self.game()), items: Some(self.items()), ..self.clone() }
                .with_rules(self.rules()?.0);
        for field in OptionField::all() {
            let number = self.get(field).and_then(|words| words.concat().parse().ok());
            if !field.games.contains(&self.game()) {
                options.set(field, None).map_err(Message::verbatim).map_err(Diagnostic::new)?;
            } else if let Some((number, most)) = number.zip(field.most)
                && !(1..=most).contains(&number)
            {
                let field = Message::new(field.label.clone());
                return Err(Diagnostic::new(message!("arena-out-of-range", field, most)));
            }
        }
        match self.game() {
            Game::Janken => {
                options.ranked_janken_rules().map(|rules| options.with_janken_rules(rules))
            }
            Game::HitAndBlow | Game::Duel => Ok(options),
        }
    }

    /// The game that is named, or that items stand for.
    pub(super) fn named_game(&self) -> Option<Game> {
        self.game.or(self.items.map(|_| Game::Duel))
    }

    /// The game that is named, or else the only one that has all the given options.
    pub(super) fn implied_game(&self) -> Result<Option<Game>, Abort> {
        let mut games = self.named_game().map_or(Game::IMPLIED.to_vec(), |game| vec![game]);
        for field in OptionField::all().filter(|field| self.get(field).is_some()) {
            games.retain(|game| field.games.contains(game));
        }
        match games[..] {
            [] => Err(Abort::misused(mixed_flags())),
            [_] if self.games.and(self.matches).is_some() => {
                Err(Abort::misused(Diagnostic::with_help(message!("arena-games-and-matches"))))
            }
            [game] => Ok(Some(game)),
            _ => Ok(None),
        }
    }
}

fn mixed_flags() -> Diagnostic {
    let takes = |game: Game| {
        // `--rules` stands for all the rules.
        let fields = OptionField::all()
            .filter(|field| field.games.contains(&game) && field.games != Game::ALL)
            .filter(|field| field.scope != OptionScope::Codes || field.is_main);
        let flags = Message::list(fields.map(|field| format!("--{}", field.long)));
        message!("arena-game-takes", game = game.name(), flags)
    };
    let mixed = Diagnostic::new(message!("arena-mixed-flags"));
    Game::ALL.into_iter().map(takes).fold(mixed, Diagnostic::note)
}

/// In JSON, all the items are `true`, none are `false`, and some are a list as `--items` takes it.
mod items_as_switch {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Items;

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Written {
        All(bool),
        Some(String),
    }

    pub fn serialize<S: Serializer>(items: &Option<Items>, to: S) -> Result<S::Ok, S::Error> {
        match items.unwrap_or_default() {
            _ if !to.is_human_readable() => items.serialize(to),
            some if some == Items::ALL || some.is_empty() => {
                Written::All(!some.is_empty()).serialize(to)
            }
            some => Written::Some(some.to_string()).serialize(to),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Items>, D::Error> {
        if !from.is_human_readable() {
            return Option::deserialize(from);
        }
        match Written::deserialize(from)? {
            Written::All(all) => Ok(all.then_some(Items::ALL)),
            Written::Some(list) => list.parse().map(Some).map_err(D::Error::custom),
        }
    }
}
