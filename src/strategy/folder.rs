//! What a folder of submissions holds: scripts, and files that were probably meant to be scripts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::files::is_script;
use crate::script::File;
use crate::text::one_line;

/// Results, rosters, pictures and the leavings of tools. Any other file may be a submission.
const OTHER_EXTENSIONS: &str = "csv tsv xls xlsx ods html htm json jsonl md log toml lock ini \
    db sqlite sqlite3 sqlite-wal sqlite-shm png jpg jpeg gif svg pyc tmp swp";
const OTHER_NAMES: [&str; 3] = ["readme", "license", "licence"];

/// A file that takes no part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Skipped {
    /// As the results show it.
    pub name: String,
    pub path: String,
    pub reason: String,
}

impl Skipped {
    /// Notepad adds `.txt` to a name, and Windows hides that it did.
    pub fn is_surely_a_script(&self) -> bool {
        let name = self.name.to_lowercase();
        name.contains(".rhai") || name.ends_with(".txt")
    }

    /// A line for each file, except that many with one reason share a line.
    pub fn summarise(skipped: &[Skipped]) -> Vec<String> {
        const MAX_SEPARATE: usize = 2;
        let mut by_reason: BTreeMap<_, Vec<_>> = BTreeMap::new();
        skipped.iter().for_each(|file| by_reason.entry(&file.reason).or_default().push(file));
        let mut lines = Vec::new();
        for (reason, files) in by_reason {
            if files.len() <= MAX_SEPARATE {
                lines.extend(files.iter().map(|file| format!("skipped {}: {reason}", file.path)));
            } else {
                let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
                lines.push(format!(
                    "skipped {} files ({reason}): {}",
                    files.len(),
                    names.join(", ")
                ));
            }
        }
        lines
    }
}

/// The scripts in and below a folder, leaving out hidden files and editor definitions.
pub(super) fn scripts_in(folder: &Path, skipped: &mut Vec<Skipped>) -> Vec<PathBuf> {
    let mut skip = |path: &Path, reason: String| {
        let inside = path.strip_prefix(folder).ok().filter(|inside| *inside != Path::new(""));
        let [name, path] =
            [inside.unwrap_or(path), path].map(|path| one_line(&File::name_of(path)));
        skipped.push(Skipped { name, path, reason });
    };
    let mut scripts = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
        match entry.map(DirEntry::into_path) {
            Err(error) => {
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                skip(error.path().unwrap_or(folder), format!("it cannot be read: {cause}"));
            }
            Ok(path) if path.is_dir() || !may_be_submission(&path) => {}
            Ok(path) if !is_script(&path) => {
                skip(&path, "its name does not end in .rhai".to_owned());
            }
            Ok(path) if path.is_file() && is_inside(&path, folder) => scripts.push(path),
            Ok(path) => skip(&path, "it is not a plain file inside the folder".to_owned()),
        }
    }
    scripts
}

fn is_visible(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
}

fn is_inside(path: &Path, folder: &Path) -> bool {
    match (path.canonicalize(), folder.canonicalize()) {
        (Ok(path), Ok(folder)) => path.starts_with(folder),
        _ => false,
    }
}

fn may_be_submission(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // Editors keep backups and locks under names with a tilde.
    if name.ends_with(".d.rhai") || name.ends_with('~') || name.starts_with("~$") {
        return false;
    }
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_other = OTHER_NAMES.contains(&stem)
        || OTHER_EXTENSIONS.split_whitespace().any(|other| other == extension);
    name.contains(".rhai") || !is_other
}
