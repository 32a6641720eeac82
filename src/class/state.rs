//! A class while the server runs: its store, the work that is due, and the boards that it has given.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::board::Board;
use super::contest::ContestId;
use super::entries::{Entries, Scans};
use super::error::{Error, Result};
use super::marks::Marks;
use super::store::Store;
use super::student::StudentId;
use super::submission::SubmissionId;
use crate::lock::lock;
use crate::script::Limits;

pub(crate) struct Class {
    pub store: Arc<Store>,
    pub(super) folder: PathBuf,
    /// The server's. A final keeps those under which it was called.
    pub(super) limits: Limits,
    pub(super) jobs: usize,
    /// Held from reading the store to changing it, wherever the one decides the other.
    pub(super) deciding: Mutex<()>,
    pub(super) scans: Scans,
    /// The published finals that have been read, by contest and number.
    finals: Mutex<HashMap<(ContestId, i64), Arc<Marks>>>,
    work: Mutex<Work>,
    changed: Condvar,
}

#[derive(Default)]
pub(super) struct Work {
    /// Changes whenever anything does that a page shows.
    pub revision: u64,
    pub contests: BTreeMap<ContestId, ContestWork>,
    /// Those whose submissions are to be checked, and those whose are being checked.
    pub to_check: VecDeque<(ContestId, StudentId)>,
    pub checking: HashSet<(ContestId, StudentId)>,
}

#[derive(Default)]
pub(super) struct ContestWork {
    /// Changes with the game and the stage. Matches that are under way are then of no use.
    pub edition: u64,
    pub leaderboard: BoardWork,
    pub of_final: BoardWork,
    /// Entries that are too slow for the leaderboard to wait for. They are played in the background.
    pub slow: HashSet<SubmissionId>,
    /// What keeps the work from being done. It is tried again.
    pub trouble: Option<Error>,
}

#[derive(Default)]
pub(super) struct BoardWork {
    pub is_due: bool,
    /// Matches done and to do, while they are being played.
    pub progress: Option<(u64, u64)>,
    /// A script that takes far longer than the others.
    pub slowest: Option<String>,
    pub board: Option<Arc<Board>>,
}

impl Work {
    pub fn of(&mut self, contest: ContestId) -> &mut ContestWork {
        self.contests.entry(contest).or_default()
    }

    pub fn check_later(&mut self, contest: ContestId, student: StudentId) {
        if !self.to_check.contains(&(contest, student)) {
            self.to_check.push_back((contest, student));
        }
    }

    pub fn is_busy(&mut self, contest: ContestId) -> bool {
        let is_checking = self.to_check.iter().chain(&self.checking).any(|one| one.0 == contest);
        let ContestWork { leaderboard, of_final, slow, .. } = self.of(contest);
        let is_playing = |work: &BoardWork| work.is_due || work.progress.is_some();
        is_checking || !slow.is_empty() || is_playing(leaderboard) || is_playing(of_final)
    }
}

impl ContestWork {
    pub fn note_new_entries(&mut self) {
        (self.leaderboard.is_due, self.of_final.is_due) = (true, true);
        self.of_final.board = None;
    }
}

impl Class {
    pub(super) fn new(store: Store, folder: PathBuf, limits: Limits, jobs: usize) -> Self {
        // A page that has seen an earlier run of the server must not take this one for the same.
        let work = Work { revision: u64::from(rand::random::<u32>()) + 1, ..Work::default() };
        Self {
            store: Arc::new(store),
            folder,
            limits,
            jobs,
            deciding: Mutex::default(),
            scans: Mutex::default(),
            finals: Mutex::default(),
            work: Mutex::new(work),
            changed: Condvar::new(),
        }
    }

    /// For a change that needs no work.
    pub fn note_change(&self) {
        self.change(|_| {});
    }

    /// For another game or stage: what is under way is dropped, and the checks are brought level.
    pub(super) fn note_new_edition(&self, contest: ContestId) -> Result<()> {
        let entries = self.entries(contest)?;
        self.change(|work| {
            if !entries.contest.is_published() {
                entries.unchecked().for_each(|student| work.check_later(contest, student));
            }
            let own = work.of(contest);
            own.edition += 1;
            own.slow.clear();
            own.note_new_entries();
        });
        Ok(())
    }

    pub(super) fn entries(&self, contest: ContestId) -> Result<Entries> {
        Entries::read(&self.store, contest, self.limits)
    }

    pub(super) fn published_final(&self, contest: ContestId, number: i64) -> Result<Arc<Marks>> {
        let mut finals = lock(&self.finals);
        if let Some(marks) = finals.get(&(contest, number)) {
            return Ok(marks.clone());
        }
        let marks = Arc::new(self.store.published_final(contest, number)?);
        finals.insert((contest, number), marks.clone());
        Ok(marks)
    }

    pub(super) fn work(&self) -> MutexGuard<'_, Work> {
        lock(&self.work)
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Work) -> T) -> T {
        let mut work = self.work();
        work.revision += 1;
        self.changed.notify_all();
        change(&mut work)
    }

    /// Waits until `take` finds something to do.
    pub(super) fn wait_for<T>(&self, mut take: impl FnMut(&mut Work) -> Option<T>) -> T {
        let mut work = self.work();
        loop {
            match take(&mut work) {
                Some(found) => return found,
                None => work = self.changed.wait(work).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }
}
