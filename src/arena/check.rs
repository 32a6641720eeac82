//! Tries each strategy in every role that it plays, and runs its tests.

use std::collections::{BTreeMap, HashSet};

use super::failed_game::FailedGame;
use super::game::Game;
use super::options::Options;
use super::request::RunOptions;
use super::tasks::{MatchTask, Outcome, Play, Played, Setup, Task, inspect, run_each};
use crate::hit_and_blow::Items;
use crate::messages::{Message, message};
use crate::script::{Abort, Console, Diagnostic, Metadata, Profile, Role};
use crate::strategy::{Fault, Finder, Strategy};

const GUESSER_GAMES: u64 = 20;
const DUELS: u64 = 5;
const OTHER_GAMES: u64 = 2;
/// The first plays every game. The others have patterns, which reach other branches of a script.
const PARTNERS: [&str; 3] = ["random", "rock", "sequential"];

#[derive(Default)]
pub(crate) struct Checked {
    pub name: String,
    /// The roles and tests that were tried.
    pub tried: Vec<String>,
    pub errors: Vec<Diagnostic>,
    /// By the index of the error that each has ended in.
    pub failed_games: BTreeMap<usize, FailedGame>,
    pub warnings: Vec<Diagnostic>,
    /// The fuel of all its games, a failed one included. Empty unless it `profiles`.
    pub profile: Profile,
}

impl Checked {
    pub fn add_error(&mut self, error: Diagnostic, game: Option<FailedGame>) {
        self.failed_games.extend(game.map(|game| (self.errors.len(), game)));
        self.errors.push(error);
    }
}

/// It is slower if it `profiles`, which notes where every unit of fuel goes.
pub(crate) fn check(
    strategies: Vec<Strategy>,
    game: &Options,
    options: RunOptions,
    console: &dyn Console,
    profiles: bool,
) -> Result<Vec<Checked>, Abort> {
    game.janken_rules().map_err(Abort::misused)?;
    let mut setup = Setup {
        verbose: true,
        answers_ask: true,
        profiles,
        ..options.setup(strategies).with_game(game.rules()?.0, game)
    };
    let inspected = inspect(&setup, console)?;
    let first_partner = setup.strategies.len();
    setup.strategies.extend(PARTNERS.into_iter().filter_map(Finder::built_in));
    let (results, wastes_guesses) = Default::default();
    let mut checks = Checks { setup: &setup, game, first_partner, results, wastes_guesses };
    let mut tasks = Vec::new();
    for (index, metadata) in inspected.into_iter().enumerate() {
        let name = setup.strategies[index].written.replace(std::path::MAIN_SEPARATOR, "/");
        checks.results.push(Checked { name, ..Checked::default() });
        match metadata {
            Ok(metadata) => tasks.extend(checks.add(index, &metadata)),
            Err(Abort::Failed(error) | Abort::Misused(error)) => {
                checks.results[index].errors.push(*error);
            }
            Err(halted) => return Err(halted),
        }
    }
    run_each(&mut setup.workers()?, tasks.into_iter(), console, |task, result| {
        checks.record(&task, result);
        Ok(())
    })?;
    Ok(checks.results)
}

struct Checks<'a> {
    setup: &'a Setup,
    game: &'a Options,
    first_partner: usize,
    results: Vec<Checked>,
    /// The strategies that have been warned about that.
    wastes_guesses: HashSet<usize>,
}

impl Checks<'_> {
    /// Notes what can be told without playing, and gives the tasks for the rest.
    fn add(&mut self, index: usize, metadata: &Metadata) -> Vec<Task> {
        let strategy = &self.setup.strategies[index];
        let game = self.game.named_game();
        if strategy.is_program() && game.is_none() {
            self.results[index].errors.push(Diagnostic::with_help(message!("arena-program-game")));
            return Vec::new();
        }
        let mut tasks = self.games_for(index, metadata, game);
        let needs_role = tasks.is_empty() && !self.needs_no_role(strategy, metadata);
        let result = &mut self.results[index];
        if needs_role {
            let roles = game.map_or(Role::MOVES.to_vec(), |game| vec![game.role()]);
            result.errors.extend(metadata.require(&strategy.name, &roles).err());
        }
        if result.errors.is_empty() {
            let slips = Role::FUNCTIONS.into_iter().filter_map(|role| metadata.near_miss(role));
            result.warnings.extend(slips.map(Diagnostic::new));
            result.warnings.extend(strategy.file().into_iter().flat_map(|file| file.warnings()));
            tasks.insert(0, Task::Slips(index));
        }
        tasks
            .extend(metadata.tests().map(|name| Task::Test { strategy: index, name: name.into() }));
        for (_, name) in tasks.iter().map(Task::subject) {
            if !name.is_empty() && !result.tried.iter().any(|tried| tried == name) {
                result.tried.push(name.to_owned());
            }
        }
        tasks
    }

    /// The games in which to try a strategy: those of `only`, or else of every game.
    fn games_for(&self, strategy: usize, metadata: &Metadata, only: Option<Game>) -> Vec<Task> {
        let plays = |role, game| metadata.defines(role) && only.is_none_or(|only| only == game);
        let task = |play, players, index| Task::Match(MatchTask::new(play, players, index));
        let (random, mut tasks) = (self.first_partner, Vec::new());
        if plays(Role::Guess, Game::HitAndBlow) {
            let last_code = self.setup.rules.count() as u64 - 1;
            for index in 0..GUESSER_GAMES {
                let secret = (index * last_code / (GUESSER_GAMES - 1)) as u32;
                tasks.push(task(Play::Guess { secret }, [strategy; 2], index));
            }
        }
        if plays(Role::Secret, Game::HitAndBlow) {
            tasks.extend((0..OTHER_GAMES).map(|index| Task::Secret { holder: strategy, index }));
        }
        if plays(Role::Answer, Game::HitAndBlow) {
            let players = [random, strategy];
            tasks.extend((0..OTHER_GAMES).map(|index| task(Play::GuessDefended, players, index)));
        }
        if plays(Role::Play, Game::Janken) {
            let play = Play::Janken { rounds: self.game.rounds() };
            tasks.extend((0..OTHER_GAMES).map(|index| task(play, [strategy, random], index)));
            let patterned = random + 1..self.setup.strategies.len();
            tasks.extend(patterned.map(|partner| task(play, [strategy, partner], 0)));
        }
        let uses_items = Role::ITEMS.into_iter().any(|role| metadata.defines(role));
        if plays(Role::Guess, Game::Duel) && (only.is_some() || uses_items) {
            let usual = if uses_items { self.setup.rules.items() } else { Items::default() };
            let play = Play::DuelBothWays { items: self.game.items.unwrap_or(usual) };
            // Against itself, a script also meets a rival that uses items.
            let rival = |index| if uses_items && index % 2 == 1 { strategy } else { random };
            tasks.extend((0..DUELS).map(|index| task(play, [strategy, rival(index)], index)));
        }
        tasks
    }

    /// A module, a file of tests, or a script in a folder that is for another game.
    fn needs_no_role(&self, strategy: &Strategy, metadata: &Metadata) -> bool {
        (strategy.in_folder && Role::MOVES.iter().any(|&role| metadata.defines(role)))
            || metadata.tests().next().is_some()
            || self.setup.strategies.iter().any(|other| other.has_module(strategy))
    }

    fn how_to_repeat(&self, task: &Task) -> Message {
        match task {
            Task::Match(task) => {
                message!("arena-replay", command = self.setup.replay_command(task))
            }
            _ => message!("arena-in-function", name = task.subject().1, seed = self.setup.seed),
        }
    }

    fn record(&mut self, task: &Task, mut result: Result<Outcome, Fault>) {
        let (strategy, name) = task.subject();
        if let Ok(Outcome::Played(Played { profile, .. })) | Err(Fault { profile, .. }) =
            &mut result
        {
            self.results[strategy].profile.add(std::mem::take(profile));
        }
        match result {
            Ok(Outcome::Played(played)) if name == Role::Guess.name() => {
                if let Some(warning) = wasted_guess(&played)
                    && self.wastes_guesses.insert(strategy)
                {
                    let warning = warning.note(self.how_to_repeat(task));
                    self.results[strategy].warnings.push(warning);
                }
            }
            Ok(Outcome::Warnings(warnings)) => self.results[strategy].warnings.extend(warnings),
            Err(Fault { abort: Abort::Failed(error) | Abort::Misused(error), .. }) => {
                let error = error.note(self.how_to_repeat(task));
                self.results[strategy].add_error(error, FailedGame::of(self.setup, task));
            }
            _ => {}
        }
    }
}

fn wasted_guess(played: &Played) -> Option<Diagnostic> {
    let (turn, wasted) = (1_u32..).zip(&played.moves).find(|(_, guess)| guess.wasted)?;
    Some(Diagnostic::with_help(message!("arena-wasted-guess", turn, guess = &wasted.guess)))
}
