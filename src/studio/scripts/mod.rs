//! One person's scripts, wherever they are kept.

mod archive;
mod editing;
mod folder;
mod name;
mod snapshots;

pub(super) use self::archive::unpack;
pub(crate) use self::editing::*;
pub(crate) use self::folder::Folder;
pub(crate) use self::name::ScriptName;
pub(super) use self::name::built_in;
pub(super) use self::snapshots::Snapshot;
use super::error::Result;
use crate::script::Limits;
use crate::strategy::Strategy;

/// What a script is kept for, as it is now.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SnapshotUse {
    Game,
    Try,
}

/// Storage alone: [`super::Studio`] sees to versions and newlines.
pub(crate) trait ScriptSource: Send + Sync {
    fn names(&self) -> Result<Vec<String>>;

    fn read(&self, name: &ScriptName) -> Result<Option<String>>;

    /// Returns the name under which it has kept the original, if it has.
    fn write(&self, name: &ScriptName, text: &str) -> Result<Option<String>>;

    fn rename(&self, name: &ScriptName, to: &ScriptName) -> Result<()>;

    fn delete(&self, name: &ScriptName) -> Result<()>;

    /// By default, a script can import only the built-in ones.
    fn strategy(&self, name: &ScriptName, text: &str, limits: &Limits) -> Strategy {
        Strategy::in_memory(name.stem(), text, limits)
    }

    /// For a source that outlasts the program's memory, as a browser's storage does.
    fn store_snapshot(&self, _used_for: SnapshotUse, _version: &str, _script: &Strategy) {}

    fn stored_snapshot(&self, _version: &str) -> Option<Strategy> {
        None
    }

    /// The command that takes a terminal to the scripts, where they are files.
    fn cd_command(&self) -> Option<String> {
        None
    }
}
