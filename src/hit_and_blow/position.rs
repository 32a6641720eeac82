//! What is known at one point of a game: the candidates, and what happened to leave them.

use std::fmt;
use std::rc::Rc;

use super::{Clue, Code, CodeSet, Rules, Score};

/// One guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub guess: Code,
    pub score: Score,
    /// The number of candidates before the guess.
    pub remaining: usize,
}

/// A clue, and when it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GivenClue {
    pub clue: Clue,
    /// The number of guesses before it.
    pub turn: usize,
    /// The number of candidates before it.
    pub remaining: usize,
}

/// One thing that a guesser has been told about the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    Answer(Code, Score),
    Clue(Clue),
}

/// The turns and clues so far and the codes that fit them. It is immutable, and clones share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position(Rc<State>);

#[derive(Debug, PartialEq, Eq)]
struct State {
    history: Vec<Turn>,
    clues: Vec<GivenClue>,
    candidates: CodeSet,
}

impl Position {
    pub fn new(rules: Rules) -> Position {
        let candidates = rules.codes();
        Position(Rc::new(State { history: Vec::new(), clues: Vec::new(), candidates }))
    }

    /// The next position. It has no candidates if the answers contradict each other.
    pub fn after(&self, guess: Code, score: Score) -> Position {
        let turn = Turn { guess, score, remaining: self.candidates().len() };
        Position(Rc::new(State {
            history: [self.history(), &[turn]].concat(),
            clues: self.0.clues.clone(),
            candidates: self.candidates().narrow(guess, score),
        }))
    }

    pub fn after_clue(&self, clue: Clue) -> Position {
        let given =
            GivenClue { clue, turn: self.history().len(), remaining: self.candidates().len() };
        Position(Rc::new(State {
            history: self.0.history.clone(),
            clues: [self.clues(), &[given]].concat(),
            candidates: self.candidates().after_clue(clue),
        }))
    }

    pub fn after_fact(&self, fact: Fact) -> Position {
        match fact {
            Fact::Answer(guess, score) => self.after(guess, score),
            Fact::Clue(clue) => self.after_clue(clue),
        }
    }

    /// The same candidates and clues, with only the turns since the secret last changed. Those are
    /// the turns whose answers still hold.
    pub fn since_secret_changed(&self) -> Position {
        let Some(change) = self.clues().iter().rfind(|given| given.clue.changes_secret()) else {
            return self.clone();
        };
        let renumbered = |given: &GivenClue| GivenClue {
            turn: given.turn.saturating_sub(change.turn),
            ..*given
        };
        Position(Rc::new(State {
            history: self.history()[change.turn..].to_vec(),
            clues: self.clues().iter().map(renumbered).collect(),
            candidates: self.candidates().clone(),
        }))
    }

    pub fn rules(&self) -> Rules {
        self.candidates().rules()
    }

    pub fn history(&self) -> &[Turn] {
        &self.0.history
    }

    pub fn clues(&self) -> &[GivenClue] {
        &self.0.clues
    }

    /// The answers and the clues in the order in which they came.
    pub fn facts(&self) -> Vec<Fact> {
        self.facts_with_remaining().into_iter().map(|(fact, _)| fact).collect()
    }

    /// Each of the [`Self::facts`] with the number of candidates before it.
    pub fn facts_with_remaining(&self) -> Vec<(Fact, usize)> {
        let answer = |turn: &Turn| (Fact::Answer(turn.guess, turn.score), turn.remaining);
        let mut facts: Vec<_> = self.history().iter().map(answer).collect();
        for (earlier_clues, given) in self.clues().iter().enumerate() {
            facts.insert(given.turn + earlier_clues, (Fact::Clue(given.clue), given.remaining));
        }
        facts
    }

    pub fn candidates(&self) -> &CodeSet {
        &self.0.candidates
    }

    /// How many Shuffles and Changes there have been.
    pub fn secret_changes(&self) -> usize {
        self.clues().iter().filter(|given| given.clue.changes_secret()).count()
    }

    /// Whether the last answer was the win.
    pub fn solved(&self) -> bool {
        self.history().last().is_some_and(|turn| turn.score == self.rules().win())
    }
}

/// As `--history` takes it: `012=1,0`.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fact::Answer(guess, score) => write!(f, "{guess}={},{}", score.hit(), score.blow()),
            Fact::Clue(clue) => clue.fmt(f),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Fact::Answer(self.guess, self.score).fmt(f)
    }
}
