//! Scripts in the browser's storage, which the page shows as keys with texts.

use serde::{Deserialize, Serialize};

use crate::script::Limits;
use crate::strategy::Strategy;
use crate::strategy::texts::StrategyTexts;
use crate::studio::{Error, Result, ScriptName, ScriptSource, SnapshotUse};
use crate::sys::call_page;

const SCRIPTS: &str = "script/";
/// Tries are many, and must not push out the script of a game that is still to be finished.
const SNAPSHOTS: [&str; 2] = ["snapshot/game/", "snapshot/try/"];
/// Of each kind, the newest are kept up to these limits.
const MAX_SNAPSHOTS: usize = 40;
const MAX_SNAPSHOT_BYTES: usize = 4 << 20;

pub(super) struct Storage;

#[derive(Serialize, Deserialize)]
struct StoredSnapshot {
    /// The newest has the highest.
    number: u64,
    script: StrategyTexts,
}

fn keys(prefix: &str) -> Vec<String> {
    serde_json::from_slice(&call_page("keys", prefix.as_bytes())).unwrap_or_default()
}

fn get(key: &str) -> Option<String> {
    serde_json::from_slice(&call_page("get", key.as_bytes())).unwrap_or_default()
}

/// `None` removes the key.
fn set(key: &str, text: Option<&str>) {
    call_page("set", &serde_json::to_vec(&(key, text)).unwrap_or_default());
}

fn script_key(name: &str) -> String {
    format!("{SCRIPTS}{name}")
}

fn snapshot(key: &str) -> Option<StoredSnapshot> {
    serde_json::from_str(&get(key)?).ok()
}

impl ScriptSource for Storage {
    fn names(&self) -> Result<Vec<String>> {
        let mut names: Vec<_> =
            keys(SCRIPTS).iter().map(|key| key[SCRIPTS.len()..].into()).collect();
        names.sort();
        Ok(names)
    }

    fn read(&self, name: &ScriptName) -> Result<Option<String>> {
        Ok(get(&script_key(name.as_str())))
    }

    fn write(&self, name: &ScriptName, text: &str) -> Result<Option<String>> {
        let most = Limits::DEFAULT.script_bytes() as usize;
        if text.len() > most {
            return Err(Error::too_large(most));
        }
        set(&script_key(name.as_str()), Some(text));
        Ok(None)
    }

    fn rename(&self, name: &ScriptName, to: &ScriptName) -> Result<()> {
        set(&script_key(to.as_str()), self.read(name)?.as_deref());
        self.delete(name)
    }

    fn delete(&self, name: &ScriptName) -> Result<()> {
        set(&script_key(name.as_str()), None);
        Ok(())
    }

    fn strategy(&self, name: &ScriptName, text: &str, limits: &Limits) -> Strategy {
        Strategy::among(name.as_str(), text, &|module| get(&script_key(module)), limits)
    }

    fn store_snapshot(&self, used_for: SnapshotUse, version: &str, script: &Strategy) {
        let Some(script) = script.texts() else { return };
        let prefix = SNAPSHOTS[usize::from(used_for == SnapshotUse::Try)];
        let new_key = format!("{prefix}{version}");
        let others = keys(prefix).into_iter().filter(|key| *key != new_key);
        let mut others: Vec<_> = others.filter_map(|key| Some((snapshot(&key)?, key))).collect();
        others.sort_by_key(|(old, _)| std::cmp::Reverse(old.number));
        let (number, mut bytes) = (others.first().map_or(0, |(old, _)| old.number + 1), 0);
        for (index, (old, key)) in others.iter().enumerate() {
            bytes += old.script.bytes();
            if index + 1 >= MAX_SNAPSHOTS || bytes > MAX_SNAPSHOT_BYTES {
                set(key, None);
            }
        }
        set(&new_key, serde_json::to_string(&StoredSnapshot { number, script }).ok().as_deref());
    }

    fn stored_snapshot(&self, version: &str) -> Option<Strategy> {
        let stored = SNAPSHOTS.iter().find_map(|prefix| snapshot(&format!("{prefix}{version}")))?;
        Some(stored.script.strategy(&Limits::DEFAULT))
    }
}
