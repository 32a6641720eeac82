//! A strategy in one seat of a duel.

use super::{Fault, Loaded, Player};
use crate::hit_and_blow::{Code, Duel, DuelEvent, DuelMove, Next, Request};
use crate::script::{Diagnostic, Role, SeatConfig};

pub(crate) struct Duellist {
    player: Player,
    /// The secret of a strategy that does not choose its own.
    given_secret: Option<Code>,
}

impl Duellist {
    pub fn new(loaded: &Loaded, seat_config: SeatConfig, random_secret: Code) -> Self {
        let given_secret = (!loaded.metadata().defines(Role::Secret)).then_some(random_secret);
        Self { player: loaded.player(seat_config), given_secret }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Makes the move that is due, which must be this seat's.
    pub fn step(&mut self, duel: &mut Duel) -> Result<Option<DuelEvent>, Fault> {
        let Next::Move(seat, request) = duel.next() else { return Ok(None) };
        let view = duel.view(seat);
        let chosen = match request {
            Request::Secret => DuelMove::Secret(match self.given_secret {
                Some(secret) => secret,
                None => self.player.secret(&view)?,
            }),
            Request::Defence | Request::Attack => DuelMove::NoItem,
            Request::Place => DuelMove::Place(view.position.candidates().most_telling_place()),
            Request::Guess => DuelMove::Guess(self.player.guess(&view)?),
        };
        duel.play(chosen).map_err(|illegal| Fault::new(seat, Diagnostic::new(illegal.to_string())))
    }
}
