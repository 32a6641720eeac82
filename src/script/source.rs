//! Script files as text, and the way back from a position to a file and line.

use std::path::{Path, PathBuf};

use rhai::Position;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::diagnostic::Place;
use crate::messages::Message;
use crate::sys::PathText;
use crate::text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct File {
    /// As messages show it.
    pub name: String,
    /// The same for every way of naming the file.
    #[serde(serialize_with = "write_path", deserialize_with = "read_path")]
    pub id: PathBuf,
    pub bytes: Vec<u8>,
}

fn write_path<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    PathText::from(path).serialize(serializer)
}

fn read_path<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    PathText::deserialize(deserializer).map(PathBuf::from)
}

/// Decides what `import` may reach.
pub(crate) trait Imports {
    /// Reads the file that `from` imports as `path`, or says why not.
    fn read(&self, from: &File, path: &str) -> Result<File, Message>;
}

impl File {
    /// A path as text, with slashes on every system. Each part may have an encoding of its own.
    pub fn name_of(path: &Path) -> String {
        let parts = path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/');
        let name: String = parts.map(|part| text::decode(part, None)).collect();
        name.replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub fn is_among(&self, ids: &[PathText]) -> bool {
        ids.iter().map(Path::new).any(|id| id == self.id)
    }

    /// The source with `\n` for line ends, whichever way an editor saved it.
    pub fn text(&self) -> String {
        let text = text::decode(&self.bytes, None).replace("\r\n", "\n").replace('\r', "\n");
        // Old DOS tools end a file with Ctrl-Z.
        text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned()
    }
}

/// The `//!` lines at the head of a script.
pub(super) fn description(text: &str) -> String {
    let lines =
        text.lines().map(str::trim).skip_while(|line| line.is_empty() || line.starts_with("#!"));
    let lines: Vec<_> = lines.map_while(|line| line.strip_prefix("//!")).map(str::trim).collect();
    text::printable(&text::shorten(&lines.join("\n"), 2000))
}

/// Gives each file of a script its own range of line numbers. Rhai loses track of which file a
/// closure came from; this way a position alone tells.
#[derive(Default)]
pub(super) struct SourceMap {
    files: Vec<Mapped>,
    lines: usize,
}

struct Mapped {
    name: String,
    text: String,
    lines_before: usize,
}

impl SourceMap {
    /// Adds a file, and returns how many lines come before it.
    pub fn add(&mut self, name: &str, text: &str) -> usize {
        let lines_before = self.lines;
        self.lines += text.split('\n').count();
        self.files.push(Mapped { name: name.to_owned(), text: text.to_owned(), lines_before });
        lines_before
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    /// The file that `position` is in, and the number of the line there.
    fn find(&self, position: Position) -> Option<(&Mapped, usize)> {
        let line = position.line()?;
        let file = self.files.iter().rfind(|file| file.lines_before < line)?;
        Some((file, line - file.lines_before))
    }

    /// Rhai stops counting at the largest `u16`.
    fn find_exactly(&self, position: Position) -> Option<(&Mapped, usize)> {
        self.find(position).filter(|_| position.line() < Some(u16::MAX.into()))
    }

    pub fn place(&self, position: Position) -> Option<Place> {
        let (file, line) = self.find_exactly(position)?;
        let mut lines = file.text.trim_end().split('\n');
        Some(match lines.clone().nth(line - 1) {
            Some(source) => Place::new(&file.name, line, position.position().unwrap_or(1), source),
            None => Place::new(&file.name, lines.clone().count(), usize::MAX, lines.next_back()?),
        })
    }

    /// The file's name, the number of the line there, and its code for a message.
    pub fn line(&self, position: Position) -> Option<(String, usize, String)> {
        let (file, line) = self.find_exactly(position)?;
        let code = text::shorten(file.text.split('\n').nth(line - 1)?.trim(), 200);
        Some((text::one_line(&file.name), line, text::one_line(&code)))
    }

    /// The text of the file that `position` is in.
    pub fn text_around(&self, position: Position) -> Option<&str> {
        Some(&self.find(position)?.0.text)
    }

    /// The source from `start` up to and including the character at `end`, or to its file's end.
    pub fn excerpt(&self, start: Position, end: Option<Position>) -> Option<&str> {
        let (Mapped { text, lines_before, .. }, _) = self.find(start)?;
        let offset = |position: Position| {
            let lines = text.split_inclusive('\n').take(position.line()? - lines_before - 1);
            let line_start: usize = lines.map(str::len).sum();
            Some(line_start + text[line_start..].char_indices().nth(position.position()? - 1)?.0)
        };
        match end {
            Some(end) => text.get(offset(start)?..=offset(end)?),
            None => text.get(offset(start)?..),
        }
    }
}
