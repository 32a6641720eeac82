//! The REPL: the shell's commands without `sandbox`, and Rhai.

mod completion;
mod input;
mod workbench;

use self::input::Input;
use self::workbench::Workbench;
use super::commands::{Cli, Command};
use super::screen::{self, Screen};
use super::{Context, misuse};
use crate::script::{Abort, Halt, Session};

const OWN_WORDS: [&str; 4] = ["load", "move", "quit", "exit"];
const HELP: &str = r#"
Type a command without `sandbox`, or Rhai code. Tab completes, Ctrl-C stops, Ctrl-D leaves.

  offence, defence, repeat, duel, janken, compare, tournament, report, solve, list, new, check
  help NAME               explain a command, a function (best_guess) or a type (game, Set)
  load STRATEGY           bring in its functions and constants, and follow edits to it
  move STRATEGY POSITION  ask a strategy for its move
  quit

  let game = new_game("numer0n").after("012", 1, 0)
  move minimax game
  fn play(game) { counter(game.their_last) ?? ROCK }
  janken repl weighted --rounds 1000      `repl` is the strategy that you have typed
"#;

pub(super) fn run(context: &Context) -> Result<(), Abort> {
    let mut workbench = Workbench::new(context.options.clone(), context.interrupt.clone());
    let mut input = Input::new(context.interrupt.clone());
    if input.is_terminal() {
        Screen::Results.say(&format!(
            "sandbox {}. Type help, or try: janken manual champion",
            env!("CARGO_PKG_VERSION")
        ))?;
    }
    loop {
        let entry = match read_entry(&mut input, &workbench) {
            Ok(entry) => entry,
            Err(Halt::Interrupted) if input.is_terminal() => {
                context.interrupt.clear();
                continue;
            }
            Err(halt) => return Err(halt.into()),
        };
        let result = match split_command(&entry) {
            Some(("quit" | "exit", "")) => return Ok(()),
            _ if entry.trim().is_empty() => continue,
            command => workbench.refresh().and_then(|()| match command {
                Some((word, rest)) => run_command(word, rest, &mut workbench),
                None => workbench.evaluate(&entry),
            }),
        };
        match result {
            Err(Abort::Halted(halt @ (Halt::OutputClosed | Halt::OutputFailed))) => {
                return Err(halt.into());
            }
            Err(Abort::Halted(Halt::Interrupted)) => screen::aside("\ninterrupted"),
            result => drop(super::conclude(result, false)),
        }
        context.interrupt.clear();
        if workbench.session.adopt_wreck() {
            screen::note("`game` and `this` now hold the script's position and state");
        }
    }
}

/// One command, or as many lines of code as make a whole.
fn read_entry(input: &mut Input, workbench: &Workbench) -> Result<String, Halt> {
    input.offer(&workbench.session);
    let mut entry = input.line("sandbox> ")?;
    while split_command(&entry).is_none() && Session::is_unfinished(&entry) {
        match input.line("     ... ") {
            Ok(line) => entry = format!("{entry}\n{line}"),
            Err(Halt::EndOfInput) => break,
            Err(halt) => return Err(halt),
        }
    }
    input.remember(&entry);
    Ok(entry)
}

/// The command word and what follows it, unless the entry is code such as `list = [1]`.
fn split_command(entry: &str) -> Option<(&str, &str)> {
    let entry = entry.trim();
    let entry = entry.strip_prefix("sandbox ").map_or(entry, str::trim_start);
    let (word, rest) = entry
        .split_once(char::is_whitespace)
        .map_or((entry, ""), |(word, rest)| (word, rest.trim_start()));
    let is_code = rest.starts_with(['=', '(', '['])
        || ["+", "- ", "* ", "-=", "*=", "/ "].iter().any(|operator| rest.starts_with(operator));
    let is_command = OWN_WORDS.contains(&word)
        || word != "repl" && Cli::description().find_subcommand(word).is_some();
    (is_command && !is_code).then_some((word, rest))
}

fn run_command(word: &str, rest: &str, workbench: &mut Workbench) -> Result<(), Abort> {
    let words = || {
        shlex::split(&rest.replace('\u{3000}', " ")).ok_or_else(|| misuse("a quote is not closed"))
    };
    match word {
        "load" => match words()?.as_slice() {
            [name] => workbench.load(name),
            _ => Err(misuse("write `load STRATEGY`, with quotes around a path that has spaces")),
        },
        "move" => {
            let mut lexer = shlex::Shlex::new(rest);
            let name = lexer.next().ok_or_else(|| {
                misuse("write `move STRATEGY POSITION`, as in: move minimax new_game(\"numer0n\")")
            })?;
            let end = rest.match_indices(' ').map(|(end, _)| end).find(|&end| {
                shlex::split(&rest[..end]).is_some_and(|words| words == [name.as_str()])
            });
            workbench.ask_for_move(&name, end.map_or("game", |end| &rest[end..]))
        }
        "help" if rest.is_empty() || OWN_WORDS.contains(&rest) || rest == "repl" => {
            Ok(Screen::Results.write(HELP.trim_start())?)
        }
        _ => {
            // A mistake in the arguments has been explained by now.
            let Ok(cli) = Cli::read(&[vec![word.to_owned()], words()?].concat()) else {
                return Ok(());
            };
            let context = workbench.context(cli.options);
            cli.command.unwrap_or(Command::Help { topic: None }).run(&context)
        }
    }
}
