//! All that decides one game, and seating its scripts.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::arena::{Game, Options, Seats, Streams};
use crate::messages::{Language, Message, message};
use crate::script::{Abort, Console, Diagnostic, Limits, NoConsole, Role};
use crate::strategy::{Fault, Loaded, LoadedStrategy, Strategy};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    Janken,
    Duel,
    /// A person guesses.
    Defence,
    /// A script guesses, and a person answers.
    Adviser,
    /// Each script guesses the same secret, which the host holds.
    Guessing,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameSetup {
    pub mode: Mode,
    pub options: Options,
    /// By seat. A person has the seat that they leave.
    pub scripts: Vec<Strategy>,
    /// What each script is called on the page. Its own name keys its random stream.
    pub titles: Vec<String>,
    /// The scripts whose prints the viewer may see.
    pub heard: Vec<usize>,
    pub person: Option<PersonInput>,
    /// Where the host holds one.
    pub secret: Option<String>,
    pub seed: u32,
    pub index: u64,
    pub streams: Streams,
    pub limits: Limits,
    pub language: Language,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct PersonInput {
    /// As they would be typed at the command's prompts.
    pub lines: Vec<String>,
    /// They have given up, or want their review.
    pub finished: bool,
    pub hint: bool,
    /// They guess second in a duel.
    pub second: bool,
}

impl Mode {
    /// What scripts play in a tournament of this game.
    pub fn of(game: Game) -> Self {
        match game {
            Game::Janken => Self::Janken,
            Game::Duel => Self::Duel,
            Game::HitAndBlow => Self::Guessing,
        }
    }
}

impl GameSetup {
    /// A game among scripts, all of which are heard.
    pub fn new(
        options: &Options,
        scripts: Vec<Strategy>,
        seed: u32,
        limits: Limits,
        language: Language,
    ) -> Self {
        Self {
            mode: Mode::of(options.game()),
            options: options.clone(),
            titles: scripts.iter().map(|script| script.name.clone()).collect(),
            heard: (0..scripts.len()).collect(),
            scripts,
            person: None,
            secret: None,
            seed,
            index: 0,
            streams: Streams::Shared,
            limits,
            language,
        }
    }
}

/// Why a game has no view.
pub(crate) enum GameError {
    /// A line of the person's was not taken.
    Refused(Message),
    Script(Fault),
    /// By no script's fault.
    Aborted(Abort),
}

impl From<Message> for GameError {
    fn from(refusal: Message) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for GameError {
    fn from(fault: Fault) -> Self {
        Self::Script(fault)
    }
}

impl From<Abort> for GameError {
    fn from(abort: Abort) -> Self {
        Self::Aborted(abort)
    }
}

impl From<Diagnostic> for GameError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Aborted(diagnostic.into())
    }
}

impl GameError {
    pub(super) fn internal(reason: impl ToString) -> Self {
        Diagnostic::new(Message::verbatim(reason)).into()
    }
}

/// One game's setup and console, in the worker that plays it.
pub(super) struct GameContext {
    pub setup: GameSetup,
    pub console: Rc<dyn Console>,
}

/// A script that is ready to play.
pub(super) struct SeatedScript {
    pub strategy: LoadedStrategy,
    pub seats: Seats,
    pub title: String,
}

impl GameContext {
    pub fn person(&self) -> PersonInput {
        self.setup.person.clone().unwrap_or_default()
    }

    /// What the seats are called on a replay page.
    pub fn names(&self, first: Option<&SeatedScript>, second: &SeatedScript) -> [String; 2] {
        let you = || message!("play-you").text(self.setup.language);
        [first.map_or_else(you, |first| first.title.clone()), second.title.clone()]
    }

    /// Loads the script with this index, which must play one of the `roles`.
    pub fn seat(
        &self,
        script: usize,
        seat: usize,
        roles: &[Role],
    ) -> Result<SeatedScript, GameError> {
        let GameSetup { scripts, titles, heard, seed, index, streams, limits, .. } = &self.setup;
        let missing = || Diagnostic::new(message!("play-missing-player"));
        let (strategy, title) = scripts.get(script).zip(titles.get(script)).ok_or_else(missing)?;
        let console =
            if heard.contains(&script) { self.console.clone() } else { Rc::new(NoConsole) };
        let seats = Seats { seed: *seed, index: *index, streams: *streams, console };
        let loaded = Loaded::new(strategy, *limits, &seats.seat_config(seat, &strategy.name))?;
        let name = strategy.name.clone();
        loaded.metadata().require(&name, roles).map_err(|missing| Fault::new(seat, missing))?;
        Ok(SeatedScript { strategy: LoadedStrategy { name, loaded }, seats, title: title.clone() })
    }

    /// Both seats of a match. A person has the first.
    pub fn seat_both(&self, role: Role) -> Result<(Option<SeatedScript>, SeatedScript), GameError> {
        let first = self.setup.person.is_none().then(|| self.seat(0, 0, &[role])).transpose()?;
        let second = self.seat(usize::from(first.is_some()), 1, &[role])?;
        Ok((first, second))
    }
}
