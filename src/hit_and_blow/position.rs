//! What is known at one point of a game.

use std::rc::Rc;

use super::{Code, CodeSet, Rules, Score};

/// One guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub guess: Code,
    pub score: Score,
    /// The number of candidates before the guess.
    pub remaining: usize,
}

/// The turns so far and the codes that fit them. It is immutable, and clones share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position(Rc<State>);

#[derive(Debug, PartialEq, Eq)]
struct State {
    history: Vec<Turn>,
    candidates: CodeSet,
}

impl Position {
    pub fn new(rules: Rules) -> Position {
        Position(Rc::new(State { history: Vec::new(), candidates: rules.codes() }))
    }

    /// The next position. It has no candidates if the answers contradict each other.
    pub fn after(&self, guess: Code, score: Score) -> Position {
        let turn = Turn { guess, score, remaining: self.candidates().len() };
        Position(Rc::new(State {
            history: [self.history(), &[turn]].concat(),
            candidates: self.candidates().narrow(guess, score),
        }))
    }

    pub fn rules(&self) -> Rules {
        self.candidates().rules()
    }

    pub fn history(&self) -> &[Turn] {
        &self.0.history
    }

    pub fn candidates(&self) -> &CodeSet {
        &self.0.candidates
    }

    /// Whether the last answer was the win.
    pub fn solved(&self) -> bool {
        self.history().last().is_some_and(|turn| turn.score == self.rules().win())
    }
}
