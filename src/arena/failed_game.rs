//! A game in which a script has failed, as a value from which it can be played again.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::options::Options;
use super::seats::Streams;
use super::tasks::{MatchTask, Play, Setup, Task, TaskRunner};
use crate::messages::message;
use crate::script::{Abort, Console, Diagnostic, Limits};
use crate::strategy::{Finder, Strategy};
use crate::worker::Work;

/// It comes back from a page, so only `options` can say how large the game is.
#[derive(Serialize, Deserialize)]
pub(crate) struct FailedGame {
    pub options: Options,
    seed: u32,
    streams: Streams,
    index: u64,
    part: Part,
    seats: [Seated; 2],
}

/// What the script had to do.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    /// Find the code of this rank.
    Guess(u32),
    Secret,
    Answer,
    Match,
}

#[derive(Serialize, Deserialize)]
struct Seated {
    /// It keys the seat's random stream.
    name: String,
    /// `None` for the script that has failed.
    built_in: Option<String>,
}

/// A [`FailedGame`] with its scripts, ready for a worker.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rerun {
    setup: Setup,
    task: Task,
}

impl FailedGame {
    /// For a task of one script, alone or with a built-in one. `None` if it is no game.
    pub(super) fn of(setup: &Setup, task: &Task) -> Option<Self> {
        let mut options =
            Options { game: Some(Game::HitAndBlow), samples: None, ..setup.options.clone() };
        let (part, players, index) = match *task {
            Task::Secret { holder, index } => (Part::Secret, [holder; 2], index),
            Task::Match(MatchTask { play, players, index, .. }) => {
                let part = match play {
                    Play::Guess { secret } => Part::Guess(secret),
                    Play::GuessDefended => Part::Answer,
                    Play::Janken { rounds } => {
                        (options.game, options.rounds) = (Some(Game::Janken), Some(rounds));
                        Part::Match
                    }
                    Play::DuelBothWays { items } => {
                        (options.game, options.items) = (Some(Game::Duel), Some(items));
                        Part::Match
                    }
                    Play::Duel { .. } => return None,
                };
                (part, players, index)
            }
            Task::Inspect(_) | Task::Slips(_) | Task::Test { .. } => return None,
        };
        let seats = players.map(|player| Seated::of(&setup.strategies[player]));
        let options = options.with_rules(setup.rules).for_game().ok()?;
        Some(Self { options, seed: setup.seed, streams: setup.streams, index, part, seats })
    }

    pub fn rerun(&self, script: &Strategy, limits: Limits) -> Result<Rerun, Diagnostic> {
        let options = self.options.for_game()?;
        let strategies = self.seats.iter().map(|seated| seated.strategy(script));
        let setup = Setup::new(strategies.collect::<Result<_, _>>()?, limits, self.seed);
        let setup = setup.with_game(options.rules()?.0, &options);
        let played = |play| Task::Match(MatchTask::new(play, [0, 1], self.index));
        let task = match (self.part, options.game()) {
            (Part::Secret, _) => Task::Secret { holder: 0, index: self.index },
            (Part::Guess(secret), _) => played(Play::Guess { secret }),
            (Part::Answer, _) => played(Play::GuessDefended),
            (Part::Match, Game::Janken) => played(Play::Janken { rounds: options.rounds() }),
            (Part::Match, _) => played(Play::DuelBothWays { items: options.items() }),
        };
        Ok(Rerun { setup: Setup { streams: self.streams, answers_ask: true, ..setup }, task })
    }
}

impl Seated {
    fn of(strategy: &Strategy) -> Self {
        let built_in = strategy.is_built_in().then(|| strategy.written.clone());
        Self { name: strategy.name.clone(), built_in }
    }

    fn strategy(&self, script: &Strategy) -> Result<Strategy, Diagnostic> {
        let strategy = match &self.built_in {
            Some(name) => Finder::built_in(name).ok_or(message!("strategy-no-built-in", name))?,
            None => script.clone(),
        };
        Ok(Strategy { name: self.name.clone(), ..strategy })
    }
}

impl Rerun {
    /// Plays the game in this process, since a script's state cannot leave it.
    pub fn failure(&self, console: Rc<dyn Console>) -> Option<Abort> {
        TaskRunner::new(self.setup.clone(), console).run(&self.task).err().map(Abort::from)
    }
}
