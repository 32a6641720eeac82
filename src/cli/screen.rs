//! Writing to standard output and standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, Once};

use anstyle::{AnsiColor, Style};

use crate::lock::lock;
use crate::messages::{Language, Message, message};
use crate::script::Halt;
use crate::{sys, text};

static LANGUAGE: Mutex<Language> = Mutex::new(Language::English);

/// Of this terminal.
pub(super) fn language() -> Language {
    *lock(&LANGUAGE)
}

pub(super) fn set_language(language: Language) {
    *lock(&LANGUAGE) = language;
}

/// In this terminal's language.
pub(super) fn text(message: Message) -> String {
    message.text(language())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Screen {
    /// Standard output.
    Results,
    /// Standard error.
    Aside,
    Off,
}

impl Screen {
    pub fn say(self, line: &str) -> Result<(), Halt> {
        self.write(&format!("{line}\n"))
    }

    pub fn tell(self, message: Message) -> Result<(), Halt> {
        self.say(&text(message))
    }

    /// For `--verbose`. A script that keeps no state has none to show.
    pub fn show_state(self, whose: &str, state: Option<String>) -> Result<(), Halt> {
        let state = state.filter(|state| state != "#{}");
        state.map_or(Ok(()), |state| self.say(&format!("  {whose}: this = {state}")))
    }

    pub fn write(self, text: &str) -> Result<(), Halt> {
        let written = match self {
            Self::Results => {
                io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush())
            }
            Self::Aside => io::stderr().write_all(text.as_bytes()),
            Self::Off => Ok(()),
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Halt::OutputClosed,
            _ => {
                aside(&self::text(message!("cli-cannot-write-output", error)));
                Halt::OutputFailed
            }
        })
    }

    /// Whether colours are wanted here: on a terminal, unless `NO_COLOR` is set.
    pub fn has_colour(self) -> bool {
        let choice = match self {
            Self::Results => anstream::AutoStream::choice(&io::stdout()),
            Self::Aside => anstream::AutoStream::choice(&io::stderr()),
            Self::Off => anstream::ColorChoice::Never,
        };
        choice != anstream::ColorChoice::Never
    }

    /// In columns, if it is a terminal.
    pub fn width(self) -> Option<u16> {
        let size = match self {
            Self::Results => terminal_size::terminal_size_of(io::stdout()),
            Self::Aside => terminal_size::terminal_size_of(io::stderr()),
            Self::Off => None,
        };
        size.map(|(width, _)| width.0)
    }

    pub fn is_terminal(self) -> bool {
        match self {
            Self::Results => io::stdout().is_terminal(),
            Self::Aside => io::stderr().is_terminal(),
            Self::Off => false,
        }
    }
}

/// A line on standard error, whose colours are dropped where they are not wanted.
pub(super) fn aside(line: &str) {
    // There is nowhere left to report a failure.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(super) fn note(note: Message) {
    const STYLE: Style = AnsiColor::BrightGreen.on_default().bold();
    let (label, note) = (text(message!("common-note")), text::one_line(&text(note)));
    aside(&format!("{STYLE}{label}{STYLE:#}: {note}"));
}

/// For where other people's scripts may run. A command or a REPL says it only once.
pub(super) fn note_if_unconfined() {
    static SAID: Once = Once::new();
    SAID.call_once(|| {
        if let Err(reason) = sys::confinement() {
            note(message!("cli-unconfined", reason));
        }
    });
}
