//! The tasks of batch work, and the one function that turns a task into an outcome.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::move_cache::MoveCache;
use super::{Seats, Setup, never_found};
use crate::hit_and_blow::{Code, Position, View};
use crate::janken::{Hand, Match};
use crate::script::{Abort, Console, Diagnostic, Halt, Metadata, NoConsole, Role, SeatConfig};
use crate::strategy::{Defender, Fault, Loaded};
use crate::worker::{Pool, TaskSource, Work};

/// Strategies are named by their index in the setup.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Task {
    Inspect(usize),
    GuessGame { guesser: usize, holder: Holder, index: u64 },
    Match { players: [usize; 2], index: u64 },
    Secret { holder: usize, index: u64 },
    Test { strategy: usize, name: String },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Holder {
    /// The host holds the code of this rank.
    Host(u32),
    Strategy(usize),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Outcome {
    Metadata(Box<Metadata>),
    GuessGame(GuessGame),
    /// The first seat's wins minus its losses.
    Match {
        score: i32,
        by_chance: bool,
    },
    Passed,
}

/// A game of Hit & Blow that ended with the secret found.
#[derive(Serialize, Deserialize)]
pub(crate) struct GuessGame {
    pub guesses: u32,
    pub fuel: u64,
    pub by_chance: bool,
    /// Empty unless the setup is verbose.
    pub moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Move {
    pub guess: String,
    pub hit: usize,
    pub blow: usize,
    pub remaining: usize,
    /// The guess could not win, and its answer was known beforehand.
    pub wasted: bool,
    pub state: Option<String>,
}

pub(crate) struct TaskRunner {
    setup: Setup,
    console: Rc<dyn Console>,
    loaded: Vec<Option<Loaded>>,
    /// Made when first needed, since it can be large.
    start: OnceCell<View>,
    move_cache: MoveCache,
}

impl Work for TaskRunner {
    type Setup = Setup;
    type Task = Task;
    type Outcome = Outcome;

    fn starts_programs(setup: &Setup) -> bool {
        setup.strategies.iter().any(|strategy| strategy.is_program())
    }

    fn new(setup: Setup, console: Rc<dyn Console>) -> Self {
        let console = if setup.stand_in { Rc::new(StandIn(console)) } else { console };
        let count = setup.strategies.len();
        Self {
            setup,
            console,
            loaded: vec![None; count],
            start: OnceCell::new(),
            move_cache: MoveCache::new(count),
        }
    }

    fn run(&mut self, task: &Task) -> Result<Outcome, Fault> {
        match *task {
            Task::Inspect(strategy) => {
                let loaded = Loaded::new(
                    &self.setup.strategies[strategy],
                    self.setup.limits,
                    &self.seat_config(0, strategy, 0),
                )?;
                Ok(Outcome::Metadata(Box::new(
                    self.loaded[strategy].get_or_insert(loaded).metadata().clone(),
                )))
            }
            Task::GuessGame { guesser, holder, index } => {
                self.hunt(guesser, holder, index).map(Outcome::GuessGame)
            }
            Task::Match { players, index } => self.janken(players, index),
            Task::Secret { holder, index } => {
                let (loaded, start) = (self.load(1, holder, &[Role::Secret])?, self.start());
                loaded
                    .player(self.seat_config(1, holder, index))
                    .secret(&start)
                    .map(|_| Outcome::Passed)
            }
            Task::Test { strategy, ref name } => {
                let loaded = self.load(0, strategy, &[])?;
                loaded.player(self.seat_config(0, strategy, 0)).test(name).map(|()| Outcome::Passed)
            }
        }
    }
}

impl TaskRunner {
    fn seats(&self, index: u64) -> Seats {
        Seats { seed: self.setup.seed, index, console: self.console.clone() }
    }

    fn seat_config(&self, seat: usize, strategy: usize, index: u64) -> SeatConfig {
        self.seats(index).seat_config(seat, &self.setup.strategies[strategy].name)
    }

    fn start(&self) -> View {
        self.start.get_or_init(|| Position::new(self.setup.rules).into()).clone()
    }

    fn load(&mut self, seat: usize, index: usize, roles: &[Role]) -> Result<Loaded, Fault> {
        let strategy = &self.setup.strategies[index];
        let loaded = match &self.loaded[index] {
            Some(loaded) => loaded.clone(),
            None => {
                // What a top level prints is shown once, when it is inspected, and not by each worker.
                let seat_config =
                    SeatConfig { console: Rc::new(NoConsole), ..self.seat_config(seat, index, 0) };
                self.loaded[index]
                    .insert(Loaded::new(strategy, self.setup.limits, &seat_config)?)
                    .clone()
            }
        };
        loaded
            .metadata()
            .require(&strategy.name, roles)
            .map_err(|missing| Fault::new(seat, missing))?;
        Ok(loaded)
    }

    fn hunt(&mut self, guesser: usize, holder: Holder, index: u64) -> Result<GuessGame, Fault> {
        let loaded = self.load(0, guesser, &[Role::Guess])?;
        let start = self.start();
        let mut defender = match holder {
            Holder::Strategy(holder) => self
                .load(1, holder, &Defender::ROLES)?
                .defender(self.seat_config(1, holder, index), &start)?,
            Holder::Host(rank) => {
                let secret = start.position.candidates().get(rank as usize);
                Defender::Fixed(
                    secret
                        .ok_or_else(|| Fault::new(1, Diagnostic::new("there is no such secret")))?,
                )
            }
        };
        let seat_config = self.seat_config(0, guesser, index);
        let mut walk = self.move_cache.walk(guesser, &loaded, seat_config, start)?;
        let mut moves = Vec::new();
        loop {
            let (view, guess) = (walk.view(), walk.guess());
            let score = defender.answer(view, guess)?;
            let candidates = view.position.candidates();
            if self.setup.verbose {
                let wasted = candidates.parts(guess) == 1 && !candidates.contains(guess);
                let (hit, blow, remaining) = (score.hit(), score.blow(), candidates.len());
                moves.push(Move {
                    guess: guess.to_string(),
                    hit,
                    blow,
                    remaining,
                    wasted,
                    state: walk.player().state(),
                });
            }
            let guesses = view.position.history().len() as u32 + 1;
            if score == self.setup.rules.win() {
                return Ok(GuessGame {
                    guesses,
                    fuel: walk.player().fuel_used(),
                    by_chance: walk.player().used_chance(),
                    moves,
                });
            }
            if guesses >= self.setup.max_turns {
                return Err(never_found(
                    &self.setup.strategies[guesser].name,
                    0,
                    &view.position.after(guess, score).into(),
                ));
            }
            walk = walk.after(score)?;
        }
    }

    fn janken(&mut self, players: [usize; 2], index: u64) -> Result<Outcome, Fault> {
        let (first, second) =
            (self.load(0, players[0], &[Role::Play])?, self.load(1, players[1], &[Role::Play])?);
        let [first_seat, second_seat] = self
            .seats(index)
            .janken(players.map(|player| self.setup.strategies[player].name.as_str()));
        let mut players = [first.player(first_seat), second.player(second_seat)];
        let mut game = Match::new(Some(self.setup.rounds));
        for _ in 0..self.setup.rounds {
            game.play_round(&mut players)?;
        }
        Ok(Outcome::Match {
            score: game.position(0).score() as i32,
            by_chance: players.iter().any(|player| player.used_chance()),
        })
    }
}

/// Answers `ask` with a legal move, so that scripts for people can be checked too.
struct StandIn(Rc<dyn Console>);

impl Console for StandIn {
    fn print(&self, line: &str) {
        self.0.print(line);
    }

    fn ask_guess(&self, _: &str, position: &Position) -> Result<Code, Halt> {
        position.candidates().get(0).ok_or(Halt::NoKeyboard)
    }

    fn ask_secret(&self, prompt: &str, position: &Position) -> Result<Code, Halt> {
        self.ask_guess(prompt, position)
    }

    fn ask_hand(&self, _: &str) -> Result<Hand, Halt> {
        Ok(Hand::Rock)
    }
}

/// Runs tasks in order for as long as `finished` wants more.
pub(super) fn run_each(
    pool: &mut Pool<TaskRunner>,
    tasks: impl Iterator<Item = Task>,
    console: &dyn Console,
    finished: impl FnMut(Task, Result<Outcome, Fault>) -> ControlFlow<()>,
) -> Result<(), Abort> {
    struct Each<I, F>(I, F);
    impl<I: Iterator<Item = Task>, F: FnMut(Task, Result<Outcome, Fault>) -> ControlFlow<()>>
        TaskSource<TaskRunner> for Each<I, F>
    {
        fn next_task(&mut self) -> Option<Task> {
            self.0.next()
        }

        fn tasks_left(&self) -> Option<usize> {
            self.0.size_hint().1
        }

        fn finished(&mut self, task: Task, result: Result<Outcome, Fault>) -> ControlFlow<()> {
            (self.1)(task, result)
        }
    }
    pool.run(&mut Each(tasks.fuse(), finished), console)
}
