//! Keeps the leaderboard up to date, playing only the matches that a change brings.
//!
//! One thread follows each change at once, but gives a script only so much time. A script that
//! needs more is left out for now, and a second thread plays its matches in the background.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::leaderboard::{Field, Leaderboard};
use super::state::Class;
use super::store::Problem;
use crate::arena::{Observer, Progress, RunOptions};
use crate::language::Language;
use crate::script::{Console, Diagnostic, Limits};
use crate::strategy::find_copies;
use crate::web::refusal::{Answer, Refusal};

/// For all of one script's new matches, unless the teacher has set another.
const SECONDS_EACH: u32 = 300;
const LEAST_PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE_PER_RIVAL: Duration = Duration::from_millis(500);
/// After this long, an update gives way to the students' own runs.
const FOREGROUND_TIME: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(in crate::web) fn keep_leaderboard(
    class: &Arc<Class>,
    limits: Limits,
    jobs: usize,
) -> io::Result<()> {
    for step in [Updater::follow_change, Updater::play_slow_entries] {
        let updater = Updater { class: class.clone(), limits, jobs };
        thread::Builder::new().spawn(move || {
            loop {
                if let Err(refusal) = step(&updater) {
                    updater.retry_later(&refusal);
                }
            }
        })?;
    }
    Ok(())
}

struct Updater {
    class: Arc<Class>,
    limits: Limits,
    jobs: usize,
}

/// One tournament, as it is being played.
struct Pass<'a> {
    class: &'a Class,
    edition: u64,
    started: Instant,
    is_background: bool,
}

impl Updater {
    fn follow_change(&self) -> Answer<()> {
        let mut state = self.class.wait_until(|state| state.is_outdated);
        (state.is_outdated, state.progress) = (false, Some((0, 0)));
        let pass = Pass {
            class: &self.class,
            edition: state.edition,
            started: Instant::now(),
            is_background: false,
        };
        drop(state);
        let result = self.update(&pass);
        self.class.change(|state| state.progress = None);
        result
    }

    fn update(&self, pass: &Pass) -> Answer<()> {
        let (terms, field) =
            (self.class.store.terms()?, Field::read(&self.class.store, &self.limits)?);
        let scripts: Vec<_> = field.entries.iter().map(|entry| entry.script.clone()).collect();
        let copies = find_copies(&scripts);
        self.class.change(|state| state.copies = copies);
        if let Some(seed) = terms.final_seed {
            // It is not shown before those who failed in it have fallen back on earlier versions.
            let board = self.play(field.clone(), seed, None, pass)?;
            pass.change(|state| state.of_final = (!state.is_outdated).then(|| Arc::new(board)));
            if self.class.state().live.is_some() {
                return Ok(());
            }
        }
        let (mut field, slow) = (field, self.class.state().slow.clone());
        field.entries.retain(|entry| !slow.contains(&entry.submission.id));
        let patience = LEAST_PATIENCE.max(PATIENCE_PER_RIVAL * field.rivals() as u32);
        let board = self.play(field, terms.seed, Some(patience), pass)?;
        pass.change(|state| state.live = Some(Arc::new(board)));
        Ok(())
    }

    fn play_slow_entries(&self) -> Answer<()> {
        let state = self.class.wait_until(|state| !state.slow.is_empty());
        let (slow, edition) = (state.slow.clone(), state.edition);
        drop(state);
        let pass =
            Pass { class: &self.class, edition, started: Instant::now(), is_background: true };
        let field = Field::read(&self.class.store, &self.limits)?;
        self.play(field, self.class.store.terms()?.seed, None, &pass)?;
        pass.change(|state| {
            state.slow.retain(|submission| !slow.contains(submission));
            state.is_outdated = true;
        });
        Ok(())
    }

    /// With `patience`, a script that outlasts it is noted as slow, and has not failed.
    fn play(
        &self,
        field: Field,
        seed: u32,
        patience: Option<Duration>,
        pass: &Pass,
    ) -> Answer<Leaderboard> {
        let store = &self.class.store;
        let seconds = store.terms()?.settings.seconds_each.unwrap_or(SECONDS_EACH);
        let time_each = Duration::from_secs(seconds.into());
        let patience = patience.filter(|&patience| patience < time_each);
        let had_slow = !self.class.state().slow.is_empty();
        let run = RunOptions { seed, limits: self.limits, jobs: self.jobs };
        let (board, unused) = field.play(store, run, patience.unwrap_or(time_each), pass)?;
        if pass.is_interrupted() {
            return Err(Refusal::Stopped);
        }

        let mut trouble = None;
        for failure in board.standings.iter().flat_map(|standings| &standings.failures) {
            let is_entrant =
                board.standings.iter().any(|standings| standings.unranked.contains(&failure.name));
            match board.entry(&failure.name).filter(|_| is_entrant) {
                None => trouble = Some(format!("{}: {}", failure.name, failure.message)),
                Some(entry) if failure.is_out_of_time && patience.is_some() => {
                    pass.change(|state| _ = state.slow.insert(entry.submission.id));
                }
                Some(entry) => {
                    let diagnostic = failure
                        .diagnostic
                        .clone()
                        .unwrap_or_else(|| Diagnostic::new(&failure.message));
                    store.fail_submission(entry.submission.id, &Problem::new(&diagnostic))?;
                    self.class.note_new_entries();
                }
            }
        }
        pass.change(|state| state.trouble = trouble);
        // The slow scripts' matches are unused only for now.
        if !had_slow && self.class.state().slow.is_empty() {
            store.change_pairings(seed, &[], &unused)?;
        }
        Ok(board)
    }

    fn retry_later(&self, refusal: &Refusal) {
        if !matches!(refusal, Refusal::Stopped) {
            self.class.change(|state| state.trouble = Some(refusal.message(Language::English)));
            thread::sleep(RETRY_AFTER);
            self.class.note_new_entries();
        }
    }
}

impl Pass<'_> {
    /// Does nothing if the terms have changed since the pass began.
    fn change(&self, change: impl FnOnce(&mut super::state::State)) {
        self.class.change(|state| {
            if state.edition == self.edition {
                change(state);
            }
        });
    }
}

impl Console for Pass<'_> {
    fn print(&self, _line: &str) {}

    fn is_interrupted(&self) -> bool {
        self.class.state().edition != self.edition
    }

    fn is_background(&self) -> bool {
        self.is_background || self.started.elapsed() > FOREGROUND_TIME
    }
}

impl Observer for Pass<'_> {
    fn progress(&self, progress: Progress) {
        if !self.is_background {
            self.class.state().progress = Some((progress.done, progress.total));
        }
    }
}
