//! Tries each strategy in every role that it plays, and runs its tests.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::ops::ControlFlow;

use super::referee::{Holder, Outcome, Task};
use super::{Game, GuessGame, Setup, TaskRunner, inspect};
use crate::script::{Abort, Console, Diagnostic, Metadata, Role};
use crate::strategy::{Fault, Finder, Kind, Strategy};
use crate::worker::TaskSource;

const GUESSER_GAMES: u64 = 20;
const OTHER_GAMES: u64 = 2;

#[derive(Default)]
pub(crate) struct Checked {
    pub name: String,
    /// The roles and tests that were tried.
    pub tried: Vec<String>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// One role or one test of one strategy. It ends at its first failure.
struct Trial {
    strategy: usize,
    name: String,
    failed: bool,
}

struct Trials<'a> {
    setup: &'a Setup,
    results: Vec<Checked>,
    trials: Vec<Trial>,
    tasks: VecDeque<Task>,
}

pub(crate) fn check(
    mut setup: Setup,
    game: Option<Game>,
    jobs: usize,
    console: &dyn Console,
) -> Result<Vec<Checked>, Abort> {
    (setup.verbose, setup.stand_in) = (true, true);
    let inspected = inspect(&setup, jobs, console)?;
    let modules: Vec<_> =
        inspected.iter().flatten().flat_map(|metadata| metadata.imports.clone()).collect();
    let partner = setup.strategies.len();
    setup.strategies.extend(Finder::built_in("random"));
    let mut plan =
        Trials { setup: &setup, results: Vec::new(), trials: Vec::new(), tasks: VecDeque::new() };
    for (index, metadata) in inspected.into_iter().enumerate() {
        plan.results
            .push(Checked { name: setup.strategies[index].written.clone(), ..Checked::default() });
        match metadata {
            Ok(metadata) => plan.add(index, &metadata, partner, game, &modules),
            Err(Abort::Failed(error) | Abort::Misused(error)) => {
                plan.results[index].errors.push(*error)
            }
            Err(halted) => return Err(halted),
        }
    }
    setup.pool(jobs)?.run(&mut plan, console)?;
    Ok(plan.results)
}

/// The strategy that a task tries, and the name of the trial.
fn trial_of(task: &Task) -> (usize, &str) {
    match task {
        Task::GuessGame { holder: Holder::Strategy(holder), .. } => (*holder, Role::Answer.name()),
        Task::GuessGame { guesser, .. } => (*guesser, Role::Guess.name()),
        Task::Secret { holder, .. } => (*holder, Role::Secret.name()),
        Task::Match { players, .. } => (players[0], Role::Play.name()),
        Task::Test { strategy, name } => (*strategy, name),
        Task::Inspect(strategy) => (*strategy, ""),
    }
}

impl Trials<'_> {
    fn add(
        &mut self,
        strategy: usize,
        metadata: &Metadata,
        partner: usize,
        game: Option<Game>,
        modules: &[OsString],
    ) {
        let plays =
            |role: Role, of: Game| metadata.defines(role) && game.is_none_or(|game| game == of);
        let last_code = self.setup.rules.count() as u64 - 1;
        let mut tasks = Vec::new();
        if plays(Role::Guess, Game::HitAndBlow) {
            let spread = |index| Holder::Host((index * last_code / (GUESSER_GAMES - 1)) as u32);
            tasks.extend((0..GUESSER_GAMES).map(|index| Task::GuessGame {
                guesser: strategy,
                holder: spread(index),
                index,
            }));
        }
        for index in 0..OTHER_GAMES {
            tasks.extend(
                plays(Role::Secret, Game::HitAndBlow)
                    .then_some(Task::Secret { holder: strategy, index }),
            );
            let holder = Holder::Strategy(strategy);
            tasks.extend(plays(Role::Answer, Game::HitAndBlow).then_some(Task::GuessGame {
                guesser: partner,
                holder,
                index,
            }));
            tasks.extend(
                plays(Role::Play, Game::Janken)
                    .then_some(Task::Match { players: [strategy, partner], index }),
            );
        }
        let subject = &self.setup.strategies[strategy];
        let result = &mut self.results[strategy];
        if let (Kind::Program(_), None) = (&subject.kind, game) {
            return result.errors.push(
                Diagnostic::new("a program does not say which game it plays").help("add --game"),
            );
        }
        if tasks.is_empty() && !is_excused(subject, metadata, modules) {
            let roles = game.map_or(Role::MOVES.to_vec(), |game| vec![game.role()]);
            result.errors.extend(metadata.require(&subject.name, &roles).err());
        }
        if result.errors.is_empty() {
            result.warnings.extend(
                Role::FUNCTIONS
                    .into_iter()
                    .filter_map(|role| metadata.near_miss(role))
                    .map(Diagnostic::new),
            );
        }
        tasks.extend(metadata.tests().map(|name| Task::Test { strategy, name: name.to_owned() }));
        for task in &tasks {
            let name = trial_of(task).1.to_owned();
            if !result.tried.contains(&name) {
                result.tried.push(name.clone());
                self.trials.push(Trial { strategy, name, failed: false });
            }
        }
        self.tasks.extend(tasks);
    }

    fn trial(&self, task: &Task) -> Option<usize> {
        self.trials.iter().position(|trial| (trial.strategy, trial.name.as_str()) == trial_of(task))
    }

    fn context(&self, task: &Task) -> String {
        match *task {
            Task::GuessGame { guesser, holder: Holder::Host(rank), index } => {
                format!(
                    "replay: {}",
                    self.setup.replay_guess_game(
                        &[guesser],
                        self.setup.rules.nth(rank as usize),
                        index
                    )
                )
            }
            Task::GuessGame { guesser, holder: Holder::Strategy(holder), index } => {
                format!("replay: {}", self.setup.replay_guess_game(&[guesser, holder], None, index))
            }
            Task::Match { players, index } => {
                format!("replay: {}", self.setup.replay_match(players, index))
            }
            _ => format!("in `{}`, with seed {}", trial_of(task).1, self.setup.seed),
        }
    }
}

/// Whether a script may have no role to try: it is a module, a file of tests, or in a folder it is
/// for the other game.
fn is_excused(strategy: &Strategy, metadata: &Metadata, modules: &[OsString]) -> bool {
    let for_other_game =
        strategy.in_folder && Role::MOVES.iter().any(|&role| metadata.defines(role));
    for_other_game
        || metadata.tests().next().is_some()
        || strategy.file().is_some_and(|file| file.is_among(modules))
}

fn wasted_guess(hunt: &GuessGame) -> Option<Diagnostic> {
    let (turn, wasted) = hunt.moves.iter().enumerate().find(|(_, played)| played.wasted)?;
    let title = format!(
        "guess {} ({}) can teach nothing: every candidate gives it the same answer",
        turn + 1,
        wasted.guess
    );
    Some(Diagnostic::new(title).help("guess a candidate, or a code that splits them"))
}

impl TaskSource<TaskRunner> for Trials<'_> {
    fn next_task(&mut self) -> Option<Task> {
        while let Some(task) = self.tasks.pop_front() {
            if self.wants(&task) {
                return Some(task);
            }
        }
        None
    }

    fn wants(&self, task: &Task) -> bool {
        self.trial(task).is_some_and(|trial| !self.trials[trial].failed)
    }

    fn finished(&mut self, task: Task, result: Result<Outcome, Fault>) -> ControlFlow<()> {
        let (strategy, _) = trial_of(&task);
        match result {
            Ok(Outcome::GuessGame(hunt))
                if matches!(task, Task::GuessGame { holder: Holder::Host(_), .. }) =>
            {
                let warned = self.results[strategy]
                    .warnings
                    .iter()
                    .any(|warning| warning.title.contains("teach nothing"));
                let warning = wasted_guess(&hunt)
                    .filter(|_| !warned)
                    .map(|warning| warning.note(self.context(&task)));
                self.results[strategy].warnings.extend(warning);
            }
            Err(Fault { abort: Abort::Failed(error) | Abort::Misused(error), .. }) => {
                let error = error.note(self.context(&task));
                self.results[strategy].errors.push(error);
                self.trial(&task).into_iter().for_each(|trial| self.trials[trial].failed = true);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
