//! Reading scripts from disk and from the binary, and what their imports may reach.

use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use rust_embed::Embed;

use crate::script::{File, Imports};

/// The folder of the shipped strategies, and the first part of a built-in file's id.
pub(super) const SHIPPED: &str = "strategies";

#[derive(Embed)]
#[folder = "strategies/"]
struct BuiltIn;

pub(crate) fn built_in_names() -> Vec<String> {
    let top_level = BuiltIn::iter().filter(|path| !path.contains('/'));
    top_level.filter_map(|path| Some(path.strip_suffix(".rhai")?.to_owned())).collect()
}

/// `path` starts with [`SHIPPED`].
pub(super) fn built_in(path: &Path) -> Option<File> {
    let inside = path.strip_prefix(SHIPPED).ok()?.to_str()?.replace('\\', "/");
    let bytes = BuiltIn::get(&inside)?.data.into_owned();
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
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
    let id = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    Ok(File { name: File::name_of(path), id, bytes })
}

/// The file as it is now.
pub(crate) fn read_again(file: &File, max_bytes: u64) -> Option<File> {
    let again = if is_built_in(file) { built_in(&file.id) } else { read(&file.id, max_bytes).ok() };
    again.map(|again| File { name: file.name.clone(), ..again })
}

/// The scripts in and below a folder, leaving out hidden files and editor definitions.
pub(super) fn scripts_in(folder: &Path, notes: &mut Vec<String>) -> Vec<PathBuf> {
    let inside = |path: &Path| matches!((path.canonicalize(), folder.canonicalize()), (Ok(path), Ok(folder)) if path.starts_with(&folder));
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut scripts = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(visible)
    {
        match entry.map(walkdir::DirEntry::into_path) {
            Err(error) => notes.push(format!("skipped part of {}: {error}", folder.display())),
            Ok(path)
                if !is_script(&path)
                    || path.to_string_lossy().ends_with(".d.rhai")
                    || path.is_dir() => {}
            Ok(path) if path.is_file() && inside(&path) => scripts.push(path),
            Ok(path) => notes.push(format!(
                "skipped {}: it is not a plain file inside the folder",
                path.display()
            )),
        }
    }
    scripts
}

/// The folder that a script's imports may not leave.
pub(crate) struct Folder {
    root: PathBuf,
    max_bytes: u64,
}

impl Folder {
    pub fn of(script: &File, max_bytes: u64) -> Self {
        Self { root: script.id.parent().unwrap_or(&script.id).to_owned(), max_bytes }
    }
}

impl Imports for Folder {
    fn read(&self, from: &File, path: &str) -> Result<File, String> {
        let outside =
            || "only .rhai files at or below the script's folder can be imported".to_owned();
        let relative = PathBuf::from(if is_script(Path::new(path)) {
            path.to_owned()
        } else {
            format!("{path}.rhai")
        });
        // Judged before the disk is touched, so that an error does not tell what exists outside.
        let target = without_dots(&from.id.with_file_name(&relative));
        if relative.has_root() || !target.starts_with(&self.root) {
            return Err(outside());
        }
        let name =
            without_dots(&Path::new(&from.name).with_file_name(&relative)).display().to_string();
        if is_built_in(from) {
            return built_in(&target).ok_or(format!("there is no file {name}"));
        }
        let real = target.canonicalize().map_err(|_| format!("there is no file {name}"))?;
        if !(real.starts_with(&self.root) && is_script(&real) && real.is_file()) {
            return Err(outside());
        }
        Ok(File { name, ..read(&real, self.max_bytes).map_err(|error| error.to_string())? })
    }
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
