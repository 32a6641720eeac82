//! Results files. `docs/formats.md` describes them; every later release must open them whole.

use std::collections::HashMap;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::ledger::{MatchResult, Roster};
use super::{Format, Game, Ledger, Settings, Setup, Shard};
use crate::script::{Abort, Diagnostic};

const FORMAT: u64 = 1;
/// How every results file begins.
pub(crate) const RESULTS_START: &str = r#"{"format":"#;
const MAX_LINE_BYTES: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
    settings: Settings,
    shard: Shard,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// Written by each run whose field differs from the last one's.
    Roster(Roster),
    Match {
        /// Each as `name@digest`, so that a changed script leaves its old matches behind.
        players: Vec<String>,
        index: u64,
        #[serde(flatten)]
        result: MatchResult,
    },
}

pub(crate) struct ResultsFile {
    path: PathBuf,
    file: File,
    /// `None` for a file that is new, or was cut off in its first line.
    header: Option<Header>,
}

impl ResultsFile {
    /// Opens the file for a run, and keeps other runs out of it. Nothing is written yet.
    pub fn for_run(path: &Path) -> Result<Self, Abort> {
        let opened = Self::open(path, OpenOptions::new().read(true).append(true).create(true))?;
        match opened.file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(opened.refusal("another run is writing to it")),
            _ => Ok(opened),
        }
    }

    fn open(path: &Path, options: &OpenOptions) -> Result<Self, Abort> {
        let file = options.open(path).map_err(|error| refusal(path, error))?;
        let mut opened = Self { path: path.to_owned(), file, header: None };
        if !opened.file.metadata().is_ok_and(|metadata| metadata.is_file()) {
            return Err(opened.refusal("it is not a plain file"));
        }
        let line =
            read_line(&mut BufReader::new(&opened.file)).map_err(|error| opened.refusal(error))?;
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}');
        let version = serde_json::from_str::<serde_json::Value>(text)
            .ok()
            .and_then(|header| header["format"].as_u64());
        opened.header = match version {
            Some(FORMAT) => Some(
                serde_json::from_str(text)
                    .map_err(|error| opened.refusal(format!("line 1 is damaged: {error}")))?,
            ),
            Some(other) => {
                return Err(opened.refusal(format!(
                    "it has format {other}, and this release reads format {FORMAT}"
                )));
            }
            None if !text.ends_with('\n')
                && (text.starts_with(RESULTS_START) || RESULTS_START.starts_with(text)) =>
            {
                None
            }
            None => return Err(opened.refusal("it is not a results file")),
        };
        Ok(opened)
    }

    pub fn seed(&self) -> Option<u32> {
        self.header.as_ref().map(|header| header.settings.seed)
    }

    /// Fills the ledger from the file and readies the file for more. Returns the matches found.
    pub fn resume(&mut self, ledger: &mut Ledger, shard: Shard) -> Result<u64, Abort> {
        let mut contents = Contents::default();
        if let Some(header) = &self.header {
            let other_share =
                (header.shard != shard).then(|| format!("shard is {}, not {shard}", header.shard));
            if let Some(difference) = header.settings.difference(&ledger.settings).or(other_share) {
                return Err(self.refusal(format!("it was made with other settings: {difference}")));
            }
            contents = self.read(Some(ledger))?;
        }
        self.file.set_len(contents.whole_bytes).map_err(|error| self.refusal(error))?;
        if contents.lacks_newline {
            self.file.write_all(b"\n").map_err(|error| self.refusal(error))?;
        }
        if self.header.is_none() {
            self.write(&Header { format: FORMAT, settings: ledger.settings.clone(), shard })?;
        }
        if contents.roster.as_ref() != Some(&ledger.roster) {
            self.write(&Line::Roster(ledger.roster.clone()))?;
        }
        Ok(contents.matches)
    }

    pub(super) fn append(
        &mut self,
        ledger: &Ledger,
        number: u64,
        result: &MatchResult,
    ) -> Result<(), Abort> {
        let (pairing, index) = ledger.locate(number);
        self.write(&Line::Match {
            players: identities(ledger, pairing.players),
            index,
            result: result.clone(),
        })
    }

    fn write(&mut self, line: &impl Serialize) -> Result<(), Abort> {
        let line = serde_json::to_string(line).map_err(io::Error::other);
        let written = line.and_then(|line| self.file.write_all(format!("{line}\n").as_bytes()));
        written.map_err(|error| {
            Diagnostic::new(format!("cannot write to {}: {error}", self.path.display())).into()
        })
    }

    /// Goes through the file, and records in `ledger` the matches that belong to its field.
    fn read(&self, mut ledger: Option<&mut Ledger>) -> Result<Contents, Abort> {
        let pairings: HashMap<_, _> = ledger.as_deref().map_or_else(HashMap::new, |ledger| {
            ledger
                .pairings
                .iter()
                .enumerate()
                .map(|(index, pairing)| (identities(ledger, pairing.players), index))
                .collect()
        });
        let mut reader = BufReader::new(&self.file);
        reader.rewind().map_err(|error| self.refusal(error))?;
        let mut contents = Contents::default();
        for line_number in 1.. {
            let line = read_line(&mut reader).map_err(|error| self.refusal(error))?;
            let damaged = |reason: &dyn std::fmt::Display| {
                self.refusal(format!("line {line_number} is damaged: {reason}"))
            };
            match serde_json::from_slice(&line) {
                _ if line.is_empty() => break,
                _ if line_number == 1 || line.trim_ascii().is_empty() => {}
                Ok(Line::Roster(roster)) => contents.roster = Some(roster),
                Ok(Line::Match { players, index, result }) => {
                    if let Some((ledger, &pairing)) =
                        ledger.as_deref_mut().zip(pairings.get(&players))
                    {
                        if !is_possible(&ledger.settings, index, &result) {
                            return Err(damaged(
                                &"its match cannot occur with the file's settings",
                            ));
                        }
                        ledger.record(ledger.number(pairing, index), result);
                        contents.matches += 1;
                    }
                }
                // A kill can cut the last line short. That match is played again.
                Err(_) if !line.ends_with(b"\n") && (line.len() as u64) < MAX_LINE_BYTES => break,
                Err(error) => return Err(damaged(&error)),
            }
            contents.whole_bytes += line.len() as u64;
            contents.lacks_newline = !line.ends_with(b"\n");
        }
        Ok(contents)
    }

    fn refusal(&self, reason: impl std::fmt::Display) -> Abort {
        refusal(&self.path, reason)
    }
}

#[derive(Default)]
struct Contents {
    roster: Option<Roster>,
    matches: u64,
    whole_bytes: u64,
    lacks_newline: bool,
}

fn refusal(path: &Path, reason: impl std::fmt::Display) -> Abort {
    Abort::misused(Diagnostic::new(format!("cannot use {}: {reason}", path.display())))
}

fn read_line(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    reader.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    Ok(line)
}

fn identities(ledger: &Ledger, players: [usize; 2]) -> Vec<String> {
    let seats = if ledger.settings.game() == Game::Janken { 2 } else { 1 };
    let contestants = players[..seats].iter().map(|&player| &ledger.roster.contestants[player]);
    contestants.map(|contestant| format!("{}@{}", contestant.name, contestant.digest)).collect()
}

fn is_possible(settings: &Settings, index: u64, result: &MatchResult) -> bool {
    let scores = match settings.format {
        Format::HitAndBlow { max_turns, .. } => 1..=i64::from(max_turns.min(Setup::TURN_LIMIT)),
        Format::Janken { rounds, .. } => {
            -(rounds.min(Setup::ROUND_LIMIT) as i64)..=rounds.min(Setup::ROUND_LIMIT) as i64
        }
    };
    index < settings.samples()
        && !matches!(result, MatchResult::Played { score, .. } if !scores.contains(&i64::from(*score)))
}

/// Reads results files into one ledger. Also returns the shares that none of them holds.
pub(crate) fn merge(paths: &[PathBuf]) -> Result<(Ledger, Vec<Shard>), Abort> {
    let mut merged: Option<(Ledger, &Path)> = None;
    let mut shares = Vec::new();
    for path in paths {
        let file = ResultsFile::open(path, OpenOptions::new().read(true))?;
        let (Some(header), Some(roster)) = (&file.header, file.read(None)?.roster) else {
            return Err(file.refusal("it holds no results yet"));
        };
        let (ledger, first) = match &mut merged {
            Some(merged) => merged,
            None => merged.insert((
                Ledger::new(header.settings.clone(), roster.clone()).map_err(Abort::misused)?,
                path,
            )),
        };
        let other_split = shares.first().filter(|other: &&Shard| other.count != header.shard.count);
        let difference = (header.settings.difference(&ledger.settings))
            .or_else(|| roster.difference(&ledger.roster))
            .or_else(|| {
                other_split.map(|other| {
                    format!("it is one of {} shares, not of {}", header.shard.count, other.count)
                })
            });
        if let Some(difference) = difference {
            return Err(file.refusal(format!(
                "its settings differ from those of {}: {difference}",
                first.display()
            )));
        }
        file.read(Some(ledger))?;
        shares.push(header.shard);
    }
    let (ledger, _) =
        merged.ok_or_else(|| Abort::misused(Diagnostic::new("no results file is named")))?;
    let count = shares.first().map_or(0, |share| share.count);
    Ok((
        ledger,
        (1..=count)
            .map(|number| Shard { number, count })
            .filter(|share| !shares.contains(share))
            .collect(),
    ))
}
