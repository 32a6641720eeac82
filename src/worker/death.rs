//! Why a child ended before its work was done, and who is to blame.

use std::process::ExitStatus;

use crate::script::heartbeat::Suspect;
use crate::script::{Diagnostic, Role};
use crate::strategy::Fault;

pub(super) enum Cause {
    TooSlow,
    OutOfMemory,
    StackOverflow,
    /// It got no processor time at all.
    Stopped,
    Unknown(ExitStatus),
}

pub(crate) struct Death {
    /// `None` if no script was running.
    pub seat: Option<usize>,
    /// Whether the cause may lie with the machine rather than with the script.
    pub from_outside: bool,
    pub diagnostic: Diagnostic,
}

impl Death {
    pub(super) fn new(cause: Cause, suspect: Option<Suspect>) -> Self {
        let Some(suspect) = suspect else {
            let how = match cause {
                Cause::Unknown(status) => format!("ended unexpectedly ({status})"),
                Cause::Stopped => "was stopped from outside".to_owned(),
                _ => "ran out of memory".to_owned(),
            };
            let diagnostic = Diagnostic::new(format!("the process that runs the scripts {how}"));
            return Self { seat: None, from_outside: true, diagnostic };
        };
        Self {
            seat: Some(suspect.seat),
            from_outside: matches!(cause, Cause::Stopped | Cause::Unknown(_)),
            diagnostic: describe(&cause, &suspect).note(place(&suspect)),
        }
    }

    /// The script's failure, or else an error that ends the whole run.
    pub(super) fn into_fault(self) -> Result<Fault, Diagnostic> {
        match self.seat {
            Some(seat) => {
                Ok(Fault { from_outside: self.from_outside, ..Fault::new(seat, self.diagnostic) })
            }
            None => Err(self.diagnostic),
        }
    }
}

fn describe(cause: &Cause, suspect: &Suspect) -> Diagnostic {
    match cause {
        Cause::TooSlow => Diagnostic::new("stopped by the watchdog: its operations take far too long")
            .help("look for a loop that searches or shifts a huge array or text; no flag raises this limit"),
        Cause::OutOfMemory => {
            Diagnostic::new(format!("out of memory: a script may hold {} MB", suspect.memory_mb))
                .help("keep less data, or raise the limit with --memory")
        }
        Cause::StackOverflow => {
            Diagnostic::new("the stack overflowed: data or calls are nested too deeply")
                .help("look for an array, map or closure that is wrapped in another again and again")
        }
        Cause::Stopped => Diagnostic::new("the process that ran it was stopped from outside"),
        Cause::Unknown(status) => {
            Diagnostic::new(format!("the process that ran it ended ({status})"))
        }
    }
}

fn place(suspect: &Suspect) -> String {
    let line = if suspect.line > 0 { format!(":{}", suspect.line) } else { String::new() };
    let quote = if Role::FUNCTIONS.contains(&suspect.role) { "`" } else { "" };
    format!("in {quote}{}{quote}, at {}{line}", suspect.role.name(), suspect.file)
}
