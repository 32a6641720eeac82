//! The strategies that a worker keeps loaded, within a bound on their memory.

use std::cell::Cell;
use std::rc::Rc;

use super::move_cache::MoveCache;
use crate::strategy::{Loaded, Parameters};

/// For the code and constants of all the scripts together.
const MAX_BYTES: i64 = 256 << 20;

pub(super) struct Cached {
    pub loaded: Loaded,
    pub moves: MoveCache,
    /// Those of the task that loaded it.
    parameters: Parameters,
    last_used: Cell<u64>,
}

/// At most one version of each strategy of the setup.
pub(super) struct LoadedCache {
    slots: Vec<Option<Rc<Cached>>>,
    bytes: i64,
    tree_bytes: Rc<Cell<i64>>,
    uses: u64,
}

impl LoadedCache {
    pub fn new(strategies: usize) -> Self {
        Self { slots: vec![None; strategies], bytes: 0, tree_bytes: Rc::default(), uses: 0 }
    }

    pub fn get(&mut self, strategy: usize, parameters: &Parameters) -> Option<Rc<Cached>> {
        let cached =
            self.slots[strategy].clone().filter(|found| found.parameters == *parameters)?;
        self.uses += 1;
        cached.last_used.set(self.uses);
        Some(cached)
    }

    pub fn insert(
        &mut self,
        strategy: usize,
        parameters: &Parameters,
        loaded: Loaded,
    ) -> Rc<Cached> {
        self.remove(strategy);
        self.bytes += loaded.memory_used();
        while self.bytes > MAX_BYTES
            && let Some(oldest) = self.least_recently_used()
        {
            self.remove(oldest);
        }
        self.uses += 1;
        let cached = Cached {
            loaded,
            moves: MoveCache::new(self.tree_bytes.clone()),
            parameters: parameters.clone(),
            last_used: Cell::new(self.uses),
        };
        self.slots[strategy].insert(Rc::new(cached)).clone()
    }

    fn remove(&mut self, strategy: usize) {
        self.bytes -= self.slots[strategy].take().map_or(0, |cached| cached.loaded.memory_used());
    }

    /// Programs hold no memory here, and stay running.
    fn least_recently_used(&self) -> Option<usize> {
        let filled =
            self.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.as_ref()?)));
        let scripts = filled.filter(|(_, cached)| cached.loaded.memory_used() > 0);
        scripts.min_by_key(|(_, cached)| cached.last_used.get()).map(|(index, _)| index)
    }
}

impl Drop for LoadedCache {
    /// The worker is ending, which frees the scripts and their trees faster than dropping would.
    /// Programs are dropped, so that they are closed properly.
    fn drop(&mut self) {
        let scripts =
            self.slots.drain(..).flatten().filter(|cached| cached.loaded.memory_used() > 0);
        scripts.for_each(std::mem::forget);
    }
}
