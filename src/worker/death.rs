//! Why a child ended before its work was done, and who is to blame.

use std::process::ExitStatus;

use crate::messages::{Message, message};
use crate::script::Diagnostic;
use crate::script::heartbeat::Suspect;
use crate::strategy::Fault;

pub(super) enum Cause {
    TooSlow,
    OutOfMemory,
    StackOverflow,
    #[allow(dead_code, reason = "only a browser cannot catch one")]
    Panic,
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
            let diagnostic = Diagnostic::new(match cause {
                Cause::Unknown(status) => message!("worker-ended", status),
                Cause::Stopped => message!("worker-stopped"),
                Cause::Panic => message!("worker-internal-error"),
                _ => message!("worker-out-of-memory"),
            });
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
        let Some(seat) = self.seat else { return Err(self.diagnostic) };
        Ok(Fault { from_outside: self.from_outside, ..Fault::new(seat, self.diagnostic) })
    }
}

fn describe(cause: &Cause, suspect: &Suspect) -> Diagnostic {
    match cause {
        Cause::TooSlow => Diagnostic::with_help(message!("worker-too-slow")),
        Cause::OutOfMemory => {
            Diagnostic::with_help(message!("worker-script-memory", megabytes = suspect.memory_mb))
        }
        Cause::StackOverflow => Diagnostic::with_help(message!("worker-stack")),
        Cause::Panic => Diagnostic::new(message!("script-built-in-failed")),
        Cause::Stopped => Diagnostic::new(message!("worker-script-stopped")),
        Cause::Unknown(status) => Diagnostic::new(message!("worker-script-ended", status)),
    }
}

fn place(suspect: &Suspect) -> Message {
    let line = if suspect.line > 0 { format!(":{}", suspect.line) } else { String::new() };
    let role = suspect.role.message();
    message!("worker-place", role, place = format!("{}{line}", suspect.file))
}
