//! The marks, the scripts, and the command that reproduces the standings from them.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use super::leaderboard::Leaderboard;
use super::overview::{self, Overview};
use crate::report::csv::as_text;
use crate::strategy::Strategy;
use crate::web::refusal::{Answer, Refusal};
use crate::web::views;

const SCRIPTS: &str = "scripts";
const COLUMNS: [&str; 14] = [
    "number",
    "name",
    "nickname",
    "place",
    "rank",
    "mean",
    "low",
    "high",
    "state",
    "submitted",
    "script",
    "same_as",
    "failure",
    "stage",
];

pub(in crate::web) struct Export {
    pub marks: Vec<u8>,
    /// Empty while no match has been played.
    pub command: String,
    /// By path, the marks and the command included.
    files: Vec<(String, Vec<u8>)>,
    class_folder: PathBuf,
}

impl Export {
    pub fn new(overview: &Overview) -> Answer<Self> {
        let board = overview.board.as_deref().ok_or(Refusal::NoResults)?;
        let marks = marks(overview, board)?;
        let mut files = vec![("marks.csv".to_owned(), marks.clone())];
        let bytes =
            |script: &Strategy| script.file().map(|file| file.bytes.clone()).unwrap_or_default();
        for entry in &board.field.entries {
            let is_ranked = board.row_of(entry.submission.student).is_some();
            let folder = if is_ranked { SCRIPTS } else { "unranked" };
            files.push((format!("{folder}/{}", entry.script.written), bytes(&entry.script)));
        }
        let own_opponents =
            board.field.opponents.iter().filter(|script| script.written.ends_with(".rhai"));
        files.extend(own_opponents.map(|script| (script.written.clone(), bytes(script))));
        let mut command = String::new();
        if !board.rows().is_empty() {
            let verb = format!("tournament {SCRIPTS}");
            command = views::command(&verb, &[], &board.field.opponents, &board.flags);
            files.push(("command.txt".to_owned(), format!("{command}\n").into()));
        }
        Ok(Self { marks, command, files, class_folder: overview.class.folder.clone() })
    }

    /// Writes a new folder inside the class's, and so replaces nothing.
    pub fn write(&self) -> io::Result<PathBuf> {
        let draft = tempfile::tempdir_in(&self.class_folder)?;
        for (name, contents) in &self.files {
            let path = draft.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, contents)?;
        }
        let mut names = (1..).map(|number| self.class_folder.join(format!("export-{number}")));
        let folder = names.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(draft.path(), &folder)?;
        Ok(folder)
    }

    pub fn archive(&self) -> Result<Vec<u8>, rawzip::Error> {
        let mut bytes = Vec::new();
        let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
        for (name, contents) in &self.files {
            let (mut entry, config) = archive.new_file(name.as_str()).start()?;
            let mut writer = config.wrap(&mut entry);
            writer.write_all(contents)?;
            let (_, descriptor) = writer.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()?;
        Ok(bytes)
    }
}

/// A row for every student, in the order of the roster.
/// A plain number stays one, so that it matches the teacher's own sheet. `007` would not survive.
fn school_number(text: &str) -> String {
    let is_plain = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    if is_plain { text.to_owned() } else { as_text(text) }
}

fn marks(overview: &Overview, board: &Leaderboard) -> Answer<Vec<u8>> {
    // Excel reads UTF-8 only after a byte order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(COLUMNS).map_err(Refusal::internal)?;
    let standing = overview.standing_submissions()?;
    let stage = if overview.terms.final_seed == Some(board.seed) { "final" } else { "provisional" };
    let number = |number: f64| if number.is_finite() { number.to_string() } else { String::new() };
    for student in &overview.students {
        let row = board.row_of(student.id);
        let entry = row.and_then(|row| board.entry(&row.name));
        let submission = entry.map(|entry| &entry.submission).or(standing.get(&student.id));
        let figures = row.map(|row| {
            let estimate = row.estimate;
            [
                row.place.to_string(),
                row.rank.to_string(),
                number(estimate.mean),
                number(estimate.low),
                number(estimate.high),
            ]
        });
        let problem =
            submission.and_then(|submission| submission.problem.as_ref()?.english.lines().next());
        let rest = [
            submission.map_or("missing", |submission| overview::state(submission, true)).to_owned(),
            submission
                .map(|submission| overview.class.store.local_time(submission.at))
                .transpose()?
                .unwrap_or_default(),
            entry.map(|entry| format!("{SCRIPTS}/{}", entry.script.written)).unwrap_or_default(),
            as_text(&overview.same_as(student.id).join(", ")),
            as_text(problem.unwrap_or_default()),
            stage.to_owned(),
        ];
        let who =
            [school_number(&student.number), as_text(&student.name), as_text(&student.nickname)];
        writer
            .write_record(who.into_iter().chain(figures.unwrap_or_default()).chain(rest))
            .map_err(Refusal::internal)?;
    }
    writer.into_inner().map_err(Refusal::internal)
}

#[cfg(test)]
mod tests {
    use super::school_number;

    #[test]
    fn only_a_number_that_a_spreadsheet_would_change_gets_an_apostrophe() {
        let written = ["12", "007", "+12", "3-12", "A12", ""].map(school_number);
        assert_eq!(written, ["12", "'007", "'+12", "'3-12", "A12", ""]);
    }
}
