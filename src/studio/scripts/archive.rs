//! Scripts on their way to and from the person's computer: one file, or many in a ZIP archive.

use std::io::{Cursor, Read, Write};

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::editing::ScriptText;
use super::name::ScriptName;
use crate::messages::message;
use crate::studio::Studio;
use crate::studio::error::{Error, Result};
use crate::text;

const MAX_SCRIPTS: usize = 500;
/// Of an upload, and again of all the scripts in it.
const MAX_BYTES: usize = 16 << 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Archive {
    bytes: Vec<u8>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Unpacked {
    name: String,
    text: String,
}

impl Studio {
    pub fn archive(&self) -> Result<Archive> {
        let script = |name: String| Ok((self.read(&ScriptName::new(&name)?)?.text, name));
        let scripts: Result<Vec<_>> = self.source.names()?.into_iter().map(script).collect();
        let scripts = scripts?;
        let files = scripts.iter().map(|(text, name)| (name.as_str(), text.as_bytes()));
        Ok(Archive { bytes: pack(files).map_err(Error::internal)? })
    }
}

fn pack<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> zip::result::ZipResult<Vec<u8>> {
    // `default()` may read the clock, and WebAssembly has none.
    let options = SimpleFileOptions::DEFAULT;
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The scripts in an uploaded file. Nothing is saved. The file comes from the browser's computer, so
/// that one's locale tells which older encodings are likely.
pub(crate) fn unpack(name: &str, bytes: &[u8], locale: Option<&str>) -> Result<Vec<Unpacked>> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::too_large(MAX_BYTES));
    }
    // The name cannot tell, since a download over plain HTTP ends in `.txt`.
    let is_archive = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06");
    if is_archive || name.to_ascii_lowercase().ends_with(".zip") {
        unzip(bytes, locale)
    } else {
        Ok(vec![Unpacked::new(name, bytes, locale)?])
    }
}

fn unzip(bytes: &[u8], locale: Option<&str>) -> Result<Vec<Unpacked>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    // Windows writes names in its own encoding, and some of its tools with backslashes.
    let paths = archive.file_names_raw().map(|raw| text::decode(raw, locale).replace('\\', "/"));
    let wanted: Vec<_> = paths.enumerate().filter(|(_, path)| is_script(path)).collect();
    if wanted.is_empty() {
        return Err(message!("studio-empty-archive").into());
    } else if wanted.len() > MAX_SCRIPTS {
        return Err(Error::TooLarge(message!("studio-full-archive", most = MAX_SCRIPTS)));
    }
    let folder = shared_folder(wanted.iter().map(|(_, path)| path.as_str()));
    let (mut scripts, mut room) = (Vec::new(), MAX_BYTES);
    for (index, path) in &wanted {
        let (file, mut bytes) = (archive.by_index(*index).map_err(unreadable)?, Vec::new());
        // The size that an archive states may be false.
        file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        room = room.checked_sub(bytes.len()).ok_or_else(|| Error::too_large(MAX_BYTES))?;
        scripts.push(Unpacked::new(&path[folder.len()..], &bytes, locale)?);
    }
    Ok(scripts)
}

fn unreadable(reason: impl ToString) -> Error {
    message!("studio-bad-archive", reason = reason.to_string()).into()
}

/// Hidden files are not, such as the twin that macOS adds to each, and nor are an editor's definitions.
fn is_script(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    let is_hidden = |part: &str| part.starts_with('.') && ![".", ".."].contains(&part);
    (path.ends_with(".rhai") || path.ends_with(".rhai.txt"))
        && !path.ends_with(".d.rhai")
        && !path.split('/').any(is_hidden)
}

/// With its last slash. Compressing a folder puts its name before every file's.
fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a str>) -> &'a str {
    let parent = |path: &'a str| &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let mut folder = parent(paths.next().unwrap_or_default());
    for path in paths {
        while !path.starts_with(folder) {
            folder = parent(&folder[..folder.len() - 1]);
        }
    }
    folder
}

impl Unpacked {
    fn new(file: &str, bytes: &[u8], locale: Option<&str>) -> Result<Self> {
        // macOS splits が into two characters, and an `import` has one.
        let mut stem: String = file.nfc().collect();
        while let Some(dot) = stem.rfind('.')
            && [".rhai", ".txt"].contains(&stem[dot..].to_ascii_lowercase().as_str())
        {
            stem.truncate(dot);
        }
        let name = format!("{stem}.rhai");
        ScriptName::new(&name).map_err(|error| {
            let name = text::shorten(&text::printable(file), 80);
            message!("studio-bad-file", name, reason = error.message())
        })?;
        Ok(Self { name, text: ScriptText::new(&text::decode(bytes, locale)).text })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zipped(names: &[&str]) -> Vec<u8> {
        pack(names.iter().map(|name| (*name, &b"1\r\n"[..]))).unwrap()
    }

    fn names(archive: &[u8]) -> Vec<String> {
        let scripts = unpack("a.zip.txt", archive, Some("ja-JP")).unwrap();
        assert!(scripts.iter().all(|script| script.text == "1\n"));
        scripts.into_iter().map(|script| script.name).collect()
    }

    fn refusal(archive: &[u8]) -> String {
        unpack("a.zip", archive, None).unwrap_err().message().to_string()
    }

    #[test]
    fn an_archive_opens_as_each_system_makes_it() {
        let plain = ["a.rhai", "tools/b.rhai"];
        assert_eq!(names(&zipped(&plain)), plain);
        assert_eq!(names(&zipped(&["./a.rhai", "./tools/b.rhai", "./sandbox.d.rhai"])), plain);
        assert_eq!(names(&zipped(&[r"x\y\a.RHAI.txt", r"x\y\tools\b.rhai", "read.txt"])), plain);
        let mac = ["x/か\u{3099}.rhai", "x/.DS_Store", "__MACOSX/x/._か\u{3099}.rhai"];
        assert_eq!(names(&zipped(&mac)), ["が.rhai"]);

        // The second byte of 表 is a backslash.
        let (mut windows, name) =
            (zipped(&["XXXXXX.rhai"]), encoding_rs::SHIFT_JIS.encode("対戦表").0);
        while let Some(at) = memchr::memmem::find(&windows, b"XXXXXX") {
            windows[at..at + 6].copy_from_slice(&name);
        }
        assert_eq!(names(&windows), ["対戦表.rhai"]);
    }

    #[test]
    fn a_bad_archive_is_refused_with_the_reason() {
        assert!(refusal(&zipped(&["a.rhai"])[..50]).contains("cannot be read"));
        assert!(refusal(&zipped(&["a.txt"])).contains("no .rhai file"));
        assert!(refusal(&zipped(&["a.rhai", "../b.rhai"])).contains("../b.rhai"));
        let many: Vec<_> = (0..=MAX_SCRIPTS).map(|number| format!("{number}.rhai")).collect();
        assert!(refusal(&zipped(&Vec::from_iter(many.iter().map(String::as_str)))).contains("500"));
        let half = vec![b' '; MAX_BYTES / 2 + 1];
        let large = pack([("a.rhai", &half[..]), ("b.rhai", &half[..])].into_iter()).unwrap();
        assert!(refusal(&large).contains("16384 KB"));
    }
}
