//! A strategy as a value that can be sent to a worker, and the name that it is shown by.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::files;
use super::imports::{Folder, ImportedFiles};
use super::parameters::{self, Parameters};
use crate::messages::{Message, message};
use crate::script::{File, Imports, Limits};
use crate::text::one_line;

pub(crate) const BUILT_IN_ORIGIN: &str = "built in";
/// The most folders that a name can include.
const MAX_FOLDERS: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Strategy {
    /// As it is shown. It also keys the strategy's random stream.
    pub name: String,
    /// As a command line names it.
    pub written: String,
    pub in_folder: bool,
    pub kind: Kind,
    pub imports: Arc<ImportedFiles>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Kind {
    Script {
        file: File,
        parameters: Parameters,
    },
    Program(Vec<String>),
    /// One file that cannot be read must not stop a tournament.
    Unreadable(Message),
}

impl Strategy {
    /// The script at `path`, with its imports as they are now.
    pub fn at(path: &Path, limits: &Limits) -> Self {
        let written = path.to_string_lossy();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        match files::read(path, limits.script_bytes()) {
            Ok(file) => Self::script(&written, file, limits),
            Err(error) => Self::unreadable(&name, &written, error),
        }
    }

    /// The script `name` in a folder, named as a command run in that folder would name it.
    pub fn inside(folder: &Path, name: &str, limits: &Limits) -> Self {
        match files::read(&folder.join(name), limits.script_bytes()) {
            Ok(file) => Self::script(name, File { name: name.to_owned(), ..file }, limits),
            Err(error) => Self::unreadable(name, name, error),
        }
    }

    fn unreadable(name: &str, written: &str, error: std::io::Error) -> Self {
        let reason = message!("strategy-unreadable", name = written, error);
        Self::new(name, written, Kind::Unreadable(reason))
    }

    /// A script that is not on disk. It can import the built-in scripts only.
    pub fn in_memory(name: &str, text: &str, limits: &Limits) -> Self {
        let file = files::in_memory(&format!("{name}.rhai"), text, limits.script_bytes());
        Self::new(name, &file.name.clone(), Kind::Script { file, parameters: Vec::new() })
    }

    pub(super) fn script(written: &str, file: File, limits: &Limits) -> Self {
        let folder = Folder::of(&file, limits.script_bytes());
        let imports = ImportedFiles::of(&file, &folder, limits.script_bytes());
        Self::with_imports(written, file, imports)
    }

    pub(super) fn with_imports(written: &str, file: File, imports: ImportedFiles) -> Self {
        let unnamed = Self::new("", written, Kind::Script { file, parameters: Vec::new() });
        Self { name: unnamed.name_with_folders(0), imports: Arc::new(imports), ..unnamed }
    }

    pub(super) fn new(name: &str, written: &str, kind: Kind) -> Self {
        let (name, written) = (one_line(name), written.to_owned());
        Self { name, written, in_folder: false, kind, imports: Arc::default() }
    }

    /// The same script with these parameters added, or replaced where it has them already.
    pub fn with_parameters(mut self, added: Parameters) -> Self {
        let Kind::Script { parameters, .. } = &mut self.kind else { return self };
        let old_suffix = parameters::suffix(parameters);
        parameters.retain(|(name, _)| added.iter().all(|(replaced, _)| replaced != name));
        parameters.extend(added);
        let script = self.written.strip_suffix(&old_suffix).unwrap_or(&self.written);
        self.written = format!("{script}{}", parameters::suffix(parameters));
        Self { name: self.name_with_folders(0), ..self }
    }

    pub fn file(&self) -> Option<&File> {
        match &self.kind {
            Kind::Script { file, .. } => Some(file),
            _ => None,
        }
    }

    /// Such as `:ORDER=3`, or nothing.
    pub fn parameter_suffix(&self) -> String {
        match &self.kind {
            Kind::Script { parameters, .. } => parameters::suffix(parameters),
            _ => String::new(),
        }
    }

    pub fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Program(_))
    }

    /// Whether `other` is a module of this script.
    pub fn has_module(&self, other: &Strategy) -> bool {
        other.file().is_some_and(|file| self.imports.files().iter().any(|own| own.id == file.id))
    }

    /// The built-in strategies that it or its modules import, or play through `player`.
    pub fn built_ins_used(&self) -> BTreeSet<String> {
        let used = |file: &File| {
            let paths = file.import_paths().into_iter();
            let found = paths.filter_map(|path| self.imports.read(file, &path).ok());
            let ids = found.filter(files::is_built_in).map(|found| found.id.with_extension(""));
            ids.filter_map(|id| Some(File::name_of(id.strip_prefix(files::SHIPPED).ok()?)))
                .collect::<Vec<_>>()
        };
        self.file().into_iter().chain(self.imports.files()).flat_map(used).collect()
    }

    /// The files on disk that it is made of, as far as they are known.
    pub fn paths(&self) -> Vec<PathBuf> {
        match &self.kind {
            Kind::Script { file, .. } => {
                [file].into_iter().chain(self.imports.files()).map(|file| file.id.clone()).collect()
            }
            Kind::Program(words) => words.iter().map(PathBuf::from).collect(),
            Kind::Unreadable(_) => vec![PathBuf::from(&self.written)],
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.file().is_some_and(files::is_built_in)
    }

    /// Whether it may be a stranger's. `strategies/` holds the user's own, and the shipped ones.
    pub fn is_submission(&self) -> bool {
        let is_own = files::without_dots(Path::new(&self.written)).starts_with(files::SHIPPED);
        self.in_folder && !is_own && !self.is_built_in()
    }

    /// Where the strategy comes from, for a listing.
    pub fn origin(&self) -> String {
        match self.file() {
            _ if self.is_built_in() => BUILT_IN_ORIGIN.to_owned(),
            Some(file) => one_line(&file.name),
            None => one_line(&self.written),
        }
    }

    /// How a command names it. A leading dash would be taken for a flag.
    pub fn argument(&self) -> String {
        match &self.kind {
            _ if !self.written.starts_with('-') => self.written.clone(),
            Kind::Script { file, parameters } => {
                format!("./{}{}", file.name, parameters::suffix(parameters))
            }
            _ => format!("./{}", self.written),
        }
    }

    /// Whether [`distinguish`] could give it this name among some other strategies.
    pub fn can_be_named(&self, name: &str) -> bool {
        let unnumbered = name.rsplit_once('#').filter(|(_, copy)| copy.parse::<u32>().is_ok());
        (0..=MAX_FOLDERS)
            .map(|folders| self.name_with_folders(folders))
            .any(|own| own == name || unnumbered.is_some_and(|(name, _)| own == name))
    }

    fn name_with_folders(&self, folders: usize) -> String {
        let Kind::Script { file, parameters } = &self.kind else { return self.name.clone() };
        let path = files::without_dots(Path::new(&file.name)).with_extension("");
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        let name = parts[parts.len().saturating_sub(folders + 1)..].join("/");
        one_line(&format!("{name}{}", parameters::suffix(parameters)))
    }
}

/// Gives each strategy as much of its path as keeps it distinct, and numbers true twins.
pub(crate) fn distinguish(strategies: &mut [Strategy]) {
    let names_with = |folders| -> Vec<_> {
        strategies.iter().map(|strategy| strategy.name_with_folders(folders)).collect()
    };
    let full_names = names_with(MAX_FOLDERS);
    let mut chosen = vec![None; strategies.len()];
    for folders in 0..=MAX_FOLDERS {
        let names = names_with(folders);
        let mut bearers: HashMap<_, HashSet<_>> = HashMap::new();
        for (name, full_name) in names.iter().zip(&full_names) {
            bearers.entry(name).or_default().insert(full_name);
        }
        for (chosen, name) in chosen.iter_mut().zip(&names) {
            if bearers[name].len() == 1 {
                chosen.get_or_insert_with(|| name.clone());
            }
        }
        if chosen.iter().all(Option::is_some) {
            break;
        }
    }
    let mut taken = HashSet::new();
    for (strategy, name) in strategies.iter_mut().zip(chosen.into_iter().flatten()) {
        let mut numbered =
            (1..).map(|copy| if copy == 1 { name.clone() } else { format!("{name}#{copy}") });
        strategy.name = numbered.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_submitted_script_tells_which_built_in_strategies_it_uses() {
        let text = r#"import "std/frequency" as f; fn init(game) { this.p = player("std/markov:ORDER=3"); }"#;
        let used = Strategy::in_memory("bot", text, &Limits::DEFAULT).built_ins_used();
        assert_eq!(Vec::from_iter(used), ["frequency", "markov"]);
    }

    #[test]
    fn names_keep_as_much_of_their_path_as_tells_them_apart() {
        let paths = ["class/aoi/bot", "class/ren/bot", "class/ren/other", "./class/ren/other"];
        let mut strategies = paths.map(|path| Strategy::in_memory(path, "", &Limits::DEFAULT));
        distinguish(&mut strategies);
        assert_eq!(
            strategies.map(|strategy| strategy.name),
            ["aoi/bot", "ren/bot", "other", "other#2"]
        );
    }
}
