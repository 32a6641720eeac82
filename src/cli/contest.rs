//! The flags that `tournament` and `compare` share, and the field of entrants that they make.

use super::flags::{self, RuleFlags, TurnLimit};
use super::progress::ProgressLine;
use super::{Context, misuse, screen};
use crate::arena::{Entry, Format, Game, Ledger, Settings, Setup};
use crate::script::{Abort, Diagnostic};
use crate::strategy::Strategy;

const MAX_USUAL_GAMES: u64 = 5040;

#[derive(clap::Args)]
pub(super) struct ContestFlags {
    /// The game, where the strategies leave it open
    #[arg(long, value_parser = flags::game())]
    game: Option<Game>,
    /// Hit & Blow: secrets for each guesser [default: all, up to 5040]
    #[arg(long, value_name = "N", value_parser = flags::how_many())]
    games: Option<u64>,
    #[command(flatten)]
    max_turns: TurnLimit,
    /// Janken: rounds in a match [default: 1000]
    #[arg(long, value_name = "N", value_parser = flags::how_many())]
    rounds: Option<u64>,
    /// Janken: matches for each pairing [default: 10 in a tournament, 30 in compare]
    #[arg(long, value_name = "N", value_parser = flags::how_many())]
    matches: Option<u64>,
    /// Janken: meet these opponents instead of each other
    #[arg(long, value_name = "STRATEGY", num_args = 1..)]
    against: Vec<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Tournament,
    /// The entrants keep their order, and any failure ends the command.
    Comparison,
}

impl ContestFlags {
    /// The game that the flags name or imply.
    fn game(&self) -> Result<Option<Game>, Abort> {
        let janken = self.rounds.or(self.matches).is_some() || !self.against.is_empty();
        let hit_and_blow = self.games.is_some()
            || self.rules != RuleFlags::default()
            || self.max_turns != TurnLimit::default();
        match (
            janken || self.game == Some(Game::Janken),
            hit_and_blow || self.game == Some(Game::HitAndBlow),
        ) {
            (true, true) => {
                let help = "--rounds, --matches and --against are for janken; --games, --max-turns and the rules are for hit-and-blow";
                Err(Abort::misused(Diagnostic::new("the flags are for different games").help(help)))
            }
            (true, false) => Ok(Some(Game::Janken)),
            (false, true) => Ok(Some(Game::HitAndBlow)),
            (false, false) => Ok(None),
        }
    }

    /// Loads the entrants, and draws up the matches among those that play the game.
    pub fn field(
        &self,
        entrants: Vec<Strategy>,
        purpose: Purpose,
        context: &Context,
        saved_seed: Option<u32>,
    ) -> Result<(Setup, Ledger), Abort> {
        let (flagged_game, rules, count) = (self.game()?, self.rules.rules(None)?, entrants.len());
        let strategies = [entrants, context.find_all(&self.against)?].concat();
        let (seed, limits) = (context.seed_or(saved_seed), context.options.limits());
        let mut setup = Setup {
            rules,
            max_turns: self.max_turns.get(),
            rounds: self.rounds.unwrap_or(Setup::ROUNDS),
            ..context.setup(strategies)
        };
        let entry = Entry::new(
            &setup,
            count,
            context.jobs(),
            &ProgressLine::new(false, &context.interrupt),
        )?;
        let game = flagged_game.or(entry.game());
        if let Some(error) = entry.first_error().filter(|_| purpose == Purpose::Comparison) {
            return Err(error.clone().into());
        }
        let open = || {
            Abort::misused(
                Diagnostic::new("the strategies leave the game open")
                    .help("add --game hit-and-blow or --game janken"),
            )
        };
        let game = game.ok_or_else(open)?;

        let roster = entry.admit(game, &mut setup, purpose == Purpose::Tournament);
        roster.notes.iter().for_each(|note| screen::note(note));
        let names = |opponent| {
            roster
                .contestants
                .iter()
                .filter(move |found| found.opponent == opponent)
                .map(|found| found.name.clone())
        };
        let needed =
            if purpose == Purpose::Comparison || game == Game::Janken && self.against.is_empty() {
                2
            } else {
                1
            };
        let found = names(false).count();
        if found < needed {
            let too_few = format!(
                "this takes {} that can play {} unattended, and has {found}",
                crate::text::counted(needed, "entrant"),
                game.name()
            );
            return Err(Abort::misused(
                Diagnostic::new(too_few).help("name more: `sandbox list` shows the shipped ones"),
            ));
        }
        if !self.against.is_empty() && names(true).next().is_none() {
            return Err(misuse("none of the --against strategies can play janken unattended"));
        }
        let format = match game {
            Game::HitAndBlow => Format::HitAndBlow {
                rules,
                games: self.games.unwrap_or(MAX_USUAL_GAMES.min(rules.count() as u64)),
                max_turns: setup.max_turns,
            },
            Game::Janken => {
                let matches =
                    self.matches.unwrap_or(if purpose == Purpose::Tournament { 10 } else { 30 });
                Format::Janken { rounds: setup.rounds, matches, against: names(true).collect() }
            }
        };
        Ok((setup, Ledger::new(Settings { seed, format, limits }, roster).map_err(Abort::misused)?))
    }
}
