//! Every option of every game, in the order of `--help`. The flags, the studio's form, the stored
//! settings and the printed commands all come from this table.

use serde::{Deserialize, Serialize};

use super::field::{FieldKind, OptionField, OptionScope, TextValue, options};
use super::{Game, items_as_switch};
use crate::hit_and_blow::{Items, NAMED_RULES};
use crate::janken::{Points, Rules as JankenRules};

const GUESSING: &[Game] = &[Game::HitAndBlow, Game::Duel];
const TWO_PLAYERS: &[Game] = &[Game::Janken, Game::Duel];

options! {
    game: Option<Game> = contest(&Game::ALL)
        .choice(Game::ALL.map(Game::name))
        .flag("GAME", "The game, where the strategies leave it open")
        .main_on_form();
    /// The secrets for each guesser, or the matches for each pairing.
    samples: Option<u64> = contest(&Game::ALL).number(Options::ROUND_LIMIT);
    #[serde(skip)]
    games: Option<u64> = contest(GUESSING).number(Options::ROUND_LIMIT).flag_only().flag(
        "N",
        "Hit & Blow: secrets for each guesser [default: all, up to 5040]. Duels: twice --matches",
    );
    #[serde(skip)]
    defender: Option<String> = contest(&[Game::HitAndBlow])
        .flag_only()
        .flag("STRATEGY", "Hit & Blow: a script that holds the secrets and answers");
    max_turns: Option<u32> = play(GUESSING)
        .number(Options::TURN_LIMIT.into())
        .default(Options::MAX_TURNS)
        .flag("N", "Guesses after which a script has failed [default: 100]");
    rounds: Option<u64> = contest(&[Game::Janken])
        .number(Options::ROUND_LIMIT)
        .default(Options::ROUNDS)
        .flag("N", "Janken: rounds in a match [default: 1000]");
    #[serde(skip)]
    matches: Option<u64> = contest(TWO_PLAYERS).number(Options::ROUND_LIMIT).flag_only().flag(
        "N",
        "Janken and duels: matches for each pairing [default: 10, and 100 duels or races; in compare, 30 and 1000]",
    );
    #[serde(skip)]
    against: Vec<String> = contest(TWO_PLAYERS)
        .kind(FieldKind::List)
        .flag_only()
        .flag("STRATEGY", "Janken and duels: meet these opponents instead of each other");
    #[serde(with = "items_as_switch")]
    #[cfg_attr(test, ts(type = "boolean | string"))]
    items: Option<Items> = play(&[Game::Duel])
        .choice(Items::ALL.names())
        .kind(FieldKind::Several)
        .default(Items::default())
        .flag(
            "ITEMS",
            "Duels: the items that each player has, as all or a list such as highlow,slash",
        )
        .main_on_form();
    rules: Option<String> = codes()
        .choice(NAMED_RULES.map(|(name, _)| name))
        .default(NAMED_RULES[0].0)
        .flag("NAME", "The rules to start from [default: bulls-and-cows]")
        .main_on_form();
    digits: Option<usize> = codes()
        .kind(FieldKind::Number)
        .flag("N", "The digits in a code, from 2 to 10");
    symbols: Option<String> = codes()
        .example("1-8")
        .flag("DIGITS", "The digits that a code may use, such as 1-8, or 0-F for all sixteen");
    duplicates: bool = codes().switch("Let a digit repeat");
    no_leading_zero: bool = codes().switch("Do not let a code start with 0");
    free_guesses: bool = codes()
        .switch("Let a guess repeat a digit or start with 0, even where a secret may not");
    colours: Option<String> = codes()
        .example("BRGYPW")
        .flag("NAMES", "Names for the symbols, such as BRGYPW or blue,red,green")
        .alias("colors");
    scoring: Option<String> = play(&[Game::Janken])
        .choice(Points::NAMED.map(|(name, _)| name))
        .default(Points::NAMED[0].0)
        .long("rules")
        .flag("NAME", "The points to start from; glico is g=3,c=6,p=6 [default: plain]")
        .main_on_form();
    points: Option<String> = play(&[Game::Janken])
        .example("g=3,c=6,p=6")
        .flag("POINTS", "Janken: what a win with each hand earns; --rules glico is g=3,c=6,p=6");
    goal: Option<u64> = play(&[Game::Janken])
        .number(JankenRules::MAX_GOAL)
        .flag("N", "Janken: a race, which ends when a player has this many points");
    noise: Option<String> = play(&[Game::Janken])
        .example("0.1")
        .flag("CHANCE", "Janken: the chance, from 0 to 1, that a throw is replaced by a random hand");
}

fn codes() -> OptionField {
    OptionField::new(OptionScope::Codes, GUESSING)
}

fn play(games: &'static [Game]) -> OptionField {
    OptionField::new(OptionScope::Play, games)
}

fn contest(games: &'static [Game]) -> OptionField {
    OptionField::new(OptionScope::Contest, games)
}
