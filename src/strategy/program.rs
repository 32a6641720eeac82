//! The line protocol that lets a program in any language play.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

use super::process::{NoAnswer, Process};
use crate::hit_and_blow::{self, Code, RuleSheet, Turn};
use crate::janken::{self, Hand};
use crate::messages::{Message, message};
use crate::script::{Abort, Diagnostic, Halt, Metadata, Role, SeatConfig, heartbeat};
use crate::text;

/// How long to listen for a second line after an answer, at the least.
const LISTENING_TIME: Duration = Duration::from_millis(30);

/// A program is started at its first move and kept for later matches, until it fails.
pub(crate) struct Program {
    pub metadata: Metadata,
    name: String,
    words: Vec<String>,
    timeout: f64,
    running: RefCell<Option<Running>>,
}

struct Running {
    process: Process,
    answers: u64,
    has_finished_match: bool,
}

struct Question {
    /// The last of them asks for the move.
    lines: String,
    /// Describes the answer that is wanted.
    wanted: fn() -> Message,
    ends_match: bool,
}

impl Running {
    /// A late second line would be taken for the next answer, and every answer after it would be
    /// one behind. A pause shows that, since the program then catches up. Pausing after each answer
    /// would be slow, so it is done at growing intervals, and at the end of the first match.
    fn should_listen(&mut self, question: &Question) -> bool {
        let ends_first_match = question.ends_match && !self.has_finished_match;
        self.has_finished_match |= question.ends_match;
        self.answers += 1;
        ends_first_match || self.answers == 4_u64.pow(self.answers.ilog(4))
    }
}

impl Program {
    pub fn new(name: &str, words: &[String], timeout: f64) -> Self {
        let functions = [Role::Guess, Role::Play].map(|role| (role.name().to_owned(), 1)).to_vec();
        let metadata = Metadata { functions, digest: digest(words), ..Metadata::default() };
        let (name, words) = (name.to_owned(), words.to_vec());
        Self { metadata, name, words, timeout, running: RefCell::new(None) }
    }

    fn start(&self) -> Result<Running, Diagnostic> {
        let process = Process::start(&self.words).map_err(|error| {
            Diagnostic::new(message!("strategy-cannot-start", program = &self.words[0], error))
        })?;
        process.send("sandbox 1\n".to_owned());
        Ok(Running { process, answers: 0, has_finished_match: false })
    }

    /// `read` may give a reason why a line is no answer.
    fn ask<T>(
        &self,
        seat: &SeatConfig,
        question: &Question,
        read: impl FnOnce(&str) -> Result<T, Option<Message>>,
    ) -> Result<T, Abort> {
        let mut running = self.running.take().map_or_else(|| self.start(), Ok)?;
        match self.exchange(&mut running, seat, question, read) {
            Ok(answer) => {
                self.running.replace(Some(running));
                Ok(answer)
            }
            Err(failure) => Err(match running.process.kill() {
                tail if tail.is_empty() => failure,
                tail => failure.with_note(message!("strategy-stderr", tail)),
            }),
        }
    }

    fn exchange<T>(
        &self,
        running: &mut Running,
        seat: &SeatConfig,
        question: &Question,
        read: impl FnOnce(&str) -> Result<T, Option<Message>>,
    ) -> Result<T, Abort> {
        let asked = question.lines.lines().last().unwrap_or_default();
        if running.answers > 0 {
            self.expect_silence(running, question, Duration::ZERO)?;
        }
        let started = Instant::now();
        running.process.send(question.lines.clone());
        let line = running.process.next_line(seat, Duration::from_secs_f64(self.timeout));
        let line = line.map_err(|reason| self.explain(reason, asked))?;
        let answer = read(line.trim()).map_err(|reason| {
            let (name, wanted) = (&self.name, (question.wanted)());
            let note = match reason {
                Some(reason) => message!("strategy-wanted-because", wanted, reason),
                None => message!("strategy-wanted", wanted),
            };
            Diagnostic::new(message!("strategy-wrong-answer", name, asked, line = quoted(&line)))
                .note(note)
        })?;
        // The first answer also took the time to start, which catching up does not.
        let catching_up = if running.answers > 0 { started.elapsed() } else { Duration::ZERO };
        if running.should_listen(question) {
            let wait = LISTENING_TIME + catching_up.min(Duration::from_secs(1));
            self.expect_silence(running, question, wait)?;
        }
        Ok(answer)
    }

    fn expect_silence(
        &self,
        running: &Running,
        question: &Question,
        wait: Duration,
    ) -> Result<(), Diagnostic> {
        let Some(line) = running.process.unasked_line(wait) else { return Ok(()) };
        let (wanted, line) = ((question.wanted)(), quoted(&line));
        let refusal = Diagnostic::with_help(message!("strategy-extra-line", name = &self.name));
        Err(refusal.note(message!("strategy-extra-line-note", wanted, line)))
    }

    fn explain(&self, reason: NoAnswer, asked: &str) -> Abort {
        let Self { name, timeout, .. } = self;
        match reason {
            NoAnswer::Interrupted => Halt::Interrupted.into(),
            NoAnswer::Ended(status) => {
                Diagnostic::new(message!("strategy-ended", name, status, asked)).into()
            }
            NoAnswer::TimedOut => {
                Diagnostic::with_help(message!("strategy-timed-out", name, asked, timeout)).into()
            }
        }
    }
}

fn quoted(line: &str) -> String {
    format!("{:?}", text::shorten(line.trim(), 80))
}

/// Covers the command and the files that it names, so that editing `bot.py` is noticed.
fn digest(words: &[String]) -> String {
    const MAX_BYTES: u64 = 64 << 20;
    let mut hash = Sha256::new();
    for word in words {
        let file = Some(std::path::Path::new(word)).filter(|path| path.is_file());
        // A file that cannot be read counts as empty.
        let contents = file.and_then(|path| crate::files::read_at_most(path, MAX_BYTES).ok());
        hash.update(Sha256::digest(word));
        hash.update(Sha256::digest(contents.unwrap_or_default()));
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
        heartbeat::current().take_seat_as_program(seat_config.seat, &program.name);
        Self { program, seat: seat_config.clone(), seed: seat_config.stream.seed(), started: false }
    }

    pub fn play(&mut self, position: &janken::Position) -> Result<Hand, Abort> {
        let (rules, rounds) = (position.rules(), position.rounds().unwrap_or(0));
        let start = |seed| format!("start janken {rounds} {seed}{}\n", janken_words(rules));
        let last = position.theirs().last().map_or("-", Hand::name);
        // With noise, a program cannot know what it threw itself.
        let own = position.mine().last().filter(|_| rules.noise > 0.0);
        let own = own.map(|hand| format!(" {}", hand.name())).unwrap_or_default();
        let question = Question {
            lines: self.lines(start, &format!("play {last}{own}")),
            wanted: || message!("strategy-line-with-hand"),
            ends_match: position.rounds() == Some(position.theirs().len() as u64 + 1),
        };
        self.ask(Role::Play, &question, |line| match line.parse::<usize>() {
            Ok(number @ ..3) => Ok(Hand::ALL[number]),
            _ => line.parse().map_err(|_| None),
        })
    }

    pub fn guess(&mut self, position: &hit_and_blow::Position) -> Result<Code, Abort> {
        let rules = position.rules();
        let start = |seed| {
            let duplicates = if rules.duplicates() { " duplicates" } else { "" };
            let leading_zero = if rules.leading_zero() { "" } else { " no-leading-zero" };
            let free_guesses = if rules.free_guesses() { " free-guesses" } else { "" };
            let symbols = RuleSheet::from(rules).symbol_text();
            format!(
                "start hit-and-blow {} {symbols} {seed}{duplicates}{leading_zero}{free_guesses}\n",
                rules.length()
            )
        };
        let said =
            |Turn { guess, score, .. }: &Turn| format!("{guess} {} {}", score.hit(), score.blow());
        let last = position.history().last().map_or_else(|| "-".to_owned(), said);
        let request = format!("{}guess {last}", candidates_line(position));
        let question = Question {
            lines: self.lines(start, &request),
            wanted: || message!("strategy-line-with-code"),
            ends_match: false,
        };
        self.ask(Role::Guess, &question, |line| {
            rules.for_guesses().parse_code(line).map_err(|error| Some(error.into()))
        })
    }

    /// What the program is sent for a move. The first move comes with the line from `start`.
    fn lines(&mut self, start: impl FnOnce(u32) -> String, request: &str) -> String {
        let start = if self.started { String::new() } else { start(self.seed) };
        self.started = true;
        format!("{start}{request}\n")
    }

    fn ask<T>(
        &self,
        role: Role,
        question: &Question,
        read: impl FnOnce(&str) -> Result<T, Option<Message>>,
    ) -> Result<T, Abort> {
        heartbeat::current().enter(self.seat.seat, role, 0);
        let answer = self.program.ask(&self.seat, question, read);
        heartbeat::current().leave();
        answer
    }
}

/// The rules that are not the plain ones, each after a space.
fn janken_words(janken::Rules { points, goal, noise }: janken::Rules) -> String {
    let mut words = String::new();
    if points != janken::Points::PLAIN {
        words.extend(Hand::ALL.map(|hand| format!(" {}={}", hand.name(), points.of(hand))));
    }
    words.extend(goal.map(|goal| format!(" goal={goal}")));
    words.extend((noise > 0.0).then(|| format!(" noise={noise}")));
    words
}

/// After a clue the answers no longer tell a program what is left, so the host does.
fn candidates_line(position: &hit_and_blow::Position) -> String {
    const MAX_LISTED: usize = 100_000;
    let candidates = position.candidates();
    if position.clues().is_empty() || candidates.len() > MAX_LISTED {
        return String::new();
    }
    let codes: String = candidates.iter().map(|code| format!(" {code}")).collect();
    format!("candidates{codes}\n")
}

impl Drop for ProgramSession {
    fn drop(&mut self) {
        if let Some(running) = self.program.running.borrow().as_ref().filter(|_| self.started) {
            running.process.send("end\n".to_owned());
        }
    }
}
