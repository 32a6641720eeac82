//! The tournament among the entries as they were at one moment, and its standings.

use std::collections::HashSet;
use std::time::Duration;

use super::store::{Store, Submission, Verdict};
use crate::arena::{Contest, Observer, Row, RunOptions, SavedPairing, Standings};
use crate::script::Limits;
use crate::strategy::{Finder, Found, Strategy, distinguish};
use crate::web::access::StudentId;
use crate::web::options::Options;
use crate::web::refusal::{Answer, Refusal};

#[derive(Clone)]
pub(in crate::web) struct Entry {
    pub submission: Submission,
    /// Named by [`script_name`].
    pub script: Strategy,
}

/// Who plays what.
#[derive(Clone)]
pub(in crate::web) struct Field {
    pub options: Options,
    pub entries: Vec<Entry>,
    pub opponents: Vec<Strategy>,
}

pub(in crate::web) struct Leaderboard {
    pub field: Field,
    pub seed: u32,
    /// `None` while there are too few entries for a match.
    pub standings: Option<Standings>,
    /// The flags of the `tournament` command that gives the same.
    pub flags: Vec<String>,
}

/// A script's name keys its random numbers, so it must not change with its author's, and it shows
/// in other students' messages, so it must not tell who that is.
pub(super) fn script_name(student: StudentId) -> String {
    format!("s{student:03}")
}

impl Field {
    pub(super) fn read(store: &Store, limits: &Limits) -> Answer<Self> {
        let settings = store.terms()?.settings;
        let mut entries = Vec::new();
        for submission in store.standing_submissions()? {
            match store.submitted_text(submission.id) {
                Ok((student, text)) if submission.verdict == Verdict::Working => {
                    let script = Strategy::in_memory(&script_name(student), &text, limits);
                    entries.push(Entry { submission, script });
                }
                // Its student has been removed this moment.
                Ok(_) | Err(Refusal::NotFound) => {}
                Err(other) => return Err(other),
            }
        }
        let built_in = settings
            .opponents
            .iter()
            .filter_map(|name| Finder::built_in(name.strip_prefix("std/")?));
        let own = |(name, text): &(String, String)| {
            let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
            Strategy::in_memory(&format!("opponents/{stem}"), text, limits)
        };
        let mut opponents: Vec<_> = built_in.chain(store.opponents()?.iter().map(own)).collect();
        distinguish(&mut opponents);
        Ok(Self { options: settings.options, entries, opponents })
    }

    /// How many others each entry meets.
    pub(super) fn rivals(&self) -> usize {
        match self.opponents.len() {
            _ if !self.options.takes("--against") => 0,
            0 => self.entries.len().saturating_sub(1),
            fixed => fixed,
        }
    }

    /// Plays the matches that the store lacks, and saves them. Also returns the keys of the saved
    /// pairings that were of no use.
    pub(super) fn play(
        self,
        store: &Store,
        run: RunOptions,
        time_each: Duration,
        observer: &dyn Observer,
    ) -> Answer<(Leaderboard, HashSet<String>)> {
        let seed = run.seed;
        if self.entries.is_empty() || self.options.takes("--against") && self.rivals() == 0 {
            return Ok((
                Leaderboard { field: self, seed, standings: None, flags: Vec::new() },
                HashSet::new(),
            ));
        }
        let mut request = self.options.request(self.opponents.clone())?;
        request.time_budget = Some(time_each);
        let strategies = self.entries.iter().map(|entry| entry.script.clone()).collect();
        let mut contest = Contest::tournament(
            Found { strategies, skipped: Vec::new() },
            &request,
            run,
            observer,
        )?;

        let mut unused = HashSet::new();
        contest.restore(store.pairings(seed)?.into_iter().filter_map(|(key, results)| {
            unused.insert(key);
            serde_json::from_str::<SavedPairing>(&results).ok()
        }));
        let played = contest.play(observer);
        let mut added = Vec::new();
        for pairing in contest.finished_pairings() {
            if !unused.remove(&pairing.key) {
                let results = serde_json::to_string(&pairing).map_err(Refusal::internal)?;
                added.push((pairing.key, results));
            }
        }
        store.change_pairings(seed, &added, &HashSet::new())?;
        played?;
        let (standings, flags) = (Some(contest.standings()), contest.flags());
        Ok((Leaderboard { field: self, seed, standings, flags }, unused))
    }
}

impl Leaderboard {
    /// Best first.
    pub fn rows(&self) -> &[Row] {
        self.standings.as_ref().map_or(&[], |standings| &standings.rows)
    }

    pub fn entry(&self, script_name: &str) -> Option<&Entry> {
        self.field.entries.iter().find(|entry| entry.script.name == script_name)
    }

    pub fn row_of(&self, student: StudentId) -> Option<&Row> {
        let name = script_name(student);
        self.rows().iter().find(|row| row.name == name)
    }
}
