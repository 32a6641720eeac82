//! Reading scripts from disk and from the binary.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::built_in::SCRIPTS;
use crate::script::File;

/// The folder of the shipped strategies, and the first part of a built-in file's id.
pub(super) const SHIPPED: &str = "strategies";
/// The first part of the id of any other file that is not on disk.
pub(super) const MEMORY: &str = "memory";

pub(crate) fn built_in_names() -> Vec<String> {
    let names = SCRIPTS.iter().map(|&(name, _)| name);
    names.filter(|name| !name.contains('/')).map(str::to_owned).collect()
}

/// `path` starts with [`SHIPPED`].
pub(super) fn built_in(path: &Path) -> Option<File> {
    let inside = path.strip_prefix(SHIPPED).ok()?.to_str()?.replace('\\', "/");
    let name = inside.strip_suffix(".rhai")?;
    let bytes = SCRIPTS.iter().find(|(found, _)| *found == name)?.1.to_vec();
    Some(File { name: format!("{SHIPPED}/{inside}"), id: path.to_owned(), bytes })
}

/// Files on disk have absolute ids.
pub(super) fn is_built_in(file: &File) -> bool {
    file.id.starts_with(SHIPPED)
}

pub(crate) fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rhai"))
}

/// Reads one byte past `max_bytes` at most, which is enough to tell that a file is too large.
pub(super) fn read(path: &Path, max_bytes: u64) -> io::Result<File> {
    let bytes = crate::files::read_at_most(path, max_bytes + 1)?;
    let id = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    Ok(File { name: File::name_of(path), id, bytes })
}

/// Like [`read`], it keeps one byte past `max_bytes` at most.
pub(super) fn in_memory(name: &str, text: &str, max_bytes: u64) -> File {
    let bytes = text.bytes().take(max_bytes as usize + 1).collect();
    File { name: name.to_owned(), id: format!("{MEMORY}/{name}").into(), bytes }
}

/// The file as it is now.
pub(crate) fn read_again(file: &File, max_bytes: u64) -> Option<File> {
    let again = if is_built_in(file) { built_in(&file.id) } else { read(&file.id, max_bytes).ok() };
    again.map(|again| File { name: file.name.clone(), ..again })
}

pub(super) fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    plain
}
