//! Who takes part in a tournament, and in which game.

use std::ops::ControlFlow;

use super::ledger::{Contestant, Roster};
use super::referee::{Outcome, Task, run_each};
use super::{Failure, Game, Setup};
use crate::script::{Abort, Console, Diagnostic, Metadata};
use crate::strategy::{Strategy, distinguish, forbidden_import};

/// Loads every strategy of the setup, each in a worker.
pub(crate) fn inspect(
    setup: &Setup,
    jobs: usize,
    console: &dyn Console,
) -> Result<Vec<Result<Metadata, Abort>>, Abort> {
    let mut inspected = Vec::new();
    run_each(
        &mut setup.pool(jobs)?,
        (0..setup.strategies.len()).map(Task::Inspect),
        console,
        |_, result| {
            inspected.push(match result {
                Ok(Outcome::Metadata(metadata)) => Ok(*metadata),
                Ok(_) => Err(Diagnostic::new("a worker gave the wrong kind of answer").into()),
                Err(fault) => Err(fault.abort),
            });
            ControlFlow::Continue(())
        },
    )?;
    Ok(inspected)
}

/// The strategies that were named, loaded but not yet admitted.
pub(crate) struct Entry {
    applicants: Vec<Applicant>,
}

struct Applicant {
    strategy: Strategy,
    opponent: bool,
    metadata: Result<Metadata, Diagnostic>,
}

impl Entry {
    /// The first `entrants` strategies of the setup are ranked. The rest are fixed opponents.
    pub fn new(
        setup: &Setup,
        entrants: usize,
        jobs: usize,
        console: &dyn Console,
    ) -> Result<Self, Abort> {
        let mut applicants = Vec::new();
        for (index, metadata) in inspect(setup, jobs, console)?.into_iter().enumerate() {
            let strategy = setup.strategies[index].clone();
            let metadata = match metadata {
                Ok(metadata) => Ok(metadata),
                Err(Abort::Failed(diagnostic)) => Err(*diagnostic),
                Err(other) => return Err(other.with_note(format!("in {}", strategy.written))),
            };
            applicants.push(Applicant { strategy, opponent: index >= entrants, metadata });
        }
        Ok(Self { applicants })
    }

    /// The game that the strategies point to. Those named one by one count before those in folders.
    pub fn game(&self) -> Option<Game> {
        let only_for = |game: Game, other: Game, in_folder: bool| {
            let metadata = self
                .applicants
                .iter()
                .filter(|applicant| applicant.strategy.in_folder == in_folder);
            let mut metadata = metadata.filter_map(|applicant| applicant.metadata.as_ref().ok());
            metadata
                .any(|metadata| metadata.defines(game.role()) && !metadata.defines(other.role()))
        };
        let votes = |in_folder| {
            (
                only_for(Game::HitAndBlow, Game::Janken, in_folder),
                only_for(Game::Janken, Game::HitAndBlow, in_folder),
            )
        };
        match [votes(false), votes(true)].into_iter().find(|&votes| votes != (false, false))? {
            (true, false) => Some(Game::HitAndBlow),
            (false, true) => Some(Game::Janken),
            _ => None,
        }
    }

    /// The first reason that a strategy could not be loaded.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.applicants.iter().find_map(|applicant| applicant.metadata.as_ref().err())
    }

    /// Leaves in the setup those who take part, in the order of the roster that it returns.
    pub fn admit(self, game: Game, setup: &mut Setup, sorted: bool) -> Roster {
        let loaded =
            self.applicants.iter().filter_map(|applicant| applicant.metadata.as_ref().ok());
        let modules: Vec<_> = loaded.flat_map(|metadata| metadata.imports.clone()).collect();
        let mut notes = Vec::new();
        let mut admitted = self.applicants;
        admitted.retain(|Applicant { strategy, metadata, .. }| {
            let Ok(metadata) = metadata else { return true };
            let reason = if metadata.asks {
                "it asks a person".to_owned()
            } else if metadata.defines(game.role()) || !strategy.in_folder {
                return true;
            } else if strategy.file().is_some_and(|file| file.is_among(&modules)) {
                return false;
            } else {
                metadata
                    .near_miss(game.role())
                    .unwrap_or_else(|| format!("it has no function `{}`", game.role().signature()))
            };
            notes.push(format!("skipped {}: {reason}", crate::text::one_line(&strategy.written)));
            false
        });
        // Each side is named by itself, so a fixed opponent's stream does not depend on the entrants.
        for opponent in [false, true] {
            let side = || admitted.iter().filter(|applicant| applicant.opponent == opponent);
            let mut strategies: Vec<_> =
                side().map(|applicant| applicant.strategy.clone()).collect();
            distinguish(&mut strategies);
            let side = admitted.iter_mut().filter(|applicant| applicant.opponent == opponent);
            side.zip(strategies).for_each(|(applicant, strategy)| applicant.strategy = strategy);
        }
        if sorted {
            admitted.sort_by(|a, b| {
                (a.opponent, &a.strategy.name).cmp(&(b.opponent, &b.strategy.name))
            });
        }
        setup.strategies = admitted.iter().map(|applicant| applicant.strategy.clone()).collect();
        let contestants = admitted.iter().enumerate().map(|(index, applicant)| Contestant {
            name: applicant.strategy.name.clone(),
            digest: applicant
                .metadata
                .as_ref()
                .map(|metadata| metadata.digest.clone())
                .unwrap_or_default(),
            opponent: applicant.opponent,
            failure: applicant.objection(index, game, setup),
        });
        Roster { contestants: contestants.collect(), notes }
    }
}

impl Applicant {
    fn objection(&self, index: usize, game: Game, setup: &Setup) -> Option<Failure> {
        let failure = |diagnostic: &Diagnostic, command: &str, players: &[usize]| {
            Failure::new(
                &self.strategy,
                diagnostic,
                setup.replay_load(&format!("{command} --game {}", game.name()), players),
            )
        };
        let metadata = match &self.metadata {
            Ok(metadata) => metadata,
            Err(diagnostic) => return Some(failure(diagnostic, "check", &[index])),
        };
        if let Err(missing) = metadata.require(&self.strategy.name, &[game.role()]) {
            return Some(failure(&missing, "check", &[index]));
        }
        setup.strategies.iter().enumerate().find_map(|(other, rival)| {
            forbidden_import(&self.strategy, metadata, rival)
                .map(|import| failure(&import, "compare", &[index, other]))
        })
    }
}
