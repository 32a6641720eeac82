//! The scripts that one person keeps in a class.

use std::sync::Arc;

use super::Store;
use crate::class::limits;
use crate::class::student::StudentId;
use crate::messages::message;
use crate::studio::{Error, Result, ScriptName, ScriptSource};

struct Drafts {
    store: Arc<Store>,
    owner: StudentId,
}

impl Store {
    pub fn drafts(self: &Arc<Self>, owner: StudentId) -> Arc<dyn ScriptSource> {
        Arc::new(Drafts { store: self.clone(), owner })
    }
}

impl ScriptSource for Drafts {
    fn names(&self) -> Result<Vec<String>> {
        let sql = "SELECT name FROM drafts WHERE owner = ? ORDER BY name";
        self.store.rows(sql, &[&self.owner], |row| row.get(0))
    }

    fn read(&self, name: &ScriptName) -> Result<Option<String>> {
        let sql = "SELECT text FROM drafts WHERE owner = ? AND name = ?";
        Ok(self.store.rows(sql, &[&self.owner, &name.as_str()], |row| row.get(0))?.pop())
    }

    fn write(&self, name: &ScriptName, text: &str) -> Result<Option<String>> {
        if text.len() > limits::DRAFT_BYTES {
            return Err(Error::too_large(limits::DRAFT_BYTES));
        }
        if self.read(name)?.is_none() && self.names()?.len() >= limits::DRAFTS_EACH {
            return Err(message!("studio-too-many-drafts", most = limits::DRAFTS_EACH).into());
        }
        let sql = "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)";
        self.store.execute(sql, &[&self.owner, &name.as_str(), &text])?;
        Ok(None)
    }

    fn rename(&self, name: &ScriptName, to: &ScriptName) -> Result<()> {
        let sql = "UPDATE drafts SET name = ? WHERE owner = ? AND name = ?";
        self.store.execute(sql, &[&to.as_str(), &self.owner, &name.as_str()])
    }

    fn delete(&self, name: &ScriptName) -> Result<()> {
        let sql = "DELETE FROM drafts WHERE owner = ? AND name = ?";
        self.store.execute(sql, &[&self.owner, &name.as_str()])
    }
}
