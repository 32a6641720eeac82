//! The driver of a guessing game: one side guesses until it finds the secret or runs out of turns.

use super::{Clue, Code, Position, Rules, Score, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// A guess is due.
    Open,
    Solved,
    /// No secret fits what has been said, so something in it was wrong.
    Conflict,
    OutOfTurns,
}

/// Clones share their position, so a cache can keep one for each position that it has seen.
#[derive(Clone)]
pub(crate) struct GuessGame {
    view: View,
    max_turns: usize,
}

impl GuessGame {
    pub fn new(rules: Rules, max_turns: usize) -> Self {
        Self { view: Position::new(rules).into(), max_turns }
    }

    pub fn position(&self) -> &Position {
        &self.view.position
    }

    /// What the guesser and the holder of the secret are shown.
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn status(&self) -> Status {
        if self.position().candidates().is_empty() {
            return Status::Conflict;
        }
        self.status_after(self.position().history().len(), self.position().solved())
    }

    /// How a truthful answer to the next guess would end the game, if it would. This does not
    /// work out the candidates, so it costs next to nothing.
    pub fn ending(&self, score: Score) -> Option<Status> {
        let position = self.position();
        let status =
            self.status_after(position.history().len() + 1, score == position.rules().win());
        (status != Status::Open).then_some(status)
    }

    fn status_after(&self, turns: usize, is_solved: bool) -> Status {
        if is_solved {
            Status::Solved
        } else if turns >= self.max_turns {
            Status::OutOfTurns
        } else {
            Status::Open
        }
    }

    pub fn play(&mut self, guess: Code, score: Score) -> Status {
        self.view.position = self.position().after(guess, score);
        self.status()
    }

    pub fn tell(&mut self, clue: Clue) -> Status {
        self.view.position = self.position().after_clue(clue);
        self.status()
    }

    pub fn restart(&mut self) {
        self.view.position = Position::new(self.position().rules());
    }

    /// Takes back the last answer or clue.
    pub fn undo(&mut self) {
        self.view.position = self.position().undone();
    }
}
