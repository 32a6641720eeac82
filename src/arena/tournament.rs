//! Plays the matches that a ledger lacks.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::ledger::MatchResult;
use super::referee::{Holder, Outcome, Task};
use super::{Failure, Game, Ledger, Monitor, ResultsFile, Setup, Shard, TaskRunner};
use crate::script::Abort;
use crate::strategy::Fault;
use crate::worker::TaskSource;

pub(crate) fn play(
    ledger: &mut Ledger,
    setup: &Setup,
    shard: Shard,
    jobs: usize,
    file: Option<&mut ResultsFile>,
    monitor: &dyn Monitor,
) -> Result<(), Abort> {
    let mut schedule = Schedule {
        pairings: ledger
            .pairings
            .iter()
            .enumerate()
            .map(|(index, pairing)| (pairing.players, index))
            .collect(),
        secrets: Box::new(ledger.settings.secrets()),
        out: vec![false; setup.strategies.len()],
        ledger,
        setup,
        shard,
        file,
        monitor,
        next: 0,
        settled: 0,
        error: None,
    };
    schedule.settle();
    setup.pool(jobs)?.run(&mut schedule, monitor)?;
    schedule.error.map_or(Ok(()), Err)
}

struct Schedule<'a> {
    ledger: &'a mut Ledger,
    setup: &'a Setup,
    shard: Shard,
    file: Option<&'a mut ResultsFile>,
    monitor: &'a dyn Monitor,
    pairings: HashMap<[usize; 2], usize>,
    secrets: Box<dyn Fn(u64) -> u32>,
    next: u64,
    /// Every match before this one is known or void.
    settled: u64,
    /// Who has failed for certain. In a shard this stays open: another share may void a failure.
    out: Vec<bool>,
    error: Option<Abort>,
}

impl Schedule<'_> {
    fn is_void(&self, number: u64) -> bool {
        let (pairing, _) = self.ledger.locate(number);
        pairing.first_failure < number || pairing.players.iter().any(|&player| self.out[player])
    }

    fn settle(&mut self) {
        while self.settled < self.ledger.matches() {
            if !self.is_void(self.settled) {
                match self.ledger.culprit(self.settled) {
                    Some(culprit) => self.out[culprit] = true,
                    None if self.ledger.is_known(self.settled) => {}
                    None => return,
                }
            }
            self.settled += 1;
        }
    }

    fn number(&self, task: &Task) -> Option<u64> {
        let (players, index) = match *task {
            Task::GuessGame { guesser, index, .. } => ([guesser; 2], index),
            Task::Match { players, index } => (players, index),
            _ => return None,
        };
        Some(self.ledger.number(*self.pairings.get(&players)?, index))
    }

    fn result(
        &self,
        number: u64,
        result: Result<Outcome, Fault>,
    ) -> Result<Option<MatchResult>, Abort> {
        Ok(Some(match result {
            Ok(Outcome::GuessGame(hunt)) => MatchResult::Played {
                score: hunt.guesses as i32,
                fuel: hunt.fuel,
                chance: hunt.by_chance,
            },
            Ok(Outcome::Match { score, by_chance }) => {
                MatchResult::Played { score, fuel: 0, chance: by_chance }
            }
            Ok(_) => return Ok(None),
            Err(Fault { seat, abort: Abort::Failed(diagnostic), .. }) => {
                let (pairing, index) = self.ledger.locate(number);
                let replay = match self.ledger.settings.game() {
                    Game::Janken => self.setup.replay_match(pairing.players, index),
                    Game::HitAndBlow => {
                        let secret = self.setup.rules.nth((self.secrets)(index) as usize);
                        self.setup.replay_guess_game(&pairing.players[..1], secret, index)
                    }
                };
                let culprit = &self.setup.strategies[pairing.players[seat]];
                MatchResult::Failed { seat, failure: Failure::new(culprit, &diagnostic, replay) }
            }
            Err(fault) => return Err(fault.abort),
        }))
    }

    fn record(&mut self, task: &Task, result: Result<Outcome, Fault>) -> Result<(), Abort> {
        let Some(number) = self.number(task) else { return Ok(()) };
        let Some(result) = self.result(number, result)? else { return Ok(()) };
        if let Some(file) = &mut self.file {
            file.append(self.ledger, number, &result)?;
        }
        self.ledger.record(number, result);
        self.settle();
        self.monitor.progress(number + 1, self.ledger.matches());
        Ok(())
    }
}

impl TaskSource<TaskRunner> for Schedule<'_> {
    fn next_task(&mut self) -> Option<Task> {
        let wanted = |&number: &u64| {
            self.shard.holds(self.ledger, number)
                && !self.ledger.is_known(number)
                && !self.is_void(number)
        };
        let found = (self.next..self.ledger.matches()).find(wanted);
        self.next = found.map_or(u64::MAX, |number| number + 1);
        let (pairing, index) = self.ledger.locate(found?);
        Some(match self.ledger.settings.game() {
            Game::Janken => Task::Match { players: pairing.players, index },
            Game::HitAndBlow => Task::GuessGame {
                guesser: pairing.players[0],
                holder: Holder::Host((self.secrets)(index)),
                index,
            },
        })
    }

    fn wants(&self, task: &Task) -> bool {
        self.number(task).is_some_and(|number| !self.is_void(number))
    }

    fn finished(&mut self, task: Task, result: Result<Outcome, Fault>) -> ControlFlow<()> {
        self.error = self.record(&task, result).err();
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
