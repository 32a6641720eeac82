//! What `import` may reach, and the copy of a script's imports that is taken when it is found.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{SHIPPED, built_in, is_built_in, is_script, read, without_dots};
use crate::messages::{Message, message};
use crate::script::{File, Imports};
use crate::sys::PathText;

/// `import "std/markov"` reaches a built-in script.
pub(super) const STANDARD: &str = "std/";
const MAX_IMPORTS: usize = 2000;

/// Reads imports from the disk, without leaving a script's folder.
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
    fn read(&self, from: &File, path: &str) -> Result<File, Message> {
        if is_built_in(from) {
            return read_built_in(from, path);
        }
        let target = resolve(from, path, &self.root)?;
        let Ok(real) = target.canonicalize() else { return read_standard(from, path) };
        if !(real.starts_with(&self.root) && is_script(&real) && real.is_file()) {
            return Err(message!("strategy-import-outside"));
        }
        let file = read(&real, self.max_bytes).map_err(Message::verbatim)?;
        Ok(File { name: shown_name(from, path), ..file })
    }
}

/// A script's imports as they were at one moment. Every worker loads these, so an edit during a
/// run changes nothing, and a worker needs no access to files.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct ImportedFiles {
    /// Built-in files cannot change, and are left out.
    files: Vec<File>,
    /// From the importer's id and the path that it wrote to an index in `files`, or a refusal.
    links: BTreeMap<(PathText, String), Result<usize, Message>>,
}

impl ImportedFiles {
    pub(super) fn of(script: &File, source: &dyn Imports, max_bytes: u64) -> Self {
        let mut imported = Self::default();
        if is_built_in(script) {
            return imported;
        }
        imported.add_imports_of(script, source, max_bytes);
        let mut scanned = 0;
        while let Some(importer) = imported.files.get(scanned).cloned() {
            imported.add_imports_of(&importer, source, max_bytes);
            scanned += 1;
        }
        imported
    }

    fn add_imports_of(&mut self, importer: &File, source: &dyn Imports, max_bytes: u64) {
        for path in importer.import_paths() {
            let key = (importer.id.clone().into(), path);
            if self.links.contains_key(&key) {
                continue;
            }
            match self.check_room(max_bytes).and_then(|()| source.read(importer, &key.1)) {
                Ok(file) if is_built_in(&file) => {}
                found => {
                    let link = found.map(|file| self.index_of(file));
                    self.links.insert(key, link);
                }
            }
        }
    }

    fn check_room(&self, max_bytes: u64) -> Result<(), Message> {
        if self.links.len() >= MAX_IMPORTS {
            return Err(message!("strategy-too-many-imports", most = MAX_IMPORTS));
        }
        if self.files.iter().map(|file| file.bytes.len() as u64).sum::<u64>() > max_bytes {
            return Err(message!("strategy-large-imports"));
        }
        Ok(())
    }

    fn index_of(&mut self, file: File) -> usize {
        self.files.iter().position(|known| known.id == file.id).unwrap_or_else(|| {
            self.files.push(file);
            self.files.len() - 1
        })
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }
}

impl Imports for ImportedFiles {
    fn read(&self, from: &File, path: &str) -> Result<File, Message> {
        match self.links.get(&(from.id.clone().into(), path.to_owned())) {
            Some(link) => link.clone().map(|index| self.files[index].clone()),
            None if is_built_in(from) => read_built_in(from, path),
            None => read_standard(from, path),
        }
    }
}

/// The source for a copy of `script` at `path`, which imports what the original does. `modules` are
/// the original's imports on disk.
pub(crate) fn source_for_copy(
    script: &File,
    modules: &[File],
    path: &Path,
) -> Result<String, Message> {
    let mut source = script.text();
    if is_built_in(script) {
        for import in script.import_paths().iter().filter(|import| !import.starts_with(STANDARD)) {
            let target = resolve(script, import, Path::new(SHIPPED))?.with_extension("");
            let inside: Vec<_> = target.iter().skip(1).map(|part| part.to_string_lossy()).collect();
            let standard = format!("import \"{STANDARD}{}\"", inside.join("/"));
            source = source.replace(&format!("import \"{import}\""), &standard);
        }
    }
    let is_beside =
        || crate::files::real_path(path).is_ok_and(|copy| copy.parent() == script.id.parent());
    let Some(module) = modules.first().filter(|_| !is_beside()) else { return Ok(source) };
    let (name, module) = (&script.name, &module.name);
    let example = Path::new(name).with_file_name(path.file_name().unwrap_or_default());
    Err(message!("strategy-copy-elsewhere", name, module, example = example.display()))
}

fn read_built_in(from: &File, path: &str) -> Result<File, Message> {
    let target = resolve(from, path, Path::new(SHIPPED))?;
    built_in(&target).map_or_else(|| read_standard(from, path), Ok)
}

/// The last resort, for a path at which there is no file.
pub(super) fn read_standard(from: &File, path: &str) -> Result<File, Message> {
    let Some(name) = path.strip_prefix(STANDARD) else {
        return Err(message!("strategy-no-import", name = shown_name(from, path)));
    };
    built_in(&without_dots(&Path::new(SHIPPED).join(with_extension(name))))
        .ok_or_else(|| message!("strategy-no-built-in", name))
}

/// This does not touch the disk, so that an error does not tell what exists outside `root`.
pub(super) fn resolve(from: &File, path: &str, root: &Path) -> Result<PathBuf, Message> {
    let relative = with_extension(path);
    let target = without_dots(&from.id.with_file_name(&relative));
    if relative.has_root() || !target.starts_with(root) {
        return Err(message!("strategy-import-outside"));
    }
    Ok(target)
}

pub(super) fn shown_name(from: &File, path: &str) -> String {
    File::name_of(&without_dots(&Path::new(&from.name).with_file_name(with_extension(path))))
}

fn with_extension(path: &str) -> PathBuf {
    if is_script(Path::new(path)) { path.into() } else { format!("{path}.rhai").into() }
}
