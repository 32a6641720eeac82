//! A person guesses the secret that the host or a script holds.

use super::read::{self};
use super::{GameSession, Holder, ReviewedGuess};
use crate::hit_and_blow::{Code, GuessGame, Palette, Position, Status};
use crate::messages::{Message, message};
use crate::strategy::Fault;

pub(crate) struct Defence {
    game: GuessGame,
    holder: Holder,
    palette: Palette,
}

impl Defence {
    pub fn new(game: GuessGame, holder: Holder, palette: Palette) -> Self {
        Self { game, holder, palette }
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn holder(&self) -> &Holder {
        &self.holder
    }

    /// For when the game has ended or been given up.
    pub fn secret(&self) -> Option<Code> {
        self.holder.secret(self.position())
    }

    pub fn review(&self) -> Vec<ReviewedGuess> {
        let Some(secret) = self.secret() else { return Vec::new() };
        let review = |(position, guess)| ReviewedGuess::new(&position, guess, secret, None);
        self.position().past().into_iter().map(review).collect()
    }
}

impl GameSession for Defence {
    /// A guess, or `None` to take the last one back.
    type Input = Option<Code>;

    /// The holder answers as a guess is applied.
    fn step(&mut self) -> Result<bool, Fault> {
        Ok(false)
    }

    fn read(&self, line: &str) -> Result<Option<Code>, Message> {
        if self.status() != Status::Open {
            return Err(message!("play-game-over"));
        }
        read::guess(line, self.position(), &self.palette)
    }

    fn apply(&mut self, input: Option<Code>) -> Result<(), Fault> {
        match input {
            None => self.game.undo(),
            Some(guess) => {
                let score = self.holder.answer(self.game.view(), guess)?;
                self.game.play(guess, score);
            }
        }
        Ok(())
    }
}
