//! The line protocol that lets a program in any language play.

use std::cell::RefCell;
use std::io::Read;
use std::rc::Rc;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::process::{Process, Silent};
use crate::hit_and_blow::{self, Code, RuleSheet};
use crate::janken::{self, Hand};
use crate::script::{Abort, Diagnostic, Halt, Metadata, Role, SeatConfig, heartbeat};
use crate::text;

/// A program is started at its first move and kept for later matches, until it fails.
pub(crate) struct Program {
    pub metadata: Metadata,
    name: String,
    words: Vec<String>,
    timeout: f64,
    process: RefCell<Option<Process>>,
}

impl Program {
    pub fn new(name: &str, words: &[String], timeout: f64) -> Self {
        let functions = [Role::Guess, Role::Play].map(|role| (role.name().to_owned(), 1)).to_vec();
        let metadata = Metadata { functions, digest: digest(words), ..Metadata::default() };
        Self {
            metadata,
            name: name.to_owned(),
            words: words.to_vec(),
            timeout,
            process: RefCell::new(None),
        }
    }

    fn ask<T>(
        &self,
        seat: &SeatConfig,
        lines: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, Abort> {
        let mut slot = self.process.borrow_mut();
        let (mut process, greeting) = match slot.take() {
            Some(process) => (process, ""),
            None => {
                let cannot_start =
                    |error| Diagnostic::new(format!("cannot start `{}`: {error}", self.words[0]));
                (Process::start(&self.words).map_err(cannot_start)?, "sandbox 1\n")
            }
        };
        let question = lines.lines().last().unwrap_or_default();
        let name = &self.name;
        let failure = match process.exchange(
            format!("{greeting}{lines}"),
            seat,
            Duration::from_secs_f64(self.timeout),
        ) {
            Ok(line) => match read(line.trim()) {
                Ok(value) => {
                    *slot = Some(process);
                    return Ok(value);
                }
                Err(reason) => Diagnostic::new(format!(
                    "{name} answered `{question}` with {:?}",
                    text::shorten(line.trim(), 80)
                ))
                .note(reason),
            },
            Err(Silent::Interrupted) => {
                process.kill();
                return Err(Abort::Halted(Halt::Interrupted));
            }
            Err(Silent::Ended(status)) => {
                Diagnostic::new(format!("{name} ended ({status}) without answering `{question}`"))
            }
            Err(Silent::TimedOut) => Diagnostic::new(format!(
                "{name} did not answer `{question}` within {} s",
                self.timeout
            ))
            .help("flush after each answer, or raise the limit with --timeout"),
        };
        Err(match process.kill() {
            tail if tail.is_empty() => failure.into(),
            tail => failure.note(format!("the end of its stderr:\n{tail}")).into(),
        })
    }
}

/// Covers the command and the files that it names, so that editing `bot.py` is noticed.
fn digest(words: &[String]) -> String {
    const MAX_BYTES: u64 = 64 << 20;
    let mut hash = Sha256::new();
    for word in words {
        let mut contents = Vec::new();
        if std::path::Path::new(word).is_file() {
            // A file that cannot be read counts as empty.
            let _ = std::fs::File::open(word)
                .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut contents));
        }
        hash.update(Sha256::digest(word));
        hash.update(Sha256::digest(contents));
    }
    Metadata::digest_text(hash)
}

/// A program's part in one game or match.
pub(super) struct ProgramSession {
    pub program: Rc<Program>,
    seat: SeatConfig,
    seed: u32,
    started: bool,
}

impl ProgramSession {
    pub fn new(program: Rc<Program>, seat_config: &SeatConfig) -> Self {
        heartbeat::current().take_seat(seat_config.seat, &program.name, 0);
        Self { program, seat: seat_config.clone(), seed: seat_config.stream.seed(), started: false }
    }

    pub fn play(&mut self, position: &janken::Position) -> Result<Hand, Abort> {
        let start = |seed| format!("start janken {} {seed}\n", position.rounds().unwrap_or(0));
        let last = position.theirs().last().map_or("-", Hand::name);
        self.ask(Role::Play, start, last, |line| match line.parse::<usize>() {
            Ok(number @ ..3) => Ok(Hand::ALL[number]),
            _ => line
                .parse()
                .map_err(|_| "one line with rock, paper or scissors is wanted".to_owned()),
        })
    }

    pub fn guess(&mut self, position: &hit_and_blow::Position) -> Result<Code, Abort> {
        let rules = position.rules();
        let start = |seed| {
            let duplicates = if rules.duplicates() { " duplicates" } else { "" };
            let leading_zero = if rules.leading_zero() { "" } else { " no-leading-zero" };
            let symbols = RuleSheet::from(rules).symbol_text();
            format!(
                "start hit-and-blow {} {symbols} {seed}{duplicates}{leading_zero}\n",
                rules.length()
            )
        };
        let last = position
            .history()
            .last()
            .map(|turn| format!("{} {} {}", turn.guess, turn.score.hit(), turn.score.blow()));
        self.ask(Role::Guess, start, last.as_deref().unwrap_or("-"), |line| {
            rules
                .parse_code(line)
                .map_err(|error| format!("one line with a code is wanted: {error}"))
        })
    }

    fn ask<T>(
        &mut self,
        role: Role,
        start: impl FnOnce(u32) -> String,
        last: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, Abort> {
        let start = if std::mem::replace(&mut self.started, true) {
            String::new()
        } else {
            start(self.seed)
        };
        heartbeat::current().enter(self.seat.seat, role, 0);
        let answer =
            self.program.ask(&self.seat, &format!("{start}{} {last}\n", role.name()), read);
        heartbeat::current().leave();
        answer
    }
}

impl Drop for ProgramSession {
    fn drop(&mut self) {
        if let Some(process) = self.program.process.borrow().as_ref().filter(|_| self.started) {
            process.tell("end\n".to_owned());
        }
    }
}
