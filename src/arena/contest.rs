//! A tournament or a comparison: loads the entrants, plays their matches, and gives the results.

use std::time::Duration;

use super::admission::LoadedEntrants;
use super::comparison::{Comparison, Weakness};
use super::decision_tree::divergences;
use super::failed_game::FailedGame;
use super::formats::{Format, Opposition, Purpose};
use super::game::Game;
use super::observer::Observer;
use super::options::Options;
use super::request::{ContestRequest, RunOptions};
use super::results::Results;
use super::results_file::ResultsFile;
use super::roster::{Failure, Roster, keep_saved_names, sort_by_key};
use super::seats::Streams;
use super::settings::ContestSettings;
use super::shard::Shard;
use super::standings::Standings;
use super::tasks::{Setup, Task};
use crate::messages::message;
use crate::script::{Abort, Diagnostic};
use crate::strategy::{Found, Parameters, Skipped, Strategy};

pub(crate) struct Contest {
    /// Its strategies are in the order of the roster, and are named by their keys.
    pub(super) setup: Setup,
    pub(super) results: Results,
    /// Of the strategy that was named first, if it loads.
    pub(super) constants: Parameters,
    pub game: Game,
    options: Options,
    pub(super) time_budget: Option<Duration>,
    /// The other shares of the matches are left to other runs.
    pub shard: Shard,
    pub(super) file: Option<ResultsFile>,
}

impl Contest {
    /// Loads the entrants, and schedules the matches among those that play the game.
    pub fn tournament(
        entrants: Found,
        request: &ContestRequest,
        options: RunOptions,
        observer: &dyn Observer,
    ) -> Result<Self, Abort> {
        Self::new(entrants, Purpose::Tournament, request, options, observer)
    }

    pub fn comparison(
        entrants: [Strategy; 2],
        request: &ContestRequest,
        options: RunOptions,
        observer: &dyn Observer,
    ) -> Result<Self, Abort> {
        let entrants = Found { strategies: entrants.into(), skipped: Vec::new() };
        Self::new(entrants, Purpose::Comparison, request, options, observer)
    }

    fn new(
        entrants: Found,
        purpose: Purpose,
        request: &ContestRequest,
        options: RunOptions,
        observer: &dyn Observer,
    ) -> Result<Self, Abort> {
        let implied = request.options.implied_game()?;
        request.options.ranked_janken_rules().map_err(Abort::misused)?;
        let opponents = request.opponents().cloned().collect();
        let loaded = LoadedEntrants::load(entrants, opponents, options, observer)?;
        if let Some(error) = loaded.first_error().filter(|_| purpose == Purpose::Comparison) {
            return Err(error.clone().into());
        }
        let left_open = || Abort::misused(Diagnostic::with_help(message!("arena-game-open")));
        let game = implied.or(loaded.game()).ok_or_else(left_open)?;
        let constants = loaded.first_constants().unwrap_or_default();
        let (mut strategies, mut roster) = loaded.admit(game);
        if purpose == Purpose::Tournament {
            strategies = sort_by_key(strategies, &mut roster);
        }
        let format = Format::new(game, &request.options, opponent_keys(&roster), purpose)?;
        check_enough(&roster, game, request, &format, purpose)?;
        // Two players have one pairing, so nothing is gained by keying their streams by it.
        let streams = match (format.opposition(), purpose) {
            (Opposition::EachOther, Purpose::Tournament) => Streams::PerPairing,
            _ => Streams::Shared,
        };
        let palette = request.options.rules()?.1;
        let colours = palette.colours().iter().map(|colour| colour.label.clone()).collect();
        let RunOptions { seed, limits, .. } = options;
        let settings =
            ContestSettings { seed, format, limits, streams, colours, forfeit: request.forfeit };
        Ok(Self {
            setup: settings.setup(strategies, options.jobs),
            results: Results::new(settings, roster).map_err(Abort::misused)?,
            constants,
            game,
            options: request.options.clone(),
            time_budget: request.time_budget,
            shard: Shard::WHOLE,
            file: None,
        })
    }

    pub fn settings(&self) -> &ContestSettings {
        &self.results.settings
    }

    pub fn roster(&self) -> &Roster {
        &self.results.roster
    }

    /// The flags with which `tournament` gives these standings, apart from the opponents.
    pub fn flags(&self) -> Vec<String> {
        self.settings().flags()
    }

    /// Takes over the matches in the file, and saves new ones to it. Returns how many it found.
    pub fn resume(&mut self, mut file: ResultsFile) -> Result<u64, Abort> {
        let mut roster = self.results.roster.clone();
        let mut strategies = self.setup.strategies.clone();
        keep_saved_names(&mut roster, &mut strategies, &file.rosters());
        let strategies = sort_by_key(strategies, &mut roster);
        let format =
            Format::new(self.game, &self.options, opponent_keys(&roster), Purpose::Tournament)?;
        let settings =
            file.settings_to_continue(ContestSettings { format, ..self.settings().clone() })?;
        self.setup = settings.setup(strategies, self.setup.jobs);
        self.results = Results::new(settings, roster).map_err(Abort::misused)?;
        let found = file.resume(&mut self.results, self.shard, self.time_budget)?;
        self.file = Some(file);
        Ok(found)
    }

    pub fn standings(&self) -> Standings {
        Standings::new(&self.results)
    }

    pub fn first_failure(&self) -> Option<Failure> {
        self.results.failures().into_iter().flatten().next()
    }

    pub fn failed_game(&self, failure: &Failure) -> Option<FailedGame> {
        FailedGame::of(&self.setup, &Task::Match(self.results.task_of(failure)?))
    }

    /// The verdict on a comparison that has been played.
    pub fn compare(&self) -> Result<Comparison, Box<Failure>> {
        match self.first_failure() {
            Some(failure) => Err(Box::new(failure)),
            None => Ok(Comparison::new(&self.results)),
        }
    }

    /// For two guessers that draw no random numbers, replaces the secrets on which one was lucky by
    /// the positions in which they differ. That plays their games once more.
    pub fn explain(
        &self,
        comparison: &mut Comparison,
        observer: &dyn Observer,
    ) -> Result<(), Abort> {
        if let [first, second] = &self.setup.strategies[..]
            && comparison.exact
            && self.settings().opposition() == Opposition::Host
        {
            let Setup { rules, seed, limits, jobs, .. } = self.setup;
            let options = RunOptions { seed, limits, jobs };
            if let Some(found) = divergences([first, second], rules, options, observer)? {
                comparison.weakness = Weakness::Positions(found);
            }
        }
        Ok(())
    }
}

fn opponent_keys(roster: &Roster) -> Vec<String> {
    let opponents = roster.contestants.iter().filter(|one| one.opponent);
    opponents.map(|one| one.key().to_owned()).collect()
}

fn check_enough(
    roster: &Roster,
    game: Game,
    request: &ContestRequest,
    format: &Format,
    purpose: Purpose,
) -> Result<(), Abort> {
    let entrants = roster.contestants.iter().filter(|one| !one.opponent).count();
    let has_opponents = entrants < roster.contestants.len();
    let needs_two = purpose == Purpose::Comparison || format.opposition() == Opposition::EachOther;
    let (needed, game) = (if needs_two { 2 } else { 1 }, game.name());
    let refusal = if !has_opponents && request.defender.is_some() {
        Diagnostic::new(message!("arena-defender-asks"))
    } else if !has_opponents && !request.against.is_empty() {
        Diagnostic::new(message!("arena-no-opponent", game))
    } else if entrants < needed {
        Diagnostic::with_help(message!("arena-too-few", needed, game, entrants))
    } else {
        return Ok(());
    };
    let notes = Skipped::summarise(&roster.skipped);
    Err(Abort::misused(notes.into_iter().fold(refusal, Diagnostic::note)))
}
