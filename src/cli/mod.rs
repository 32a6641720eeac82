//! The commands, their prompts and the REPL. No other module touches the terminal.

mod advice;
mod commands;
mod conflict;
mod contest;
mod context;
mod export;
mod flags;
mod keyboard;
mod parse_input;
mod person;
mod progress;
mod repl;
mod screen;
mod terminal;
mod transcript;

use std::ffi::OsString;
use std::process::ExitCode;

use self::commands::{Cli, Command};
use self::context::Context;
use self::screen::Screen;
use self::terminal::Modes;
use crate::arena::TaskRunner;
use crate::interrupt::Interrupt;
use crate::script::{Abort, Diagnostic, Halt};
use crate::worker::{self, ChildKind, Watched};

const FAILED: u8 = 1;
const MISUSED: u8 = 2;
const INTERRUPTED: u8 = 130;

/// Runs the `sandbox` program, or one of the child processes that it starts.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = match ChildKind::of(&arguments) {
        None => Ok(start(&arguments, false)),
        Some(ChildKind::Worker) => worker::run_as_child(
            &arguments,
            || (),
            |_| worker::serve::<TaskRunner>().map_or(FAILED, |()| 0),
        ),
        Some(ChildKind::Interactive) => {
            let modes = Modes::current();
            worker::run_as_child(
                &arguments,
                move || modes.restore(),
                |arguments| start(arguments, true),
            )
        }
    };
    status.unwrap_or_else(|error| conclude(Err(cannot_start(&error)), false)).into()
}

fn start(arguments: &[OsString], supervised: bool) -> u8 {
    let cli = match Cli::read(arguments) {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let interrupt = worker::catch_interrupts();
    let command = cli.command.unwrap_or(Command::Repl);
    if command.is_interactive() && !supervised {
        return supervise(
            arguments,
            matches!(command, Command::Repl),
            cli.options.json,
            &interrupt,
        );
    }
    let context = Context::new(cli.options, None, interrupt);
    context.conclude(command.run(&context))
}

/// Runs the command in a child on this terminal, and explains if a script brings it down.
fn supervise(arguments: &[OsString], is_repl: bool, json: bool, interrupt: &Interrupt) -> u8 {
    let modes = Modes::current();
    loop {
        let ending =
            Watched::spawn(ChildKind::Interactive, arguments, |_| ()).and_then(|mut watched| {
                worker::forward_signals(watched.child.id(), interrupt);
                watched.wait()
            });
        let death = match ending {
            Ok(Ok(status)) => return status,
            Ok(Err(death)) => death,
            Err(error) => return conclude(Err(cannot_start(&error)), json),
        };
        modes.restore();
        worker::raise_postponed_signal();
        let status = conclude(Err(death.diagnostic.into()), json && !is_repl);
        if !is_repl || death.seat.is_none() {
            return status;
        }
        screen::note("the REPL starts afresh, without its variables");
    }
}

fn cannot_start(error: &std::io::Error) -> Abort {
    Diagnostic::new(format!("cannot run a child process: {error}")).into()
}

/// Shows how a command ended, and gives its exit status.
fn conclude(result: Result<(), Abort>, owes_json: bool) -> u8 {
    let (diagnostic, status) = match result {
        Ok(())
        | Err(Abort::Halted(Halt::Quit | Halt::Undo | Halt::EndOfInput | Halt::OutputClosed)) => {
            return 0;
        }
        Err(Abort::Halted(Halt::NoKeyboard | Halt::OutputFailed)) => return FAILED,
        Err(Abort::Halted(Halt::Interrupted)) => return INTERRUPTED,
        Err(Abort::Misused(diagnostic)) => (diagnostic, MISUSED),
        Err(Abort::Failed(diagnostic)) => (diagnostic, FAILED),
    };
    screen::aside(&diagnostic.styled_error());
    if owes_json {
        // The status tells of the failure even if this cannot be written.
        let _ = Screen::Results.say(&serde_json::json!({"error": diagnostic.plain()}).to_string());
    }
    status
}

fn misuse(message: impl Into<String>) -> Abort {
    Abort::misused(Diagnostic::new(message))
}
