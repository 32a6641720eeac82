//! One game: watching scripts play it, or playing it against a script.

use serde::{Deserialize, Serialize};

use super::batch::{Batch, argument, at_most};
use super::game::{self, GameSetup, GameView, Mode, PersonInput};
use super::scripts::{Snapshot, SnapshotUse};
use super::{Job, Prints, Result, Run, RunRequest, Studio};
use crate::arena::{Game, Options};
use crate::messages::{Language, message};

/// Lines that a person enters in one game.
const MAX_LINES: u64 = 5000;

/// One match of a try.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub(crate) struct WatchRequest {
    scripts: Vec<String>,
    /// Of the first script, from an earlier answer.
    version: Option<String>,
    options: Options,
    seed: Option<u32>,
    index: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Watched {
    #[serde(flatten)]
    pub view: GameView,
    /// Which match it is, of so many `samples`.
    pub index: u64,
    pub samples: u64,
    pub prints: Prints,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PlayRequest {
    mode: Mode,
    scripts: [String; 1],
    /// Of the script, from the game's first answer.
    version: Option<String>,
    #[serde(default)]
    options: Options,
    seed: Option<u32>,
    #[serde(default)]
    person: PersonInput,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Played {
    #[serde(flatten)]
    view: GameView,
    version: String,
    /// `None` once the script has changed, since a command would play it as it is now.
    command: Option<String>,
    prints: Prints,
}

impl RunRequest for WatchRequest {
    type Answer = Watched;

    fn prepare(self, studio: &Studio) -> Result<Job<Watched>> {
        let (setup, _) = studio.game(&self.scripts, self.version, self.options, self.seed)?;
        let index = self.index.unwrap_or_default();
        Ok(Box::new(move |run| {
            let view = play(GameSetup { index, ..setup.clone() }, run)?;
            Ok(Watched { view, index, samples: 1, prints: run.take_prints() })
        }))
    }
}

impl RunRequest for PlayRequest {
    type Answer = Played;

    fn prepare(self, studio: &Studio) -> Result<Job<Played>> {
        at_most("moves", self.person.lines.len() as u64, MAX_LINES)?;
        let (setup, script) = studio.game(&self.scripts, self.version, self.options, self.seed)?;
        let goes_second = self.person.second;
        let setup = GameSetup { mode: self.mode, person: Some(self.person), ..setup };
        let command = script.is_current.then(|| command(&setup, goes_second)).transpose()?;
        Ok(Box::new(move |run| {
            let (view, version) = (play(setup.clone(), run)?, script.version.clone());
            Ok(Played { view, version, command: command.clone(), prints: run.take_prints() })
        }))
    }
}

impl Studio {
    /// Also returns the first script, which is in this `version`.
    fn game(
        &self,
        scripts: &[String],
        version: Option<String>,
        options: Options,
        seed: Option<u32>,
    ) -> Result<(GameSetup, Snapshot)> {
        let (name, others) = scripts.split_first().ok_or(message!("studio-more-entrants"))?;
        let Batch { mut scripts, options, run, .. } = self.batch(others, &[], options, seed)?;
        let first = match version {
            Some(version) => Snapshot::find(self, self.strategy(name), &version)?,
            None => Snapshot::take(self, self.strategy(name)?, SnapshotUse::Game),
        };
        scripts.insert(0, first.strategy.clone());
        Ok((GameSetup::new(&options, scripts, run.seed, run.limits, Language::default()), first))
    }
}

fn play(setup: GameSetup, run: &Run) -> Result<GameView> {
    Ok(game::play(&GameSetup { language: run.language, ..setup }, run)?)
}

/// The command at whose prompts the same lines give the same game.
fn command(setup: &GameSetup, goes_second: bool) -> Result<String> {
    let (script, items) = (argument(&setup.scripts[0]), setup.options.items());
    let first = if goes_second { " --first 2" } else { "" };
    let (game, verb) = match setup.mode {
        Mode::Janken => (Game::Janken, format!("janken manual {script}")),
        Mode::Duel => (Game::Duel, format!("duel manual {script} --items {items}{first}")),
        Mode::Defence => (Game::HitAndBlow, format!("defence --strategy {script}")),
        Mode::Adviser | Mode::Guessing => {
            (Game::HitAndBlow, format!("offence --strategy {script}"))
        }
    };
    let mut flags =
        Options { game: Some(game), items: None, ..setup.options.clone() }.game_flags()?;
    flags.push(format!("--seed {}", setup.seed));
    flags.extend(setup.limits.flags());
    Ok(format!("sandbox {verb} {}", flags.join(" ")))
}
