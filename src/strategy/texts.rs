//! Scripts whose imports are texts with names, as they are in a browser's storage.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::definition::Strategy;
use super::files::{MEMORY, in_memory};
use super::imports::{ImportedFiles, read_standard, resolve, shown_name};
use crate::messages::Message;
use crate::script::{File, Imports, Limits};

/// A script with its imports, in a form that may be stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct StrategyTexts {
    written: String,
    name: String,
    id: String,
    /// By id, the script's own among them.
    texts: BTreeMap<String, String>,
}

struct TextImports<'a> {
    root: &'a Path,
    text_by_id: &'a dyn Fn(&Path) -> Option<String>,
}

impl Imports for TextImports<'_> {
    fn read(&self, from: &File, path: &str) -> Result<File, Message> {
        let id = resolve(from, path, self.root)?;
        let Some(text) = (self.text_by_id)(&id) else { return read_standard(from, path) };
        Ok(File { name: shown_name(from, path), id, bytes: text.into() })
    }
}

impl Strategy {
    /// As [`Self::inside`] a folder whose scripts `text_by_name` gives.
    pub fn among(
        name: &str,
        text: &str,
        text_by_name: &dyn Fn(&str) -> Option<String>,
        limits: &Limits,
    ) -> Self {
        let text_by_id = |id: &Path| text_by_name(&File::name_of(id.strip_prefix(MEMORY).ok()?));
        Self::with_texts(name, in_memory(name, text, limits.script_bytes()), &text_by_id, limits)
    }

    fn with_texts(
        written: &str,
        file: File,
        text_by_id: &dyn Fn(&Path) -> Option<String>,
        limits: &Limits,
    ) -> Self {
        let source = TextImports { root: file.id.parent().unwrap_or(&file.id), text_by_id };
        let imports = ImportedFiles::of(&file, &source, limits.script_bytes());
        Self::with_imports(written, file, imports)
    }

    #[allow(dead_code, reason = "only a browser stores them")]
    pub fn texts(&self) -> Option<StrategyTexts> {
        let script = self.file()?;
        let text = |file: &File| (File::name_of(&file.id), file.text());
        Some(StrategyTexts {
            written: self.written.clone(),
            name: script.name.clone(),
            id: File::name_of(&script.id),
            texts: [script].into_iter().chain(self.imports.files()).map(text).collect(),
        })
    }
}

#[allow(dead_code, reason = "only a browser stores them")]
impl StrategyTexts {
    pub fn strategy(&self, limits: &Limits) -> Strategy {
        let text_by_id = |id: &Path| self.texts.get(&File::name_of(id)).cloned();
        let bytes = self.texts.get(&self.id).cloned().unwrap_or_default().into();
        let file = File { name: self.name.clone(), id: self.id.clone().into(), bytes };
        Strategy::with_texts(&self.written, file, &text_by_id, limits)
    }

    pub fn bytes(&self) -> usize {
        self.texts.values().map(String::len).sum()
    }
}
