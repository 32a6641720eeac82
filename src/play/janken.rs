//! One janken match, with a script or a person in each seat.

use super::{GameSession, read};
use crate::arena::Seats;
use crate::janken::{Hand, Match, Round, Rules};
use crate::messages::{Message, message};
use crate::script::SeatConfig;
use crate::strategy::{Fault, LoadedStrategy, Player};

/// Names key the random streams, so a person goes by the name of the script that asks for them.
const PERSON: &str = "manual";

pub(crate) struct JankenSession {
    game: Match,
    /// `None` for a person.
    players: [Option<Player>; 2],
    /// The hands that people are about to throw.
    thrown: [Option<Hand>; 2],
    last_round: Option<Round>,
}

impl JankenSession {
    /// Each seat has a strategy, or a person whose hands come through [`Self::apply`].
    /// `seats` are the streams and the console for each seat.
    pub fn new(
        rules: Rules,
        rounds: Option<u64>,
        strategies: [Option<&LoadedStrategy>; 2],
        seats: [&Seats; 2],
    ) -> Self {
        let names = strategies.map(|strategy| strategy.map_or(PERSON, |strategy| &strategy.name));
        let players = seats[0].janken(names).map(|config| {
            let console = seats[config.seat].console.clone();
            Some(strategies[config.seat]?.loaded.player(SeatConfig { console, ..config }))
        });
        let game = seats[0].janken_match(names, rules, rounds);
        Self { game, players, thrown: [None; 2], last_round: None }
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
        self.players[seat].as_ref()?.state()
    }

    pub fn last_round(&self) -> Option<Round> {
        self.last_round
    }

    fn waiting_seat(&self) -> Option<usize> {
        (0..2).find(|&seat| self.players[seat].is_none() && self.thrown[seat].is_none())
    }
}

impl GameSession for JankenSession {
    type Input = Hand;

    /// Plays a round, once each person has thrown.
    fn step(&mut self) -> Result<bool, Fault> {
        if self.game.is_over() || self.waiting_seat().is_some() {
            return Ok(false);
        }
        let mut hands = std::mem::take(&mut self.thrown);
        for (seat, player) in self.players.iter_mut().enumerate() {
            if let Some(player) = player {
                hands[seat] = Some(player.play(self.game.position(seat))?);
            }
        }
        self.last_round = hands[0].zip(hands[1]).map(|hands| self.game.play(hands.into()));
        Ok(true)
    }

    fn read(&self, line: &str) -> Result<Hand, Message> {
        if self.game.is_over() { Err(message!("play-game-over")) } else { read::hand(line) }
    }

    fn apply(&mut self, hand: Hand) -> Result<(), Fault> {
        if let Some(seat) = self.waiting_seat() {
            self.thrown[seat] = Some(hand);
        }
        Ok(())
    }
}
