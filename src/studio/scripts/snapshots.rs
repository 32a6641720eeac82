//! Scripts as they were when a game began.
//!
//! Each move plays a game again from its start, so an edit to the script would rewrite its past.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::SnapshotUse;
use crate::keys::digest;
use crate::lock::lock;
use crate::messages::message;
use crate::strategy::Strategy;
use crate::studio::Studio;
use crate::studio::error::Result;

const MAX_BYTES: usize = 64 << 20;
const MAX_SNAPSHOTS: usize = 4000;

/// Each with its workspace's id. The one used last is at the back.
static KEPT: Mutex<VecDeque<(String, Snapshot)>> = Mutex::new(VecDeque::new());

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub strategy: Strategy,
    /// Changes whenever the script or one of its imports does.
    pub version: String,
    /// Whether the script is still like this.
    pub is_current: bool,
    bytes: usize,
}

impl Snapshot {
    /// The script as it is now, which is kept for later requests.
    pub fn take(studio: &Studio, script: Strategy, used_for: SnapshotUse) -> Self {
        let snapshot = Self::new(script);
        snapshot.keep(&studio.id);
        studio.source.store_snapshot(used_for, &snapshot.version, &snapshot.strategy);
        snapshot
    }

    /// The script in a version that has been taken, whatever it is `now`.
    pub fn find(studio: &Studio, now: Result<Strategy>, version: &str) -> Result<Self> {
        let current = now.map(Self::new).ok().filter(|now| now.version == version);
        let found = current.or_else(|| Self::earlier(studio, version));
        let snapshot = found.ok_or(message!("studio-version-gone"))?;
        snapshot.keep(&studio.id);
        Ok(snapshot)
    }

    fn new(strategy: Strategy) -> Self {
        let files = || strategy.file().into_iter().chain(strategy.imports.files());
        let digests: String = files().map(|file| digest(&file.bytes)).collect();
        let version = digest(digests + strategy.written.as_str());
        let bytes = files().map(|file| file.bytes.len()).sum();
        Self { strategy, version, is_current: true, bytes }
    }

    fn earlier(studio: &Studio, version: &str) -> Option<Self> {
        let kept = lock(&KEPT);
        let found = kept.iter().find(|(owner, old)| *owner == studio.id && old.version == version);
        let stored = || studio.source.stored_snapshot(version).map(Self::new);
        let old = found.map(|(_, old)| old.clone()).or_else(stored)?;
        Some(Self { is_current: false, version: version.to_owned(), ..old })
    }

    fn keep(&self, workspace: &str) {
        let mut kept = lock(&KEPT);
        kept.retain(|(owner, old)| owner != workspace || old.version != self.version);
        let mut bytes = self.bytes + kept.iter().map(|(_, old)| old.bytes).sum::<usize>();
        while bytes > MAX_BYTES || kept.len() >= MAX_SNAPSHOTS {
            let Some((_, oldest)) = kept.pop_front() else { break };
            bytes -= oldest.bytes;
        }
        kept.push_back((workspace.to_owned(), self.clone()));
    }
}
