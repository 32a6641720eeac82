//! Gives each setting of a strategy's parameters its mean on the same samples, playing only those
//! that are new.

use std::collections::HashMap;

use super::saved_trials::SavedTrials;
use crate::arena::contest::Contest;
use crate::arena::observer::{Observer, Progress};
use crate::arena::roster::Failure;
use crate::arena::tasks::{MatchTask, Outcome, Task, Workers, run_each};
use crate::messages::{Message, message};
use crate::script::{Abort, Diagnostic};
use crate::strategy::{Fault, Parameters};

/// A setting's mean, or how the script failed with it.
pub(crate) type TrialResult = Result<f64, Box<Failure>>;

pub(super) struct Trials<'a> {
    /// A comparison of the strategy with itself. Each trial takes the first entrant's matches.
    contest: &'a Contest,
    workers: Workers,
    file: Option<SavedTrials>,
    observer: &'a dyn Observer,
    known: HashMap<Parameters, TrialResult>,
    /// About how many settings will be asked for in all.
    planned: u64,
}

impl<'a> Trials<'a> {
    pub fn new(
        contest: &'a Contest,
        mut file: Option<SavedTrials>,
        planned: u64,
        observer: &'a dyn Observer,
    ) -> Result<Self, Abort> {
        let players = contest.roster().contestants.iter().map(|one| one.identity());
        if let Some(file) = &mut file
            && let found @ 1.. = file.begin(contest.settings(), players.collect())?
        {
            observer.note(message!("arena-resuming-tuning", seed = contest.setup.seed, found));
        }
        let workers = contest.setup.workers()?;
        Ok(Self { contest, workers, file, observer, known: HashMap::new(), planned })
    }

    pub fn results(&mut self, settings: &[Parameters]) -> Result<Vec<TrialResult>, Abort> {
        let mut new = Vec::new();
        for setting in settings {
            if let Some(mean) = self.file.as_ref().and_then(|file| file.mean(setting)) {
                self.known.insert(setting.clone(), Ok(mean));
            } else if !self.known.contains_key(setting) && !new.contains(&setting) {
                new.push(setting);
            }
        }
        if !new.is_empty() {
            self.play(&new)?;
            let means =
                new.iter().filter_map(|&one| Some((one.clone(), self.known[one].clone().ok()?)));
            self.file.as_mut().map_or(Ok(()), |file| file.add(means))?;
            let done = self.known.len() as u64;
            self.observer.progress(Progress::new(done, self.planned.max(done)));
        }
        Ok(settings.iter().filter_map(|setting| self.known.get(setting).cloned()).collect())
    }

    /// Plays all the samples with each setting, on the same random streams.
    fn play(&mut self, settings: &[&Parameters]) -> Result<(), Abort> {
        let Contest { setup, results, .. } = self.contest;
        let (format, samples) = (&results.settings.format, results.settings.samples() as usize);
        let pairings = results.pairings.iter().take_while(|one| one.players[0] == 0).count();
        let task = |nth: usize| {
            let (trial, nth) = (nth / (samples * pairings), nth % (samples * pairings));
            let task = results.task(results.number(nth % pairings, (nth / pairings) as u64));
            Task::Match(MatchTask { parameters: settings[trial].clone(), ..task })
        };
        // For each setting, the points of each sample.
        let mut points: HashMap<_, _> =
            settings.iter().map(|&one| (one, vec![0; samples])).collect();
        let tasks = (0..settings.len() * samples * pairings).map(task);
        run_each(&mut self.workers, tasks, self.observer, |task, result| {
            let Task::Match(task) = task else { return Ok(()) };
            match (result, points.get_mut(&task.parameters)) {
                (Ok(Outcome::Played(played)), Some(points)) => {
                    points[task.index as usize] += format.points(played.score);
                }
                (Ok(_), _) => {}
                (Err(Fault { seat, abort: Abort::Failed(diagnostic), .. }), _) => {
                    let name = &setup.strategies[task.players[seat]].name;
                    let failure = Failure::new(name, *diagnostic, setup.replay_command(&task));
                    if *name != setup.strategies[0].name {
                        return Err(fatal(&failure));
                    }
                    self.known.insert(task.parameters, Err(Box::new(failure)));
                }
                (Err(fault), _) => return Err(fault.abort),
            }
            Ok(())
        })?;
        let scale = pairings as f64 * format.labels().points_scale;
        for (setting, points) in points {
            let sum: f64 = points.iter().map(|&total| total as f64 / scale).sum();
            self.known.entry(setting.clone()).or_insert(Ok(sum / samples as f64));
        }
        Ok(())
    }
}

/// A failure that leaves nothing to compare with.
pub(super) fn fatal(failure: &Failure) -> Abort {
    let saved = || Diagnostic::new(Message::verbatim(&failure.message));
    let error = failure.diagnostic.clone().unwrap_or_else(saved);
    error.note(message!("arena-replay", command = &failure.replay)).into()
}
