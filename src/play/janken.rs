//! One janken match, with a script or a person in each seat.

use crate::arena::Seats;
use crate::janken::{self, Hand, Match, Position, Round};
use crate::script::{Halt, SeatConfig};
use crate::strategy::{Fault, LoadedStrategy, Player};

/// Names key the random streams, so a person goes by the name of the script that asks for them.
const PERSON: &str = "manual";

enum Seat {
    Script(Player),
    /// A person's seat, and the hand that they are about to throw.
    Person(usize, Option<Hand>),
}

impl janken::Player for Seat {
    type Error = Fault;

    fn play(&mut self, position: &Position) -> Result<Hand, Fault> {
        match self {
            Seat::Script(player) => player.play(position),
            Seat::Person(seat, hand) => {
                hand.take().ok_or_else(|| Fault::new(*seat, Halt::NoKeyboard))
            }
        }
    }
}

pub(crate) struct JankenSession {
    game: Match,
    seats: [Seat; 2],
}

impl JankenSession {
    /// Each seat has a strategy, or a person whose hands come through [`Self::play_round`].
    /// `seats` are the streams and the console for each seat.
    pub fn new(game: Match, strategies: [Option<&LoadedStrategy>; 2], seats: [&Seats; 2]) -> Self {
        let names = strategies.map(|strategy| strategy.map_or(PERSON, |strategy| &strategy.name));
        let seats = seats[0].janken(names).map(|config| {
            let (seat, console) = (config.seat, seats[config.seat].console.clone());
            match strategies[seat] {
                Some(strategy) => {
                    Seat::Script(strategy.loaded.player(SeatConfig { console, ..config }))
                }
                None => Seat::Person(seat, None),
            }
        });
        Self { game, seats }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Frees the scripts' state, which can still fail, so do this before showing a result.
    pub fn into_game(self) -> Match {
        self.game
    }

    /// A script's `this`, as text.
    pub fn state(&self, seat: usize) -> Option<String> {
        match &self.seats[seat] {
            Seat::Script(player) => player.state(),
            Seat::Person(..) => None,
        }
    }

    /// `thrown` has a hand for each seat with a person in it.
    pub fn play_round(&mut self, thrown: [Option<Hand>; 2]) -> Result<Round, Fault> {
        for (seat, thrown) in self.seats.iter_mut().zip(thrown) {
            if let Seat::Person(_, hand) = seat {
                *hand = thrown;
            }
        }
        self.game.play_round(&mut self.seats)
    }
}
