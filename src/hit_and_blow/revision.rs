//! Going back over the turns of a game: taking one back, and finding an answer that was wrong.

use super::{Code, Position, Rules, Score};

impl Position {
    /// The position after these turns. A win ends the game, whatever follows it.
    pub fn from_turns(rules: Rules, turns: impl IntoIterator<Item = (Code, Score)>) -> Position {
        let step = |position: Position, (guess, score)| {
            if position.solved() { position } else { position.after(guess, score) }
        };
        turns.into_iter().fold(Position::new(rules), step)
    }

    pub fn turns(&self) -> impl Iterator<Item = (Code, Score)> {
        self.history().iter().map(|turn| (turn.guess, turn.score))
    }

    /// The position before the last turn.
    pub fn undone(&self) -> Position {
        Self::from_turns(self.rules(), self.turns().take(self.history().len().saturating_sub(1)))
    }

    /// Each earlier position, with the guess that was made in it.
    pub fn past(&self) -> impl Iterator<Item = (Position, Code)> {
        self.turns().scan(Position::new(self.rules()), |position, (guess, score)| {
            let next = position.after(guess, score);
            Some((std::mem::replace(position, next), guess))
        })
    }

    pub fn with_answer(&self, turn: usize, score: Score) -> Position {
        let turns = self
            .turns()
            .enumerate()
            .map(|(index, played)| if index == turn { (played.0, score) } else { played });
        Self::from_turns(self.rules(), turns)
    }

    /// The answers to one turn's guess that would agree with all the other turns.
    pub fn possible_answers(&self, turn: usize) -> Vec<Score> {
        let others = self.turns().enumerate().filter(|&(index, _)| index != turn);
        let fitting = others
            .fold(self.rules().codes(), |codes, (_, (guess, score))| codes.narrow(guess, score));
        let parts =
            self.history().get(turn).map(|turn| fitting.split(turn.guess)).unwrap_or_default();
        let mut answers: Vec<_> = parts.into_iter().map(|(score, _)| score).collect();
        answers.sort();
        answers
    }
}
