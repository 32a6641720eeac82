//! The driver of a janken match.
//!
//! A *round* is one throw. A *game* is rounds until someone wins. A *match* is all the rounds
//! between two players.

use super::{Hand, Position};

/// Ties in a row after which a game is drawn.
pub(crate) const MAX_TIES: usize = 100;

pub(crate) trait Player {
    type Error;

    fn play(&mut self, position: &Position) -> Result<Hand, Self::Error>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub wins: [u64; 2],
    pub ties: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Round {
    pub hands: [Hand; 2],
    /// The winner's seat.
    pub winner: Option<usize>,
    /// Whether someone won, or this tie draws the game.
    pub ends_game: bool,
}

pub(crate) struct Match {
    seats: [Position; 2],
    tally: Tally,
    ties_in_game: usize,
}

impl Match {
    /// A match of so many rounds, or an open-ended one.
    pub fn new(rounds: Option<u64>) -> Self {
        let seats = [Position::new(rounds), Position::new(rounds)];
        Self { seats, tally: Tally::default(), ties_in_game: 0 }
    }

    pub fn position(&self, seat: usize) -> &Position {
        &self.seats[seat]
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn is_over(&self) -> bool {
        let position = self.position(0);
        position.rounds().is_some_and(|rounds| position.round() >= rounds)
    }

    #[inline]
    pub fn play(&mut self, hands: [Hand; 2]) -> Round {
        let [first, second] = hands;
        self.seats[0].advance(first, second);
        self.seats[1].advance(second, first);
        let winner = (first != second).then(|| usize::from(first.judge(second) < 0));
        match winner {
            Some(seat) => self.tally.wins[seat] += 1,
            None => {
                self.tally.ties += 1;
                self.ties_in_game += 1;
            }
        }
        let ends_game = winner.is_some() || self.ties_in_game == MAX_TIES;
        if ends_game {
            self.ties_in_game = 0;
        }
        Round { hands, winner, ends_game }
    }

    /// Asks both players for their hands, and plays them.
    pub fn play_round<P: Player>(&mut self, players: &mut [P; 2]) -> Result<Round, P::Error> {
        let first = players[0].play(&self.seats[0])?;
        let second = players[1].play(&self.seats[1])?;
        Ok(self.play([first, second]))
    }
}
