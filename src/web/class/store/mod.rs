//! The class's state, in one SQLite file. A call that has returned has reached the disk.

mod contest;
mod drafts;
mod students;
mod submissions;

use std::fs;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Row, ToSql};

pub(in crate::web) use self::contest::{Settings, Terms};
pub(in crate::web) use self::students::Student;
pub(in crate::web) use self::submissions::{Problem, Submission, Verdict};
use crate::web::access::new_key;
use crate::web::lock::lock;
use crate::web::refusal::Answer;

pub(in crate::web) const FILE_NAME: &str = "class.sqlite";
/// Step N takes a database from version N to the next.
const STEPS: [&str; 1] = [include_str!("schema.sql")];
/// "SBOX", which tells this file from other programs' databases.
const APPLICATION_ID: u32 = 0x5342_4f58;

pub(in crate::web) struct Store(Mutex<Connection>);

impl Store {
    /// Creates the folder and the database if they are not there.
    pub fn open(folder: &Path) -> Result<Self, String> {
        let path = folder.join(FILE_NAME);
        let refuse =
            |reason: &dyn std::fmt::Display| format!("cannot use {}: {reason}", path.display());
        create_private(folder, &path).map_err(|error| refuse(&error))?;
        match connect(&path) {
            Ok(Ok(connection)) => Ok(Self(Mutex::new(connection))),
            Ok(Err(reason)) => Err(refuse(&reason)),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                Err(refuse(&"another server has it open"))
            }
            Err(error) => Err(refuse(&error)),
        }
    }

    /// Moves the log into the main file, so that a copy of that file alone is whole.
    pub fn checkpoint(&self) -> Answer<()> {
        Ok(self.connection().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        lock(&self.0)
    }

    /// Returns how many rows it changed.
    fn execute(&self, sql: &str, values: &[&dyn ToSql]) -> Answer<usize> {
        Ok(self.connection().execute(sql, values)?)
    }

    fn rows<T>(
        &self,
        sql: &str,
        values: &[&dyn ToSql],
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Answer<Vec<T>> {
        let connection = self.connection();
        let mut statement = connection.prepare(sql)?;
        Ok(statement.query_map(values, read)?.collect::<Result<_, _>>()?)
    }
}

/// The file holds everyone's keys, and `tempfile` makes one that only its owner can read.
fn create_private(folder: &Path, path: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    if !path.exists() {
        tempfile::NamedTempFile::new_in(folder)?.persist_noclobber(path)?;
    }
    Ok(())
}

/// The inner error is a reason not to touch the file.
fn connect(path: &Path) -> rusqlite::Result<Result<Connection, String>> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::ZERO)?;
    // This keeps a second server out, and lets the log work on a network drive.
    connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, u32>(0));
    let version = number("PRAGMA user_version")? as usize;
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_new && number("PRAGMA application_id")? != APPLICATION_ID {
        return Ok(Err("it is not a class's database".to_owned()));
    }
    let Some(steps) = STEPS.get(version..) else {
        return Ok(Err(format!(
            "it has version {version}, and this release reads up to {}",
            STEPS.len()
        )));
    };
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    let transaction = connection.transaction()?;
    steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "user_version", STEPS.len() as u32)?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.execute(
        "INSERT OR IGNORE INTO contest (id, teacher_key, projector_key, settings, seed) VALUES (1, ?, ?, '{}', ?)",
        (new_key(), new_key(), rand::random::<u32>()),
    )?;
    transaction.commit()?;
    Ok(Ok(connection))
}
