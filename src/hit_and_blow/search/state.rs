//! What all threads of a search share.

use super::super::Rules;
use super::bounds::Bounds;
use super::effort::Task;
use super::goal::Goal;
use super::lookahead::Setting;
use super::standard_set::StandardSet;
use super::table::{Entry, Key, Table};

pub(super) struct Search {
    pub setting: Setting,
    pub table: Table,
}

impl Search {
    pub fn new(rules: Rules, goal: &Goal) -> Search {
        Search { setting: Setting::new(rules, goal), table: Table::new() }
    }

    /// What the table has for a set, even if its search is not finished.
    pub fn recall(&self, set: &StandardSet, task: Task) -> Option<Bounds> {
        self.table.get(self.key(set, task))
    }

    pub fn learn(&self, set: &StandardSet, task: Task, bounds: Bounds) {
        self.table.learn(self.key(set, task), Entry::new(bounds, set.codes.len()));
    }

    fn key(&self, set: &StandardSet, task: Task) -> Key {
        Key::new(set.fingerprint, self.setting.prices.at(task.depth).stage, task.effort)
    }
}
