//! Many games of one kind in a row: a guesser against many secrets, or two duellists.

use rand::RngExt;

use super::observer::{Observer, Progress};
use super::seats::secrets_rng;
use super::tasks::{MatchTask, Outcome, Play, Played, Setup, Task, run_each};
use crate::hit_and_blow::{Code, Items};
use crate::messages::message;
use crate::script::Abort;

#[derive(Clone, Copy)]
pub(crate) enum Secrets {
    /// Each code once, in ascending order.
    All,
    Random,
    Fixed(Code),
    /// The setup's second strategy holds them.
    Defended,
}

/// How many games took 1, 2, ... guesses.
#[derive(Clone, Default)]
pub(crate) struct Distribution(Vec<u64>);

impl Distribution {
    pub fn add(&mut self, guesses: usize) {
        self.0.resize(self.0.len().max(guesses), 0);
        if let Some(count) = guesses.checked_sub(1).map(|index| &mut self.0[index]) {
            *count += 1;
        }
    }

    pub fn counts(&self) -> &[u64] {
        &self.0
    }

    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn total(&self) -> u64 {
        self.0.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    pub fn mean(&self) -> f64 {
        self.total() as f64 / self.games() as f64
    }

    pub fn max(&self) -> usize {
        self.0.len()
    }
}

/// Plays the setup's first strategy in so many `games`, and shows each to `watch`, in order.
pub(crate) fn repeat(
    setup: &Setup,
    secrets: Secrets,
    games: u64,
    observer: &dyn Observer,
    mut watch: impl FnMut(Played) -> Result<(), Abort>,
) -> Result<Distribution, Abort> {
    let (rules, mut rng) = (setup.rules, secrets_rng(setup.seed));
    let fixed_rank = match secrets {
        Secrets::Fixed(secret) => rules.codes().iter().position(|code| code == secret),
        _ => None,
    };
    let task = |index| {
        let secret = match secrets {
            Secrets::All => index as u32,
            Secrets::Random => rng.random_range(0..rules.count() as u32),
            Secrets::Fixed(_) => fixed_rank.unwrap_or_default() as u32,
            Secrets::Defended => return MatchTask::new(Play::GuessDefended, [0, 1], index),
        };
        MatchTask::new(Play::Guess { secret }, [0, 0], index)
    };
    // Inspecting first shows what the top levels print.
    let inspections = (0..setup.strategies.len()).map(Task::Inspect);
    let tasks = inspections.chain((0..games).map(task).map(Task::Match));
    let mut distribution = Distribution::default();
    play_in_order(setup, tasks, games, observer, |played| {
        distribution.add(played.score as usize);
        watch(played)
    })?;
    Ok(distribution)
}

/// Duels between two players, who take turns to start.
#[derive(Clone, Copy)]
pub(crate) struct DuelSeries {
    pub items: Items,
    pub games: u64,
    pub first_index: u64,
    pub first_starter: usize,
    /// Whether each game is played again, on the same streams, with the other starter.
    pub both_ways: bool,
}

impl DuelSeries {
    /// Each game's index and starter.
    pub fn games(self) -> impl ExactSizeIterator<Item = (u64, usize)> {
        let ways = if self.both_ways { 2 } else { 1 };
        let index = move |played: usize| self.first_index.wrapping_add((played / ways) as u64);
        (0..self.games as usize * ways).map(move |nth| (index(nth), (self.first_starter + nth) % 2))
    }
}

/// Plays the series between the setup's two strategies. `wins` counts each seat's as they come, so
/// it holds those that were played if the run is stopped.
pub(crate) fn repeat_duel(
    setup: &Setup,
    series: DuelSeries,
    observer: &dyn Observer,
    wins: &mut [u64; 2],
) -> Result<(), Abort> {
    let tasks = series.games().map(|(index, starter)| {
        Task::Match(MatchTask::new(Play::Duel { items: series.items, starter }, [0, 1], index))
    });
    play_in_order(setup, tasks, series.games().len() as u64, observer, |played| {
        wins[usize::from(played.score == 0)] += 1;
        Ok(())
    })
}

/// Stops at the first failure, and gives it with the command that replays it.
fn play_in_order(
    setup: &Setup,
    tasks: impl Iterator<Item = Task>,
    games: u64,
    observer: &dyn Observer,
    mut watch: impl FnMut(Played) -> Result<(), Abort>,
) -> Result<(), Abort> {
    let mut done = 0;
    run_each(&mut setup.workers()?, tasks, observer, |task, result| match (result, task) {
        (Ok(Outcome::Played(played)), _) => {
            done += 1;
            observer.progress(Progress::new(done, games));
            watch(played)
        }
        (Ok(_), _) => Ok(()),
        (Err(fault), Task::Match(task)) => {
            let command = setup.replay_command(&task);
            Err(fault.abort.with_note(message!("arena-replay", command)))
        }
        (Err(fault), _) => Err(fault.abort),
    })
}
