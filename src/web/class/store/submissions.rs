//! Every version that has been submitted. A student's entry is their latest one that works.

use rusqlite::Row;

use super::Store;
use crate::language::Language;
use crate::script::Diagnostic;
use crate::web::access::StudentId;
use crate::web::refusal::{Answer, Refusal};

const SELECT: &str =
    "SELECT id, student, name, at, verdict, problem_en, problem_ja FROM submissions";

#[derive(Clone, Copy, PartialEq)]
pub(in crate::web) enum Verdict {
    Working,
    /// It failed the check.
    Refused,
    /// It passed the check, and then failed in a match.
    Failed,
}

/// A failure, as it is shown in each language.
#[derive(Clone)]
pub(in crate::web) struct Problem {
    pub english: String,
    pub japanese: String,
}

#[derive(Clone)]
pub(in crate::web) struct Submission {
    pub id: i64,
    pub student: StudentId,
    pub name: String,
    /// In milliseconds since 1970.
    pub at: i64,
    pub verdict: Verdict,
    pub problem: Option<Problem>,
}

impl Problem {
    pub fn new(diagnostic: &Diagnostic) -> Self {
        Self {
            english: diagnostic.plain(),
            japanese: diagnostic.translated(Language::Japanese).plain(),
        }
    }

    pub fn text(&self, language: Language) -> &str {
        language.pick(&self.english, &self.japanese)
    }
}

fn submission(row: &Row) -> rusqlite::Result<Submission> {
    let (id, student, name, at, verdict, english, japanese): (_, _, _, _, String, Option<_>, _) =
        row.try_into()?;
    let verdict = match verdict.as_str() {
        "working" => Verdict::Working,
        "refused" => Verdict::Refused,
        _ => Verdict::Failed,
    };
    let problem = english.zip(japanese).map(|(english, japanese)| Problem { english, japanese });
    Ok(Submission { id, student, name, at, verdict, problem })
}

impl Store {
    /// A `problem` is what the check found.
    pub fn add_submission(
        &self,
        student: StudentId,
        (name, text): (&str, &str),
        at: i64,
        problem: Option<&Problem>,
    ) -> Answer<()> {
        let verdict = if problem.is_some() { "refused" } else { "working" };
        let (english, japanese) =
            problem.map(|problem| (&problem.english, &problem.japanese)).unzip();
        // The student may have been removed while the check ran.
        let sql =
            "INSERT INTO submissions (student, name, at, verdict, problem_en, problem_ja, text)
            SELECT id, ?, ?, ?, ?, ?, ? FROM students WHERE id = ?";
        match self.execute(sql, &[&name, &at, &verdict, &english, &japanese, &text, &student])? {
            0 => Err(Refusal::WrongKey),
            _ => Ok(()),
        }
    }

    pub fn fail_submission(&self, id: i64, Problem { english, japanese }: &Problem) -> Answer<()> {
        let sql = "UPDATE submissions SET verdict = 'failed', problem_en = ?, problem_ja = ? WHERE id = ?";
        self.execute(sql, &[english, japanese, &id]).map(drop)
    }

    pub fn has_entry(&self, student: StudentId) -> Answer<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM submissions WHERE student = ? AND verdict = 'working')";
        Ok(self.connection().query_row(sql, [student], |row| row.get(0))?)
    }

    /// The newest first.
    pub fn submissions_of(&self, student: StudentId) -> Answer<Vec<Submission>> {
        self.rows(
            &format!("{SELECT} WHERE student = ? ORDER BY at DESC, id DESC"),
            &[&student],
            submission,
        )
    }

    /// For each student who has submitted, their entry, or else their latest try.
    pub fn standing_submissions(&self) -> Answer<Vec<Submission>> {
        let best = "SELECT id FROM submissions WHERE student = students.id
            ORDER BY verdict = 'working' DESC, at DESC, id DESC LIMIT 1";
        let sql = format!("{SELECT} WHERE id IN (SELECT ({best}) FROM students) ORDER BY student");
        self.rows(&sql, &[], submission)
    }

    /// Whose it is, and its text.
    pub fn submitted_text(&self, id: i64) -> Answer<(StudentId, String)> {
        let sql = "SELECT student, text FROM submissions WHERE id = ?";
        self.rows(sql, &[&id], |row| row.try_into())?.pop().ok_or(Refusal::NotFound)
    }

    /// A moment on this machine's clock, as spreadsheets read it.
    pub fn local_time(&self, milliseconds: i64) -> Answer<String> {
        let sql = "SELECT datetime(? / 1000, 'unixepoch', 'localtime')";
        Ok(self.connection().query_row(sql, [milliseconds], |row| row.get(0))?)
    }
}
