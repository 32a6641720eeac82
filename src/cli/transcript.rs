//! The lines of the classic Hit & Blow programs, which people know by sight.

use super::screen::Screen;
use crate::hit_and_blow::{CodeSet, Position, Rules};
use crate::interrupt::Interrupt;
use crate::script::Halt;

/// A person who will be asked on a terminal is also told the rules.
pub(super) fn open(screen: Screen, rules: Rules, asks: bool) -> Result<(), Halt> {
    screen.say(&format!("N ... {}", rules.length()))?;
    if asks && screen.is_terminal() {
        screen
            .say(&format!("The secret is {rules}. You can also type hint, list, undo or help."))?;
    }
    Ok(())
}

pub(super) fn undone(position: &Position) -> String {
    format!("Turn {} is taken back.", position.history().len())
}

pub(super) fn question(remaining: usize, guess: impl std::fmt::Display) -> String {
    format!("\n(remaining count = {remaining:4}) Is your number {guess} ?")
}

pub(super) fn response(hit: usize, blow: usize) -> String {
    format!("input response is Hit = {hit}, Blow = {blow}")
}

pub(super) fn history(position: &Position) -> String {
    let turns = (1..).zip(position.history());
    let lines = turns.map(|(number, turn)| {
        format!(
            "\n[{number}] ({:4}) --> {} ({}, {})",
            turn.remaining,
            turn.guess,
            turn.score.hit(),
            turn.score.blow()
        )
    });
    format!("\n===== challenge history ======{}", lines.collect::<String>())
}

pub(super) fn show_candidates(
    screen: Screen,
    candidates: &CodeSet,
    interrupt: &Interrupt,
) -> Result<(), Halt> {
    const LINES_AT_ONCE: usize = 4096;
    let mut lines =
        (1..).zip(candidates.iter()).map(|(number, code)| format!("{number}: {code}\n")).peekable();
    while screen != Screen::Off && lines.peek().is_some() {
        if interrupt.is_raised() {
            return Err(Halt::Interrupted);
        }
        screen.write(&lines.by_ref().take(LINES_AT_ONCE).collect::<String>())?;
    }
    Ok(())
}

/// For `--verbose`. A script that keeps no state has none to show.
pub(super) fn show_state(screen: Screen, whose: &str, state: Option<String>) -> Result<(), Halt> {
    state
        .filter(|state| state != "#{}")
        .map_or(Ok(()), |state| screen.say(&format!("  {whose}: this = {state}")))
}
