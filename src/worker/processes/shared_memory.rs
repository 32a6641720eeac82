//! The small file that a parent and its child both map, and which survives the child's death.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};

use memmap2::MmapRaw;
use tempfile::{NamedTempFile, TempPath};

use crate::script::heartbeat::{self, Heartbeat};

#[repr(C)]
pub(super) struct Shared {
    pub heartbeat: Heartbeat,
    pub unread_input: UnreadInput,
}

/// What a REPL has taken from its input but not yet run. If a script ends the REPL's process, the
/// next one starts with this.
#[repr(C)]
pub(crate) struct UnreadInput {
    length: AtomicU32,
    /// Pages that are never touched cost nothing.
    bytes: [AtomicU8; 256 << 10],
}

static JOINED: OnceLock<SharedMemory> = OnceLock::new();

impl UnreadInput {
    /// `None` unless this process is a child.
    pub fn of_this_process() -> Option<&'static Self> {
        JOINED.get().map(|memory| &memory.get().unread_input)
    }

    pub fn set(&self, input: &[u8]) {
        for (slot, &byte) in self.bytes.iter().zip(input) {
            slot.store(byte, Relaxed);
        }
        self.length.store(input.len().min(self.bytes.len()) as u32, Relaxed);
    }

    pub fn take(&self) -> Vec<u8> {
        let length = self.length.swap(0, Relaxed) as usize;
        self.bytes.iter().take(length).map(|byte| byte.load(Relaxed)).collect()
    }
}

pub(super) struct SharedMemory(MmapRaw);

impl SharedMemory {
    /// The parent's side, and the file for the child to join.
    pub fn create() -> io::Result<(Self, TempPath)> {
        let file = NamedTempFile::new_in("/dev/shm").or_else(|_| NamedTempFile::new())?;
        file.as_file().set_len(size_of::<Shared>() as u64)?;
        Ok((Self(MmapRaw::map_raw(file.as_file())?), file.into_temp_path()))
    }

    /// The child's side, which lasts as long as the process.
    pub fn join(path: &Path) -> io::Result<()> {
        let map = MmapRaw::map_raw(&OpenOptions::new().read(true).write(true).open(path)?)?;
        if map.len() != size_of::<Shared>() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // Where an open file cannot be removed, the parent removes it later.
        let _ = fs::remove_file(path);
        heartbeat::share(&JOINED.get_or_init(|| Self(map)).get().heartbeat);
        Ok(())
    }

    pub fn get(&self) -> &Shared {
        // SAFETY: the mapping is page-aligned and as long as a `Shared`, which consists of atomics
        // only, so any bytes are valid and the other process may change them.
        unsafe { &*self.0.as_ptr().cast() }
    }
}
