//! Hands out the matches that the results lack, and records them as they come back.

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::contest::Contest;
use super::observer::{GameLog, LoggedGame, Observer, Progress};
use super::results::{FailedMatch, MatchResult, Results};
use super::results_file::ResultsFile;
use super::roster::Failure;
use super::saved_pairing::SavedPairing;
use super::shard::Shard;
use super::tasks::{Outcome, Played, Setup, Task, TaskRunner};
use super::time_used::TimeUsed;
use crate::messages::message;
use crate::script::{Abort, Diagnostic};
use crate::strategy::Fault;
use crate::worker::TaskSource;

/// After this much time, a slow player is named in a note, which a log shows too.
const NOTE_SLOW_AFTER: Duration = Duration::from_secs(10);
const SAVE_INTERVAL: Duration = Duration::from_millis(500);
/// A large contest is saved less often, so that it plays this many times longer than it saves.
const PLAY_PER_SAVE: u32 = 20;

pub(crate) type SavePairings<'a> = &'a dyn Fn(&[(String, SavedPairing)]) -> Result<(), Abort>;

impl Contest {
    /// Plays the matches that are missing. If it is stopped, those that it finished are kept.
    pub fn play(&mut self, observer: &dyn Observer) -> Result<(), Abort> {
        self.play_with(observer, None, None)
    }

    /// Also hands the pairings that have changed to `save`, and each match to `log`, as it goes.
    pub fn play_with(
        &mut self,
        observer: &dyn Observer,
        save: Option<SavePairings>,
        log: Option<&mut dyn GameLog>,
    ) -> Result<(), Abort> {
        let Self { setup, results, .. } = self;
        setup.keeps_records = log.is_some();
        let (players, mut in_file) = (setup.strategies.len(), None);
        // A results file has no moves, so its matches are played again.
        if log.is_some() && self.file.is_some() {
            let unplayed = Results::new(results.settings.clone(), results.roster.clone())?;
            in_file = Some(std::mem::replace(results, unplayed));
        }
        let mut schedule = Schedule {
            positions: results.pairings.iter().map(|pairing| pairing.players).zip(0..).collect(),
            has_failed: (0..players).map(|player| results.is_out_of_time(player)).collect(),
            results,
            setup,
            shard: self.shard,
            time_budget: self.time_budget,
            file: self.file.as_mut(),
            in_file,
            save,
            log: log.map(|log| log as _),
            observer,
            next: 0,
            settled: 0,
            time_used: TimeUsed::new(players),
            is_noted_slow: vec![false; players],
            unsaved: BTreeSet::new(),
            save_at: save.map(|_| Instant::now() + SAVE_INTERVAL),
            done: None,
            error: None,
        };
        schedule.settle();
        let played = setup.workers()?.run(&mut schedule, observer);
        schedule.save();
        played.and(schedule.error.map_or(Ok(()), Err))
    }
}

struct Schedule<'a> {
    results: &'a mut Results,
    setup: &'a Setup,
    shard: Shard,
    time_budget: Option<Duration>,
    file: Option<&'a mut ResultsFile>,
    /// Matches that the file holds, although they are to be played again.
    in_file: Option<Results>,
    save: Option<SavePairings<'a>>,
    log: Option<&'a mut dyn GameLog>,
    observer: &'a dyn Observer,
    /// Where each pair of players stands among the pairings.
    positions: HashMap<[usize; 2], usize>,
    next: u64,
    /// Every match before this one is known or needless.
    settled: u64,
    /// The players whose failure is certain. A shard cannot be sure, since the opponent may have
    /// failed earlier in another shard.
    has_failed: Vec<bool>,
    time_used: TimeUsed,
    is_noted_slow: Vec<bool>,
    /// The pairings that have new results.
    unsaved: BTreeSet<usize>,
    /// A browser saves nothing, and has no clock.
    save_at: Option<Instant>,
    /// How far through the order of matches this run has got, once it has started.
    done: Option<u64>,
    error: Option<Abort>,
}

impl Schedule<'_> {
    fn is_needless(&self, number: u64) -> bool {
        let (pairing, _) = self.results.locate(number);
        pairing.first_failure.is_some_and(|first| first < number)
            || pairing.players.iter().any(|&player| self.has_failed[player])
    }

    fn is_wanted(&self, number: u64) -> bool {
        self.error.is_none() && !self.results.is_known(number) && !self.is_needless(number)
    }

    fn settle(&mut self) {
        while self.settled < self.results.matches() {
            if !self.is_needless(self.settled) {
                match self.results.failed_player(self.settled) {
                    Some(player) => self.end_play_of(player),
                    None if self.results.is_known(self.settled) => {}
                    None => return,
                }
            }
            self.settled += 1;
        }
    }

    fn end_play_of(&mut self, player: usize) {
        self.has_failed[player] = true;
        self.time_used.forget(player);
    }

    fn number(&self, task: &Task) -> Option<u64> {
        let Task::Match(task) = task else { return None };
        Some(self.results.number(*self.positions.get(&task.players)?, task.index))
    }

    fn failed_match(&self, number: u64, seat: usize, diagnostic: Diagnostic) -> FailedMatch {
        let task = self.results.task(number);
        let name = &self.results.roster.contestants[task.players[seat]].name;
        let failure = Failure::new(name, diagnostic, self.setup.replay_command(&task));
        FailedMatch { seat, failure, outside: false, time_budget: None }
    }

    fn log(&mut self, number: u64, result: &MatchResult, record: Option<[String; 2]>) {
        let Some(log) = &mut self.log else { return };
        let ((pairing, index), settings) = (self.results.locate(number), &self.results.settings);
        let names =
            pairing.players.map(|player| self.results.roster.contestants[player].name.as_str());
        let record = record.unwrap_or_else(|| {
            let secret = settings.format.secret(settings.seed, index);
            [secret.map(|secret| secret.to_string()).unwrap_or_default(), String::new()]
        });
        let result = match result {
            MatchResult::Played { score, .. } => Ok(settings.format.logged_score(*score)),
            MatchResult::Failed(failed) => Err(&failed.failure),
        };
        self.error =
            self.error.take().or(log.add(LoggedGame { names, index, result, record }).err());
    }

    fn record(&mut self, number: u64, result: MatchResult, record: Option<[String; 2]>) {
        self.log(number, &result, record);
        if let Some(file) = &mut self.file
            && !self.in_file.as_ref().is_some_and(|saved| saved.is_known(number))
            && let Err(error) = file.append(self.results, number, &result)
        {
            self.error = Some(error);
        }
        self.results.record(number, result);
        self.settle();
        if self.save.is_some() {
            self.unsaved.insert(self.positions[&self.results.locate(number).0.players]);
            self.save_if_due();
        }
    }

    fn save_if_due(&mut self) {
        if self.save_at.is_some_and(|due| Instant::now() >= due) {
            self.save();
        }
    }

    fn save(&mut self) {
        let Some(save) = self.save.filter(|_| !self.unsaved.is_empty()) else { return };
        let (started, unsaved) = (Instant::now(), std::mem::take(&mut self.unsaved).into_iter());
        let pairings: Vec<_> = unsaved.map(|one| SavedPairing::of(self.results, one)).collect();
        self.error = self.error.take().or(save(&pairings).err());
        self.save_at = Some(Instant::now() + SAVE_INTERVAL.max(started.elapsed() * PLAY_PER_SAVE));
    }

    fn fail_for_time(&mut self, number: u64, seat: usize, budget: Duration) {
        let (seconds, player) = (budget.as_secs_f64(), self.results.locate(number).0.players[seat]);
        let diagnostic = Diagnostic::with_help(message!("arena-out-of-time", seconds));
        let mut failed = self.failed_match(number, seat, diagnostic);
        failed.time_budget = Some(seconds);
        self.end_play_of(player);
        self.record(number, MatchResult::Failed(Box::new(failed)), None);
    }

    fn note_slowest(&mut self) {
        if let Some((player, time)) = self.time_used.slowest()
            && time >= NOTE_SLOW_AFTER
            && !std::mem::replace(&mut self.is_noted_slow[player], true)
        {
            let name = &self.results.roster.contestants[player].name;
            self.observer.note(message!("arena-far-slower", name));
        }
    }

    fn show_progress(&self) {
        let name = |player: usize| self.results.roster.contestants[player].name.as_str();
        self.observer.progress(Progress {
            done: self.done.unwrap_or_default(),
            total: self.results.matches(),
            slowest: self.time_used.slowest().map(|(player, time)| (name(player), time)),
        });
    }
}

impl TaskSource<TaskRunner> for Schedule<'_> {
    fn next_task(&mut self) -> Option<Task> {
        let is_ours = |&number: &u64| self.shard.holds(self.results, number);
        let mut numbers = (self.next..self.results.matches()).filter(is_ours);
        let found = numbers.find(|&number| self.is_wanted(number));
        self.next = found.map_or(u64::MAX, |number| number + 1);
        if self.done.is_none() {
            self.done = Some(found?);
            self.show_progress();
        }
        Some(Task::Match(self.results.task(found?)))
    }

    fn wants(&self, task: &Task) -> bool {
        self.number(task).is_some_and(|number| self.is_wanted(number))
    }

    fn charge(&mut self, task: &Task, seat: usize, time: Duration) {
        let Some(number) = self.number(task).filter(|&number| self.is_wanted(number)) else {
            return;
        };
        let player = self.results.locate(number).0.players[seat];
        let used = self.time_used.add(player, time);
        let is_entrant = !self.results.roster.contestants[player].opponent;
        match self.time_budget {
            Some(budget) if is_entrant && used > budget => self.fail_for_time(number, seat, budget),
            Some(_) => {}
            None => self.note_slowest(),
        }
        self.save_if_due();
        self.show_progress();
    }

    fn finished(&mut self, task: Task, result: Result<Outcome, Fault>) -> ControlFlow<()> {
        let Some(number) = self.number(&task) else { return ControlFlow::Continue(()) };
        match result {
            Ok(Outcome::Played(Played { score, fuel, by_chance, record, .. })) => {
                self.record(number, MatchResult::Played { score, fuel, chance: by_chance }, record);
            }
            Ok(_) => {}
            Err(Fault { seat, abort: Abort::Failed(diagnostic), from_outside, .. }) => {
                let failed = self.failed_match(number, seat, *diagnostic);
                let failed = FailedMatch { outside: from_outside, ..failed };
                self.record(number, MatchResult::Failed(Box::new(failed)), None);
            }
            Err(fault) => self.error = Some(fault.abort),
        }
        self.done = Some(number + 1);
        self.show_progress();
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
