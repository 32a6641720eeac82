//! A script guesses, and is told the answers. When a person tells them, it is their adviser in a
//! real game, and also takes the clues of items, the rival's guesses, undo and corrections.

use std::rc::Rc;

use super::conflict::{Correction, read_correction, turn_in};
use super::read::{self, Command, Note};
use super::{GameSession, Holder, replay};
use crate::arena::{Seats, never_found};
use crate::hit_and_blow::{Code, DuelView, Fact, GuessGame, Items, Palette, Position, Rules};
use crate::hit_and_blow::{Status, View};
use crate::messages::{Message, message};
use crate::strategy::{Fault, Guesser, LoadedStrategy};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AdviserInput {
    Note(Note),
    Correction(Correction),
    Undo,
}

pub(crate) struct Adviser {
    pub strategy: LoadedStrategy,
    seats: Seats,
    palette: Palette,
    notes: Vec<Note>,
    /// For each correction in force, the notes before it and how many it left.
    corrections: Vec<(Vec<Note>, usize)>,
    game: GuessGame,
    /// What the rival knows, once the person has said anything about that.
    rival: Option<Position>,
    /// The script, if it has been asked once before each guess so far and at no other time.
    guesser: Option<Guesser>,
    /// Its guess in the present position, once it has been asked.
    advice: Option<Code>,
    /// `None` where a person answers.
    pub holder: Option<Holder>,
}

impl Adviser {
    /// `game` has not started.
    pub fn new(
        strategy: &LoadedStrategy,
        seats: &Seats,
        game: GuessGame,
        palette: Palette,
    ) -> Self {
        Self {
            strategy: strategy.clone(),
            seats: seats.clone(),
            palette,
            notes: Vec::new(),
            corrections: Vec::new(),
            game,
            rival: None,
            guesser: None,
            advice: None,
            holder: None,
        }
    }

    pub fn game(&self) -> &GuessGame {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub fn rival(&self) -> Option<&Position> {
        self.rival.as_ref()
    }

    /// The items that the person has not told of using. Only Numer0n has any, but people play it
    /// under other rules too, which shows once they tell of an item.
    pub fn unused_items(&self) -> Items {
        let is_clue =
            |note: &Note| matches!(note, Note::Own(Fact::Clue(_)) | Note::Rival(Fact::Clue(_)));
        let is_numer0n = self.rules() == Rules::NUMER0N || self.notes.iter().any(is_clue);
        let items = if is_numer0n && self.palette.is_empty() {
            self.rules().items()
        } else {
            Items::default()
        };
        self.position().clues().iter().fold(items, |items, given| items.without(given.clue.item()))
    }

    /// Whether the latest input, which an undo takes back, was a correction.
    pub fn ends_in_correction(&self) -> bool {
        self.corrections.last().is_some_and(|&(_, notes)| notes == self.notes.len())
    }

    /// The script's `this`, as text.
    pub fn state(&self) -> Option<String> {
        self.guesser.as_ref()?.player().state()
    }

    /// The script's guess, while the game is open. Asking twice gives the same one.
    pub fn advice(&mut self) -> Result<Code, Fault> {
        if let Some(advice) = self.advice {
            return Ok(advice);
        }
        if self.game.status() == Status::OutOfTurns {
            return Err(never_found(&self.strategy.name, 0, self.game.view()));
        }
        let mut guesser = match self.guesser.take() {
            Some(guesser) => guesser,
            None => replay::seat_guesser(&self.strategy, &self.seats, self.past())?,
        };
        let advice = guesser.guess(&self.view(self.position(), self.rival.as_ref()))?;
        (self.guesser, self.advice) = (Some(guesser), Some(advice));
        Ok(advice)
    }

    /// The turn that a line names, from 1, if it gives no answer to correct it with.
    pub fn bare_turn(&self, line: &str) -> Option<usize> {
        turn_in(line, self.position()).filter(|(_, rest)| rest.is_empty()).map(|(turn, _)| turn)
    }

    /// People know their own secret, so a note that leaves the rival no candidate is just a slip.
    fn check(&self, note: Note) -> Result<Note, Message> {
        match note {
            Note::Rival(fact) if self.rival_after(fact).candidates().is_empty() => {
                Err(message!("play-rival-conflict"))
            }
            _ => Ok(note),
        }
    }

    fn tell(&mut self, input: AdviserInput) {
        let was_asked = self.advice.take().is_some();
        let is_next_turn = matches!(input, AdviserInput::Note(Note::Own(Fact::Answer(..))));
        if !(was_asked && is_next_turn) {
            self.guesser = None;
        }
        match input {
            AdviserInput::Note(note) => self.add(note),
            AdviserInput::Undo if self.ends_in_correction() => {
                let (notes, _) = self.corrections.pop().unwrap_or_default();
                self.restart_with(notes);
            }
            AdviserInput::Undo => match self.notes.pop() {
                Some(Note::Own(_)) => self.game.undo(),
                Some(Note::Rival(_)) => {
                    let earlier = self.rival.as_ref().map(Position::undone);
                    self.rival = earlier.filter(|rival| !rival.facts().is_empty());
                }
                None => {}
            },
            AdviserInput::Correction(Correction::Fact(index, fact)) => {
                self.correct(&[(index, fact)])
            }
            AdviserInput::Correction(Correction::Secret(secret)) => {
                self.correct(&self.position().facts_against(secret));
            }
        }
    }

    fn rules(&self) -> Rules {
        self.position().rules()
    }

    fn rival_after(&self, fact: Fact) -> Position {
        self.rival.clone().unwrap_or_else(|| Position::new(self.rules())).after_fact(fact)
    }

    fn add(&mut self, note: Note) {
        // A win ends the game, whatever follows it.
        if self.position().solved() {
            return;
        }
        match note {
            Note::Own(Fact::Answer(guess, score)) => drop(self.game.play(guess, score)),
            Note::Own(Fact::Clue(clue)) => drop(self.game.tell(clue)),
            Note::Rival(fact) => self.rival = Some(self.rival_after(fact)),
        }
        self.notes.push(note);
    }

    /// Each index is among the person's own facts.
    fn correct(&mut self, corrections: &[(usize, Fact)]) {
        let (before, mut notes) = (self.notes.clone(), self.notes.clone());
        let mut own: Vec<_> =
            notes.iter_mut().filter(|note| matches!(note, Note::Own(_))).collect();
        for &(index, fact) in corrections {
            *own[index] = Note::Own(fact);
        }
        self.restart_with(notes);
        self.corrections.push((before, self.notes.len()));
    }

    fn restart_with(&mut self, notes: Vec<Note>) {
        self.notes.clear();
        self.game.restart();
        self.rival = None;
        notes.into_iter().for_each(|note| self.add(note));
    }

    /// The view before each of the person's guesses, with that guess.
    fn past(&self) -> Vec<(View, Code)> {
        let start = Position::new(self.rules());
        let (mut own, mut rival, mut past) = (start.clone(), None, Vec::new());
        for &note in &self.notes {
            if let Note::Own(Fact::Answer(guess, _)) = note {
                past.push((self.view(&own, rival.as_ref()), guess));
            }
            match note {
                Note::Own(fact) => own = own.after_fact(fact),
                Note::Rival(fact) => {
                    rival = Some(rival.as_ref().unwrap_or(&start).after_fact(fact))
                }
            }
        }
        past
    }

    fn view(&self, own: &Position, rival: Option<&Position>) -> View {
        let first_guess = self.notes.iter().find_map(|note| match note {
            Note::Own(Fact::Answer(..)) => Some(true),
            Note::Rival(Fact::Answer(..)) => Some(false),
            _ => None,
        });
        let duel = rival.map(|rival| DuelView {
            rival: rival.clone(),
            secret: None,
            items: Items::default(),
            rival_items: Items::default(),
            started: Some(first_guess.unwrap_or(true)),
            extra_guess: false,
        });
        View { position: own.clone(), duel: duel.map(Rc::new) }
    }
}

impl GameSession for Adviser {
    type Input = AdviserInput;

    /// The script guesses, unless it has, and a holder answers.
    fn step(&mut self) -> Result<bool, Fault> {
        if matches!(self.game.status(), Status::Solved | Status::Conflict) {
            return Ok(false);
        }
        let guess = self.advice()?;
        let Some(holder) = &mut self.holder else { return Ok(false) };
        let score = holder.answer(self.game.view(), guess)?;
        self.tell(AdviserInput::Note(Note::Own(Fact::Answer(guess, score))));
        Ok(true)
    }

    /// Reads a note while the game is open, and a correction while it has a conflict. An answer
    /// that names no guess is for the [`Self::advice`], which must have been asked for.
    fn read(&self, line: &str) -> Result<AdviserInput, Message> {
        if read::command(line) == Some(Command::Undo) {
            let can_undo = !self.notes.is_empty();
            return can_undo.then_some(AdviserInput::Undo).ok_or(message!("play-nothing-to-undo"));
        }
        match self.game.status() {
            Status::Conflict => {
                read_correction(line, self.position(), &self.palette).map(AdviserInput::Correction)
            }
            Status::Solved | Status::OutOfTurns => Err(message!("play-game-over")),
            Status::Open => {
                let note = read::note(line, self.advice, self.rules(), &self.palette)?;
                self.check(note).map(AdviserInput::Note)
            }
        }
    }

    fn apply(&mut self, input: AdviserInput) -> Result<(), Fault> {
        self.tell(input);
        Ok(())
    }
}
