//! Single games for the pages, played in a worker with the sessions of `play`.
//!
//! No game is kept. A request holds every line that the person has entered, and the worker plays
//! them all again.

mod adviser;
mod defence;
mod duel;
mod guessing;
mod janken;

mod codes;
mod setup;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::setup::GameContext;
pub(crate) use self::setup::{GameError, GameSetup, Mode, PersonInput};
use crate::messages::Message;
use crate::play::sentence;
use crate::script::Console;
use crate::strategy::Fault;
use crate::studio::once::run_once;
use crate::worker::Work;

/// What a page shows of a game.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum GameView {
    Janken(janken::JankenView),
    Duel(duel::DuelView),
    Defence(defence::DefenceView),
    Adviser(adviser::AdviserView),
    Guessing(guessing::GuessingView),
}

/// The view, or why a line was not taken. It is JSON, since the workers' format has no optional fields.
type Outcome = Result<String, Message>;

pub(crate) struct GameWork(GameContext);

impl Work for GameWork {
    type Setup = GameSetup;
    type Task = ();
    type Outcome = Outcome;

    fn new(setup: GameSetup, console: Rc<dyn Console>) -> Self {
        Self(GameContext { setup, console })
    }

    fn run(&mut self, _: &()) -> Result<Outcome, Fault> {
        let context = &self.0;
        let view = match context.setup.mode {
            Mode::Janken => janken::play(context).map(GameView::Janken),
            Mode::Duel => duel::play(context).map(GameView::Duel),
            Mode::Defence => defence::play(context).map(GameView::Defence),
            Mode::Adviser => adviser::play(context).map(GameView::Adviser),
            Mode::Guessing => guessing::play(context).map(GameView::Guessing),
        };
        match view.and_then(|view| serde_json::to_string(&view).map_err(GameError::internal)) {
            Ok(view) => Ok(Ok(view)),
            Err(GameError::Refused(reason)) => Ok(Err(reason)),
            Err(GameError::Script(fault)) => Err(fault),
            Err(GameError::Aborted(abort)) => Err(Fault::new(0, abort)),
        }
    }
}

pub(crate) fn play(setup: &GameSetup, console: &dyn Console) -> Result<GameView, GameError> {
    match run_once::<GameWork>(setup, &setup.limits, console)?? {
        Ok(view) => serde_json::from_str(&view).map_err(GameError::internal),
        Err(reason) => Err(GameError::Refused(Message::verbatim(sentence(reason, setup.language)))),
    }
}
