//! One guesser against many secrets.

use std::ops::ControlFlow;

use rand::RngExt;

use super::referee::{Holder, Outcome, Task, run_each};
use super::{GuessGame, Monitor, Setup};
use crate::hit_and_blow::Code;
use crate::script::{Abort, Stream};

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

/// The stream that secrets are drawn from. It belongs to no seat.
pub(super) fn dealer(seed: u32) -> rand::rngs::ChaCha8Rng {
    Stream::new(seed, &[], 2, 0).rng()
}

/// Plays the setup's first strategy in so many `games`, and shows each to `watch`, in order.
pub(crate) fn repeat(
    setup: &Setup,
    secrets: Secrets,
    games: u64,
    jobs: usize,
    monitor: &dyn Monitor,
    mut watch: impl FnMut(GuessGame) -> ControlFlow<()>,
) -> Result<Distribution, Abort> {
    let (rules, mut dealer) = (setup.rules, dealer(setup.seed));
    let fixed_rank = match secrets {
        Secrets::Fixed(secret) => {
            rules.codes().iter().position(|code| code == secret).unwrap_or_default()
        }
        _ => 0,
    };
    let hunts = (0..games).map(|index| {
        let holder = match secrets {
            Secrets::All => Holder::Host(index as u32),
            Secrets::Random => Holder::Host(dealer.random_range(0..rules.count() as u32)),
            Secrets::Fixed(_) => Holder::Host(fixed_rank as u32),
            Secrets::Defended => Holder::Strategy(1),
        };
        Task::GuessGame { guesser: 0, holder, index }
    });
    let tasks = (0..setup.strategies.len()).map(Task::Inspect).chain(hunts);
    let (mut distribution, mut done, mut failure) = (Distribution::default(), 0, None);
    run_each(&mut setup.pool(jobs)?, tasks, monitor, |task, result| {
        failure = match (result, task) {
            (Ok(Outcome::GuessGame(hunt)), _) => {
                distribution.add(hunt.guesses as usize);
                done += 1;
                monitor.progress(done, games);
                return watch(hunt);
            }
            (Ok(_), _) => return ControlFlow::Continue(()),
            (Err(fault), Task::GuessGame { holder, index, .. }) => {
                let replay = match holder {
                    Holder::Host(rank) => {
                        setup.replay_guess_game(&[0], rules.nth(rank as usize), index)
                    }
                    Holder::Strategy(defender) => {
                        setup.replay_guess_game(&[0, defender], None, index)
                    }
                };
                Some(fault.abort.with_note(format!("replay: {replay}")))
            }
            (Err(fault), _) => Some(fault.abort),
        };
        ControlFlow::Break(())
    })?;
    failure.map_or(Ok(distribution), Err)
}
