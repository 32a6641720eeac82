//! The person at the keyboard. A line that cannot be read says why, and is asked for again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::advice;
use super::keyboard::{self, Keyboard};
use super::screen::{self, Screen, text};
use super::transcript::Transcript;
use crate::folding::normalised;
use crate::hit_and_blow::{Code, Duel, Items, Palette, Position};
use crate::interrupt::Interrupt;
use crate::janken::Hand;
use crate::messages::{Message, message};
use crate::play::read::{self, Command};
use crate::play::sentence;
use crate::script::{Console, Halt};
use crate::text::one_line;

pub(super) struct Person {
    pub transcript: Transcript,
    pub interrupt: Interrupt,
    keyboard: Keyboard,
    /// Goes before each prompt, to tell two people apart.
    label: &'static str,
    /// A hand that came before it was asked for.
    thrown: Cell<Option<Hand>>,
    /// The duel that a script is asking in, which knows why an item cannot be used just then.
    pub duel: RefCell<Option<Duel>>,
}

/// A prompt of Hit & Blow, with what `help`, `list` and `hint` need there.
pub(super) struct Question<'a> {
    pub prompt: Message,
    pub help: Message,
    pub position: &'a Position,
    /// The items that a hint may suggest.
    pub items: Items,
}

impl<'a> Question<'a> {
    pub fn new(prompt: Message, help: Message, position: &'a Position) -> Self {
        Self { prompt, help, position, items: Items::default() }
    }
}

impl Person {
    pub fn new(screen: Screen, interrupt: &Interrupt) -> Rc<Self> {
        Self::with_colours(screen, &Palette::default(), interrupt)
    }

    pub fn with_colours(screen: Screen, palette: &Palette, interrupt: &Interrupt) -> Rc<Self> {
        Self::labelled(screen, palette, "", interrupt)
    }

    /// The person for each of two seats. If both ask, their prompts start with P1 and P2.
    pub fn pair(
        screen: Screen,
        palette: &Palette,
        both_ask: bool,
        interrupt: &Interrupt,
    ) -> [Rc<Self>; 2] {
        let labels = if both_ask { ["P1 ", "P2 "] } else { [""; 2] };
        labels.map(|label| Self::labelled(screen, palette, label, interrupt))
    }

    fn labelled(
        screen: Screen,
        palette: &Palette,
        label: &'static str,
        interrupt: &Interrupt,
    ) -> Rc<Self> {
        // Prompts must be seen even where the transcript is off.
        let screen = if screen == Screen::Off { Screen::Aside } else { screen };
        Rc::new(Self {
            transcript: Transcript::new(screen, palette.clone()),
            interrupt: interrupt.clone(),
            keyboard: Keyboard::new(screen, interrupt),
            label,
            thrown: Cell::new(None),
            duel: RefCell::new(None),
        })
    }

    fn line(&self, prompt: &str) -> Result<String, Halt> {
        let prompt = self.transcript.painted(&format!("{}{prompt}", self.label));
        self.keyboard.line(&prompt)
    }

    /// Asks until `read` accepts a line, and serves `list`, `hint`, `help` and `quit`.
    pub fn ask<T>(
        &self,
        question: &Question,
        read: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<T, Halt> {
        let Question { prompt, help, position, items } = question;
        let palette = &self.transcript.palette;
        loop {
            let line = self.line(&text(prompt.clone()))?;
            let response = match read::command(&line) {
                Some(Command::List) => advice::list(position, palette),
                Some(Command::Hint) => advice::hint(position, *items, palette),
                Some(Command::Help) => {
                    let parts = [help.clone()].into_iter().chain(colour_help(palette));
                    screen::language().lines(parts.chain([message!("play-commands")]))
                }
                Some(Command::Quit) => return Err(Halt::Quit),
                undo @ (Some(Command::Undo) | None) => match read(&line) {
                    Ok(value) => return Ok(value),
                    Err(reason) if undo.is_some() => sentence(reason, screen::language()),
                    Err(reason) => one_line(&text(message!("play-try-again-or-help", reason))),
                },
            };
            self.transcript.say(&response)?;
        }
    }

    /// Like [`Self::ask`] where a guess is due, so that `0` gives up.
    pub fn ask_or_give_up<T>(
        &self,
        question: &Question,
        read: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<T, Halt> {
        let read =
            |line: &str| if normalised(line) == "0" { Ok(None) } else { read(line).map(Some) };
        let give_up = || self.keyboard.line(&text(message!("play-give-up")));
        loop {
            match self.ask(question, read)? {
                Some(value) => return Ok(value),
                None if !keyboard::is_terminal() || self.confirm(give_up)? => {
                    return Err(Halt::Quit);
                }
                None => {}
            }
        }
    }

    /// Asks after a game of janken. Whoever `plays` can say yes by throwing the next hand.
    pub fn wants_another_game(&self, plays: bool) -> Result<bool, Halt> {
        let prompt = text(match plays && self.transcript.screen.is_terminal() {
            true => message!("play-another-game-or-hand"),
            false => message!("play-another-game"),
        });
        self.confirm(|| {
            let key = self.keyboard.shown_key(&prompt)?;
            self.thrown.set(read::hand(&key).ok().filter(|_| plays));
            Ok(if self.thrown.get().is_some() { "y".to_owned() } else { key })
        })
    }

    /// End of input means no.
    fn confirm(&self, ask: impl Fn() -> Result<String, Halt>) -> Result<bool, Halt> {
        loop {
            match ask().map(|reply| read::yes_or_no(&reply)) {
                Ok(Some(reply)) => return Ok(reply),
                Ok(None) => self.transcript.tell(message!("play-yes-or-no"))?,
                Err(Halt::EndOfInput) => return Ok(false),
                Err(halt) => return Err(halt),
            }
        }
    }

    pub fn object(&self, reason: Message) -> Result<(), Halt> {
        self.transcript.say(&one_line(&text(message!("play-try-again", reason))))
    }
}

fn colour_help(palette: &Palette) -> Option<Message> {
    let names = palette.colours().iter().map(|colour| {
        let (label, name) = (palette.symbol(colour.symbol), colour.name(screen::language()));
        if name == colour.label { label } else { format!("{label} {name}") }
    });
    (!palette.is_empty()).then(|| message!("play-colours", colours = Message::list(names)))
}

impl Console for Person {
    fn wants_failed_state(&self) -> bool {
        true
    }

    fn is_interrupted(&self) -> bool {
        self.interrupt.is_raised()
    }

    fn print(&self, line: &str) {
        screen::aside(line);
    }

    fn ask_guess(&self, prompt: Option<&str>, position: &Position) -> Result<Code, Halt> {
        let duel = self.duel.borrow();
        let usual = message!("play-ask-guess", turn = position.history().len() + 1);
        let prompt = prompt.map_or(usual, Message::verbatim);
        let question = Question::new(prompt, message!("play-guess-help"), position);
        let guess = self.ask_or_give_up(&question, |line| {
            if let (Some(duel), Some((item, _))) = (&*duel, read::item(line)) {
                duel.check_item(item)?;
            }
            read::guess(line, position, &self.transcript.palette)
        })?;
        guess.ok_or(Halt::Undo)
    }

    fn ask_secret(&self, prompt: Option<&str>, position: &Position) -> Result<Code, Halt> {
        let (palette, rules) = (&self.transcript.palette, position.rules());
        let prompt = text(prompt.map_or(message!("play-ask-secret"), Message::verbatim));
        loop {
            let line = self.keyboard.hidden_line(&format!("{}{prompt}", self.label))?;
            match palette.read_code(&line, rules) {
                Ok(secret) => return Ok(secret),
                Err(_) if read::command(&line) == Some(Command::Quit) => return Err(Halt::Quit),
                // The exact reason would show a digit to whoever is watching.
                Err(_) => self.object(message!("play-bad-secret", rules = palette.rules(rules)))?,
            }
        }
    }

    fn ask_hand(&self, prompt: Option<&str>) -> Result<Hand, Halt> {
        if let Some(hand) = self.thrown.take() {
            return Ok(hand);
        }
        let prompt = text(prompt.map_or(message!("play-ask-hand"), Message::verbatim));
        loop {
            let key = self.keyboard.key(&format!("{}{prompt}", self.label))?;
            match read::hand(&key) {
                Ok(hand) => return Ok(hand),
                Err(_) if read::command(&key) == Some(Command::Quit) => return Err(Halt::Quit),
                Err(reason) => self.object(message!("play-bad-hand", reason))?,
            }
        }
    }
}
