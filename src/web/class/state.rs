//! A class while the server runs: its store, and the results that follow from it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::leaderboard::Leaderboard;
use super::store::{Store, Terms};
use crate::strategy::Copies;
use crate::web::lock::lock;

pub(in crate::web) struct Class {
    pub folder: PathBuf,
    pub store: Store,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
pub(super) struct State {
    /// Changes whenever anything does that a page shows.
    pub revision: u64,
    /// Changes with the game and the seed. Matches that are under way are then of no use.
    pub edition: u64,
    pub is_outdated: bool,
    /// Matches done and to do, while they are being played.
    pub progress: Option<(u64, u64)>,
    pub live: Option<Arc<Leaderboard>>,
    pub of_final: Option<Arc<Leaderboard>>,
    /// Submissions that are too slow to wait for. They are played in the background.
    pub slow: HashSet<i64>,
    pub copies: Vec<Copies>,
    /// What went wrong other than with a student's script.
    pub trouble: Option<String>,
}

impl Class {
    pub fn open(folder: &Path) -> Result<Self, String> {
        // A page that has seen an earlier run of the server must not take this one for the same.
        let revision = u64::from(rand::random::<u32>()) + 1;
        let state = Mutex::new(State { revision, is_outdated: true, ..State::default() });
        let store = Store::open(folder)?;
        let folder = std::path::absolute(folder).map_err(|error| error.to_string())?;
        Ok(Self { folder, store, state, changed: Condvar::new() })
    }

    /// For a change that needs no match to be played.
    pub fn note_change(&self) {
        self.change(|_| {});
    }

    pub fn note_new_entries(&self) {
        self.change(|state| state.is_outdated = true);
    }

    /// For another game, or a final that has been called or discarded.
    pub fn note_new_terms(&self) {
        self.change(|state| {
            state.edition += 1;
            (state.is_outdated, state.of_final) = (true, None);
            state.slow.clear();
        });
    }

    /// Students see the final only once the teacher has published it.
    pub fn leaderboard(&self, terms: &Terms, is_student: bool) -> Option<Arc<Leaderboard>> {
        let state = self.state();
        let is_shown = |board: &&Arc<Leaderboard>| {
            Some(board.seed) == terms.final_seed && (terms.published || !is_student)
        };
        state.of_final.as_ref().filter(is_shown).or(state.live.as_ref()).cloned()
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state();
        change(&mut state);
        state.revision += 1;
        self.changed.notify_all();
    }

    pub(super) fn wait_until(&self, is_due: fn(&State) -> bool) -> MutexGuard<'_, State> {
        self.changed
            .wait_while(self.state(), |state| !is_due(state))
            .unwrap_or_else(PoisonError::into_inner)
    }
}
