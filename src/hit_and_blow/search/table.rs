//! What is known about the sets of candidates met so far, shared by all threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::super::Code;
use super::super::hash::scramble;
use super::bounds::{Bounds, Plan};

const SHARDS: usize = 64;
/// Just fits a map of 2^18 slots, which makes 550 MB in all.
const SHARD_CAPACITY: usize = 220_000;

/// A 128-bit fingerprint of a set of codes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

impl Key {
    pub fn of(codes: &[Code]) -> Key {
        codes.iter().fold(Key(0, 0), |Key(first, second), code| {
            let hash = scramble(code.to_bits());
            Key(first.wrapping_add(hash), second.wrapping_add(scramble(hash)))
        })
    }
}

/// [`Bounds`] in half the space.
#[derive(Clone, Copy)]
struct Entry {
    floor: u32,
    /// `u32::MAX` without a plan.
    total: u32,
    guess: Code,
}

pub(super) struct Table([Mutex<FxHashMap<Key, Entry>>; SHARDS]);

impl Table {
    pub fn new() -> Table {
        Table(std::array::from_fn(|_| Mutex::default()))
    }

    pub fn get(&self, key: Key) -> Option<Bounds> {
        let Entry { floor, total, guess } = *self.shard(key).get(&key)?;
        Some(Bounds { floor, plan: (total < u32::MAX).then_some(Plan { total, guess }) })
    }

    /// Adds `bounds` to what is known.
    pub fn learn(&self, key: Key, bounds: Bounds) {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_CAPACITY {
            // Sets with low totals are small, and quick to work out again.
            let sum: u64 = shard.values().map(|entry| u64::from(entry.floor)).sum();
            let mean = sum / shard.len() as u64;
            let costly = shard.drain().filter(|(_, entry)| u64::from(entry.floor) > mean);
            *shard = costly.take(SHARD_CAPACITY * 3 / 4).collect();
        }
        let unknown = Entry { floor: 0, total: u32::MAX, guess: Code::blank(0) };
        let entry = shard.entry(key).or_insert(unknown);
        entry.floor = entry.floor.max(bounds.floor);
        // Only a finished search settles ties in the same way on any number of threads.
        if let Some(plan) = bounds.plan
            && (plan.total < entry.total || bounds.best().is_some())
        {
            (entry.total, entry.guess) = (plan.total, plan.guess);
        }
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, FxHashMap<Key, Entry>> {
        self.0[key.1 as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shard_drops_cheap_entries_and_keeps_costly_ones() {
        let table = Table::new();
        let key = |number| Key(scramble(number), 0);
        table.learn(key(0), Bounds::at_least(5000));
        for number in 1..2 * SHARD_CAPACITY as u64 {
            table.learn(key(number), Bounds::at_least(20));
        }
        assert!(table.shard(key(0)).len() <= SHARD_CAPACITY);
        assert_eq!(table.get(key(0)).map(|bounds| bounds.floor), Some(5000));
    }
}
