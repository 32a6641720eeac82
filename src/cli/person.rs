//! The person at the keyboard. A line that cannot be read says why, and is asked for again.

use std::cell::Cell;
use std::rc::Rc;

use super::screen::Screen;
use super::{advice, keyboard, parse_input};
use crate::hit_and_blow::{Code, Position, Score};
use crate::interrupt::Interrupt;
use crate::janken::Hand;
use crate::script::{Console, Halt};
use crate::text;

const COMMANDS: &str = "list shows the candidates, hint the best guesses, and quit ends the game.\n\
    undo takes back a turn, except in a duel.";
const ANSWER_HELP: &str = "Type the hits (right digit, right place) and the blows (right digit, other place),\n\
    as in 1,2 or 1H2B, or win. If you played another guess, put it first: 1234 1,2.";
const GUESS_HELP: &str = "Type a guess, or 0 to give up.";

pub(super) struct Person {
    pub screen: Screen,
    pub interrupt: Interrupt,
    /// Goes before each prompt, to tell two people apart.
    label: String,
    /// While a script catches up with turns that have been played, the move that was made.
    recalled: Cell<Option<Recalled>>,
    /// A hand that came before it was asked for.
    thrown: Cell<Option<Hand>>,
}

#[derive(Clone, Copy)]
pub(super) enum Recalled {
    Guess(Code),
    Hand(Hand),
}

impl Person {
    pub fn new(screen: Screen, interrupt: &Interrupt) -> Rc<Self> {
        Self::labelled(screen, String::new(), interrupt)
    }

    pub fn labelled(screen: Screen, label: String, interrupt: &Interrupt) -> Rc<Self> {
        // Prompts must be seen even where the transcript is off.
        let screen = if screen == Screen::Off { Screen::Aside } else { screen };
        Rc::new(Self {
            screen,
            interrupt: interrupt.clone(),
            label,
            recalled: Cell::new(None),
            thrown: Cell::new(None),
        })
    }

    /// Runs a past turn again, with nothing printed and `ask` answered by `played`.
    pub fn recalling<T>(&self, played: Recalled, turn: impl FnOnce() -> T) -> T {
        self.recalled.set(Some(played));
        let result = turn();
        self.recalled.set(None);
        result
    }

    /// The answer to a guess, and another guess if that was played instead.
    pub fn ask_reply(
        &self,
        prompt: &str,
        position: &Position,
    ) -> Result<(Option<Code>, Score), Halt> {
        self.ask(prompt, position, ANSWER_HELP, |line| parse_input::reply(line, position.rules()))
    }

    /// Asks until `read` accepts a line, and serves the words that every Hit & Blow prompt knows.
    pub fn ask<T>(
        &self,
        prompt: &str,
        position: &Position,
        help: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Halt> {
        loop {
            let line =
                keyboard::line(self.screen, &format!("{}{prompt}", self.label), &self.interrupt)?;
            let response = match parse_input::normalised(&line).as_str() {
                "list" => advice::list(position),
                "hint" => advice::hint(position),
                "help" | "?" => format!("{help}\n{COMMANDS}"),
                "undo" if position.history().is_empty() => "There is nothing to undo.".to_owned(),
                "undo" => return Err(Halt::Undo),
                "quit" | "q" | "exit" => return Err(Halt::Quit),
                _ => match read(&line) {
                    Ok(value) => return Ok(value),
                    Err(reason) => format!("{} (type help for more)", objection(&reason)),
                },
            };
            self.screen.say(&response)?;
        }
    }

    /// Asks after a game of janken. Whoever `plays` can say yes by throwing the next hand.
    pub fn wants_another_game(&self, plays: bool) -> Result<bool, Halt> {
        self.confirm(|| {
            let key = keyboard::shown_key(self.screen, "Another game? (y or n) ", &self.interrupt)?;
            self.thrown.set(parse_input::hand(&key).ok().filter(|_| plays));
            Ok(if self.thrown.get().is_some() { "y".to_owned() } else { key })
        })
    }

    /// End of input means no.
    fn confirm(&self, ask: impl Fn() -> Result<String, Halt>) -> Result<bool, Halt> {
        loop {
            match ask().map(|reply| parse_input::normalised(&reply)).as_deref() {
                Ok("y" | "yes" | "はい") => return Ok(true),
                Ok("n" | "no" | "q" | "quit" | "いいえ") | Err(Halt::EndOfInput) => {
                    return Ok(false);
                }
                Ok(_) => self.screen.say("Please answer y or n.")?,
                Err(halt) => return Err(*halt),
            }
        }
    }
}

fn objection(reason: &str) -> String {
    format!("Try again: {}.", text::one_line(reason))
}

impl Console for Person {
    fn is_interrupted(&self) -> bool {
        self.interrupt.is_raised()
    }

    fn print(&self, line: &str) {
        if self.recalled.get().is_none() {
            super::screen::aside(line);
        }
    }

    fn ask_guess(&self, prompt: &str, position: &Position) -> Result<Code, Halt> {
        if let Some(Recalled::Guess(guess)) = self.recalled.get() {
            return Ok(guess);
        }
        let read = |line: &str| {
            if parse_input::normalised(line) == "0" {
                Ok(None)
            } else {
                parse_input::code(line, position.rules()).map(Some)
            }
        };
        let give_up = || keyboard::line(self.screen, "Give up? (y or n) ", &self.interrupt);
        loop {
            match self.ask(prompt, position, GUESS_HELP, read)? {
                Some(guess) => return Ok(guess),
                None if !keyboard::is_terminal() || self.confirm(give_up)? => {
                    return Err(Halt::Quit);
                }
                None => {}
            }
        }
    }

    fn ask_secret(&self, prompt: &str, position: &Position) -> Result<Code, Halt> {
        loop {
            let line = keyboard::hidden_line(
                self.screen,
                &format!("{}{prompt}", self.label),
                &self.interrupt,
            )?;
            match parse_input::code(&line, position.rules()) {
                Ok(secret) => return Ok(secret),
                Err(_)
                    if matches!(parse_input::normalised(&line).as_str(), "quit" | "q" | "exit") =>
                {
                    return Err(Halt::Quit);
                }
                // The exact reason would show a digit to whoever is watching.
                Err(_) => {
                    self.screen.say(&objection(&format!("a secret is {}", position.rules())))?
                }
            }
        }
    }

    fn ask_hand(&self, prompt: &str) -> Result<Hand, Halt> {
        if let Some(Recalled::Hand(hand)) = self.recalled.get() {
            return Ok(hand);
        }
        if let Some(hand) = self.thrown.take() {
            return Ok(hand);
        }
        loop {
            let key =
                keyboard::key(self.screen, &format!("{}{prompt}", self.label), &self.interrupt)?;
            match parse_input::hand(&key) {
                Ok(hand) => return Ok(hand),
                Err(_)
                    if matches!(parse_input::normalised(&key).as_str(), "quit" | "q" | "exit") =>
                {
                    return Err(Halt::Quit);
                }
                Err(reason) => self.screen.say(&objection(&format!("{reason}, or q to quit")))?,
            }
        }
    }
}

/// The person for each of two seats. If both ask, their prompts start with P1 and P2.
pub(super) fn pair(screen: Screen, both_ask: bool, interrupt: &Interrupt) -> [Rc<Person>; 2] {
    [1, 2].map(|number| {
        Person::labelled(
            screen,
            if both_ask { format!("P{number} ") } else { String::new() },
            interrupt,
        )
    })
}
