//! The contest as each kind of user may see it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::SystemTime;

use serde_json::{Value, json};

use super::leaderboard::{Leaderboard, script_name};
use super::state::Class;
use super::store::{Store, Student, Submission, Terms, Verdict};
use crate::language::Language;
use crate::web::access::{StudentId, User, digest};
use crate::web::refusal::Answer;
use crate::web::views;

const LISTED_SUBMISSIONS: usize = 50;

pub(in crate::web) fn now_in_milliseconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

pub(in crate::web) struct Overview<'a> {
    pub(super) class: &'a Class,
    pub terms: Terms,
    pub board: Option<Arc<Leaderboard>>,
    pub(super) students: Vec<Student>,
    /// Where each script's author stands among the students.
    authors: HashMap<String, usize>,
    viewer: User,
    language: Language,
}

impl<'a> Overview<'a> {
    /// What changes from moment to moment. The rest has not changed if the revision has not.
    pub fn status(class: &Class) -> Answer<Value> {
        let (now, terms) = (now_in_milliseconds(), class.store.terms()?);
        let (state, open) = (class.state(), terms.is_open(now));
        let is_busy = state.is_outdated || !state.slow.is_empty();
        let updating = state.progress.or(is_busy.then_some((0, 0)));
        let updating = updating.map(|(done, total)| json!({"done": done, "total": total}));
        let revision = format!("{} {open}", state.revision);
        Ok(json!({"revision": revision, "now": now / 1000, "open": open, "updating": updating}))
    }

    pub fn new(class: &'a Class, viewer: User, language: Language) -> Answer<Self> {
        let (terms, students) = (class.store.terms()?, class.store.students()?);
        let board = class.leaderboard(&terms, matches!(viewer, User::Student(_)));
        let authors = students.iter().map(|student| script_name(student.id)).zip(0..).collect();
        Ok(Self { class, terms, board, students, authors, viewer, language })
    }

    /// What a script is called before the class: by its author, unless it is a fixed opponent.
    pub fn title(&self, script: &str) -> String {
        match self.author(script) {
            Some(student) if !self.terms.settings.nicknames => student.name.clone(),
            Some(student) if !student.nickname.is_empty() => student.nickname.clone(),
            // Numbers in the roster's order would tell who it is.
            Some(_) => {
                let word = self.language.pick("Player", "プレイヤー");
                format!("{word} {}", self.key(script)[..4].to_uppercase())
            }
            None => script.to_owned(),
        }
    }

    /// What every viewer sees.
    pub fn add_common(&self, view: &mut Value) {
        let Terms { settings, final_seed, published, .. } = &self.terms;
        view["settings"] = json!(settings);
        view["settings"]["options"]["game"] = json!(settings.options.game());
        view["final"] = json!(match (final_seed, &self.class.state().of_final) {
            (None, _) => "none",
            (Some(_), None) => "playing",
            _ if *published => "published",
            _ => "done",
        });
        view["leaderboard"] =
            self.board.as_deref().map_or(Value::Null, |board| self.leaderboard(board));
    }

    pub fn add_own(&self, id: StudentId, view: &mut Value) -> Answer<()> {
        view["nickname"] = self.class.store.student(id)?.nickname.into();
        view["submissions"] = submissions(&self.class.store, id, self.language)?;
        let mut matches = Vec::new();
        if let Some(board) = &self.board
            && let Some((standings, row)) = board.standings.as_ref().zip(board.row_of(id))
        {
            for (opponent, estimate) in standings.against(row) {
                let mut met = views::row(&self.title(opponent), None, Some(estimate));
                met["key"] = self.key(opponent).into();
                matches.push(met);
            }
        }
        view["matches"] = matches.into();
        Ok(())
    }

    pub fn add_students(&self, view: &mut Value) -> Answer<()> {
        let standing = self.standing_submissions()?;
        let row = |student: &Student| {
            let submission = standing.get(&student.id);
            json!({
                "id": student.id,
                "number": student.number,
                "name": student.name,
                "nickname": student.nickname,
                "state": submission.map_or("missing", |submission| state(submission, true)),
                "at": submission.map(|submission| submission.at / 1000),
                "same_as": self.same_as(student.id),
            })
        };
        view["students"] = self.students.iter().map(row).collect();
        view["trouble"] = json!(self.class.state().trouble);
        Ok(())
    }

    pub(super) fn standing_submissions(&self) -> Answer<HashMap<StudentId, Submission>> {
        let all = self.class.store.standing_submissions()?.into_iter();
        Ok(all.map(|submission| (submission.student, submission)).collect())
    }

    /// The built-in script and the students whose entries are the same as this student's.
    pub(super) fn same_as(&self, id: StudentId) -> Vec<String> {
        const MOST: usize = 50;
        let (state, own) = (self.class.state(), script_name(id));
        let Some(copies) = state.copies.iter().find(|copies| copies.names.contains(&own)) else {
            return Vec::new();
        };
        let others =
            copies.names.iter().filter(|name| **name != own).filter_map(|name| self.author(name));
        let built_in = copies.built_in.iter().map(|name| format!("std/{name}"));
        built_in.chain(others.map(|student| student.name.clone())).take(MOST).collect()
    }

    fn author(&self, script: &str) -> Option<&Student> {
        self.authors.get(script).map(|&index| &self.students[index])
    }

    fn leaderboard(&self, board: &Leaderboard) -> Value {
        let ranked: HashSet<_> = board.rows().iter().map(|row| &row.name).collect();
        let waiting = board
            .field
            .entries
            .iter()
            .map(|entry| &entry.script.name)
            .filter(|name| !ranked.contains(name));
        let all = board
            .rows()
            .iter()
            .map(|row| (&row.name, Some(row)))
            .chain(waiting.map(|name| (name, None)));
        let mut rows = Vec::new();
        for (script, row) in all {
            let Some(student) = self.author(script) else { continue };
            let mut shown = views::row(
                &self.title(script),
                row.map(|row| row.place),
                row.map(|row| row.estimate),
            );
            shown["own"] = json!(self.viewer == User::Student(student.id));
            shown["key"] = self.key(script).into();
            rows.push(shown);
        }
        let is_final = self.terms.final_seed == Some(board.seed);
        let mut view =
            json!({"game": board.field.options.game(), "is_final": is_final, "rows": rows});
        if is_final && self.viewer == User::Owner {
            view["seed"] = board.seed.into();
        }
        view
    }

    /// How a page names a script, without learning whose it is.
    pub fn key(&self, script: &str) -> String {
        digest(format!("{} {script}", self.terms.teacher_key))
    }
}

/// A student's latest versions, the newest first.
pub(in crate::web) fn submissions(
    store: &Store,
    id: StudentId,
    language: Language,
) -> Answer<Value> {
    let all = store.submissions_of(id)?;
    let entered = all.iter().position(|submission| submission.verdict == Verdict::Working);
    let item = |(index, submission): (usize, &Submission)| {
        json!({
            "id": submission.id,
            "name": submission.name,
            "at": submission.at / 1000,
            "state": state(submission, Some(index) == entered),
            "problem": submission.problem.as_ref().map(|problem| problem.text(language)),
        })
    };
    let is_listed = |&(index, _): &(usize, _)| index < LISTED_SUBMISSIONS || Some(index) == entered;
    Ok(all.iter().enumerate().filter(is_listed).map(item).collect())
}

pub(super) fn state(submission: &Submission, is_latest_working: bool) -> &'static str {
    match submission.verdict {
        Verdict::Working if is_latest_working => "entered",
        Verdict::Working => "replaced",
        Verdict::Refused => "refused",
        Verdict::Failed => "failed",
    }
}
