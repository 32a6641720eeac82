//! A game as one of its players sees it.

use std::fmt;

use super::{Position, Turn};
use crate::text::counted;

#[derive(Clone)]
pub(crate) struct View {
    pub position: Position,
    /// In a duel, how the other player's hunt is going.
    pub rival: Option<Rival>,
}

#[derive(Clone, Copy)]
pub(crate) struct Rival {
    pub left: usize,
    pub turn: usize,
}

impl View {
    pub fn in_duel(own: &Position, rival: &Position) -> Self {
        let rival = Rival { left: rival.candidates().len(), turn: rival.history().len() };
        Self { position: own.clone(), rival: Some(rival) }
    }
}

impl From<Position> for View {
    fn from(position: Position) -> Self {
        Self { position, rival: None }
    }
}

/// As `--history` takes it: `012=1,0`.
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={},{}", self.guess, self.score.hit(), self.score.blow())
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.position.rules())?;
        for (index, turn) in self.position.history().iter().enumerate() {
            write!(f, "{} {turn}", if index == 0 { ", after" } else { "" })?;
        }
        write!(f, ": {}", counted(self.position.candidates().len(), "candidate"))
    }
}
