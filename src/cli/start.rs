//! Which process this is, and what it then does: run a command, supervise one, or work for a pool.

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use super::commands::{Cli, Command};
use super::context::Context;
use super::exit_status::{FAILED, conclude};
use super::keyboard::{self, Keyboard};
use super::screen::{self, Screen};
use super::{repl, wildcards};
use crate::interrupt::Interrupt;
use crate::messages::{Language, message};
use crate::sys::{self, Supervisor, TerminalModes};
use crate::worker::{self, ChildKind, Watched};
use crate::{studio, text};

/// Runs the `sandbox` program, or one of the child processes that it starts.
pub fn main() -> ExitCode {
    sys::initialise();
    screen::set_language(Language::of_locale(&text::user_locale().unwrap_or_default()));
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = match ChildKind::of(&arguments) {
        None => Ok(run_from_shell(arguments)),
        Some(ChildKind::Worker) => worker::run_as_child(&arguments, || (), work),
        Some(ChildKind::Interactive) => {
            let (modes, interrupt) = (TerminalModes::current(), sys::catch_forwarded_interrupts());
            let main = |arguments: &[OsString]| match Cli::read(arguments) {
                Ok(cli) => run(cli, interrupt),
                Err(status) => status,
            };
            worker::run_as_child(&arguments, || modes.apply(), main)
        }
    };
    status.unwrap_or_else(|error| cannot_start(error, false)).into()
}

/// Does the kind of work that the one argument names.
fn work(arguments: &[OsString]) -> u8 {
    let [name] = arguments else { return FAILED };
    studio::serve_work(&name.to_string_lossy()).map_or(FAILED, |()| 0)
}

fn run_from_shell(mut arguments: Vec<OsString>) -> u8 {
    if !sys::SHELL_EXPANDS_WILDCARDS {
        arguments = arguments.into_iter().flat_map(wildcards::expand).collect();
    }
    let status = match Cli::read(&arguments) {
        Err(status) => status,
        Ok(cli) if cli.command.as_ref().is_some_and(|command| !command.is_interactive()) => {
            run(cli, sys::catch_interrupts())
        }
        Ok(cli) => {
            let is_repl = matches!(cli.command, None | Some(Command::Repl));
            supervise(&arguments, is_repl, cli.options.json)
                .unwrap_or_else(|error| cannot_start(error, cli.options.json))
        }
    };
    let has_left_repl = arguments.is_empty() && status == 0;
    if !has_left_repl && sys::window_closes_on_exit() && Screen::Results.is_terminal() {
        let keyboard = Keyboard::new(Screen::Aside, &Interrupt::default());
        let _ = keyboard.line(&screen::text(message!("cli-close-window")));
    }
    status
}

fn run(cli: Cli, interrupt: Interrupt) -> u8 {
    let context = Context::new(cli.options, None, interrupt);
    context.conclude(match cli.command {
        None | Some(Command::Repl) => repl::run(&context),
        Some(command) => command.run(&context),
    })
}

/// Runs the command in a child on this terminal, and explains if a script brings it down.
fn supervise(arguments: &[OsString], is_repl: bool, json: bool) -> io::Result<u8> {
    let (supervisor, modes) = (Supervisor::start()?, TerminalModes::current());
    let mut unread_input = Vec::new();
    let mut lowest_status = 0;
    loop {
        let mut watched = Watched::interactive(arguments, &unread_input)?;
        supervisor.set_child(Some(watched.child.id()));
        let ending = watched.wait();
        supervisor.set_child(None);
        unread_input = watched.unread_input().take();
        // This ends the child's programs.
        drop(watched);
        if !matches!(ending, Ok(Ok(0))) {
            modes.apply();
        }
        supervisor.end_if_terminated();
        let death = match ending? {
            Ok(status) => return Ok(status.max(lowest_status)),
            Err(death) => death,
        };
        let status = conclude(Err(death.diagnostic.into()), json && !is_repl);
        if !is_repl || death.seat.is_none() {
            return Ok(status);
        }
        if !keyboard::is_terminal() {
            lowest_status = FAILED;
        }
        screen::note(message!("repl-restarted"));
    }
}

fn cannot_start(error: io::Error, json: bool) -> u8 {
    conclude(Err(message!("cli-cannot-start", error).into()), json)
}
