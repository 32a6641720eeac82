//! What the teacher has decided, and the matches that have been played under it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::web::options::Options;
use crate::web::refusal::{Answer, Refusal};

/// This is stored as JSON, so a field is never renamed and a new one has a default.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::web) struct Settings {
    pub title: String,
    pub options: Options,
    /// Each is `std/NAME`, or the name of a script of the teacher's.
    pub opponents: Vec<String>,
    /// In seconds since 1970.
    pub deadline: Option<i64>,
    pub nicknames: bool,
    /// The processor time that one script's matches may take.
    pub seconds_each: Option<u32>,
}

pub(in crate::web) struct Terms {
    pub settings: Settings,
    pub teacher_key: String,
    pub projector_key: String,
    pub seed: u32,
    pub final_seed: Option<u32>,
    pub published: bool,
}

impl Settings {
    /// Whether matches that were played under the one hold under the other.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.options == other.options
            && self.opponents == other.opponents
            && self.seconds_each == other.seconds_each
    }
}

impl Terms {
    pub fn is_open(&self, at_milliseconds: i64) -> bool {
        let is_in_time = |deadline: i64| at_milliseconds < deadline.saturating_mul(1000);
        self.final_seed.is_none() && self.settings.deadline.is_none_or(is_in_time)
    }
}

impl Store {
    pub fn terms(&self) -> Answer<Terms> {
        let sql =
            "SELECT settings, teacher_key, projector_key, seed, final_seed, published FROM contest";
        let (settings, teacher_key, projector_key, seed, final_seed, published): (
            String,
            _,
            _,
            _,
            _,
            _,
        ) = self.connection().query_row(sql, [], |row| row.try_into())?;
        let settings = serde_json::from_str(&settings).map_err(Refusal::internal)?;
        Ok(Terms { settings, teacher_key, projector_key, seed, final_seed, published })
    }

    /// The names and texts of the teacher's own opponents.
    pub fn opponents(&self) -> Answer<Vec<(String, String)>> {
        self.rows("SELECT name, text FROM opponents ORDER BY name", &[], |row| row.try_into())
    }

    /// If the game has changed, scripts that failed in a match get another chance.
    pub fn save_settings(
        &self,
        settings: &Settings,
        opponents: &[(String, String)],
        is_another_game: bool,
    ) -> Answer<()> {
        let json = serde_json::to_string(settings).map_err(Refusal::internal)?;
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        transaction.execute("UPDATE contest SET settings = ?", [json])?;
        transaction.execute("DELETE FROM opponents", [])?;
        for (name, text) in opponents {
            transaction.execute("INSERT OR REPLACE INTO opponents VALUES (?, ?)", [name, text])?;
        }
        if is_another_game {
            transaction.execute_batch(
                "UPDATE submissions SET verdict = 'working', problem_en = NULL, problem_ja = NULL
                 WHERE verdict = 'failed'",
            )?;
        }
        Ok(transaction.commit()?)
    }

    /// A second call keeps the first one's seed.
    pub fn call_final(&self, seed: u32) -> Answer<()> {
        self.execute("UPDATE contest SET final_seed = coalesce(final_seed, ?)", &[&seed]).map(drop)
    }

    pub fn publish_final(&self) -> Answer<()> {
        self.execute("UPDATE contest SET published = final_seed IS NOT NULL", &[]).map(drop)
    }

    pub fn discard_final(&self) -> Answer<()> {
        self.execute("UPDATE contest SET final_seed = NULL, published = 0", &[])?;
        self.execute("DELETE FROM pairings WHERE seed != (SELECT seed FROM contest)", &[]).map(drop)
    }

    /// Each pairing's key and results.
    pub fn pairings(&self, seed: u32) -> Answer<Vec<(String, String)>> {
        self.rows("SELECT key, results FROM pairings WHERE seed = ?", &[&seed], |row| {
            row.try_into()
        })
    }

    pub fn change_pairings(
        &self,
        seed: u32,
        added: &[(String, String)],
        dropped: &HashSet<String>,
    ) -> Answer<()> {
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        {
            let mut delete =
                transaction.prepare("DELETE FROM pairings WHERE seed = ? AND key = ?")?;
            dropped.iter().try_for_each(|key| delete.execute((seed, key)).map(drop))?;
            let mut insert =
                transaction.prepare("INSERT OR REPLACE INTO pairings VALUES (?, ?, ?)")?;
            added
                .iter()
                .try_for_each(|(key, results)| insert.execute((seed, key, results)).map(drop))?;
        }
        Ok(transaction.commit()?)
    }
}
