//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

/// Replaces the file at `path`, or the file that it links to, in one step.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return OpenOptions::new().append(true).open(path)?.write_all(contents);
    }
    let target = real_path(path)?;
    let mut draft = draft_beside(&target)?;
    draft.as_file_mut().write_all(contents)?;
    if let Ok(old) = fs::metadata(&target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// Finds out now, and not after a long run, that `path` cannot be written. It leaves no trace.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        return Ok(());
    }
    if path.exists() {
        OpenOptions::new().append(true).open(path)?;
    }
    draft_beside(&real_path(path)?).map(drop)
}

/// Whether both paths lead to one file, which need not exist yet.
pub(crate) fn is_same(first: &Path, second: &Path) -> bool {
    if first.is_file() && second.is_file() {
        return same_file::is_same_file(first, second).unwrap_or(false);
    }
    matches!((real_path(first), real_path(second)), (Ok(first), Ok(second)) if first == second)
}

/// The path with its links followed. Only its folder has to exist.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|missing| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(missing)?;
        Ok(folder.canonicalize()?.join(name))
    })
}

/// A pipe, a device or this program's own output, which is written to and never replaced.
pub(crate) fn is_stream(path: &Path) -> bool {
    let is_own_output = || match (Handle::from_path(path), Handle::stdout()) {
        (Ok(file), Ok(output)) => file == output,
        _ => false,
    };
    fs::metadata(path).is_ok_and(|found| !found.is_dir() && (!found.is_file() || is_own_output()))
}

fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    // `tempfile` itself would create a file that only its owner can read.
    let folder = target.parent().unwrap_or(target);
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}
