//! One entry of the REPL, and what a page is told of it.

use serde::{Deserialize, Serialize};

use super::failure::ScriptFailure;
use super::work::{Evaluation, ReplSetup, ReplWork};
use crate::arena::Options;
use crate::folding::normalised;
use crate::keys::digest;
use crate::messages::{Language, Message, message};
use crate::script::{Abort, manual};
use crate::strategy::Strategy;
use crate::studio::Studio;
use crate::studio::batch::at_most;
use crate::studio::error::{Error, Result};
use crate::studio::once::run_once;
use crate::studio::run::{Job, Prints, RunRequest};
use crate::studio::scripts::ScriptName;
use crate::studio::views::Problem;

const MAX_KEPT_ENTRIES: usize = 500;
/// For one entry, and for the kept ones together.
const MAX_BYTES: usize = 100 << 10;

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub(crate) struct ReplRequest {
    script: Option<String>,
    /// Of the game whose start `game` is, unless there is a `failure`.
    options: Options,
    failure: Option<ScriptFailure>,
    seed: Option<u32>,
    /// The entries that have been kept.
    earlier: Vec<String>,
    entry: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Evaluated {
    value: Option<String>,
    error: Option<Problem>,
    prints: Prints,
    /// Whether the entry is to be among the `earlier` ones from now on.
    is_kept: bool,
    /// Why not, if it has succeeded.
    note: Option<String>,
    /// What went wrong before the entry was run.
    warning: Option<Problem>,
    /// Changes whenever the script or one of its imports does. `None` if nothing was run.
    version: Option<String>,
}

impl RunRequest for ReplRequest {
    type Answer = Evaluated;

    fn prepare(self, studio: &Studio) -> Result<Job<Evaluated>> {
        let kept_bytes: usize = self.earlier.iter().map(String::len).sum();
        at_most("entries", self.earlier.len() as u64, MAX_KEPT_ENTRIES as u64)?;
        if kept_bytes.max(self.entry.len()) > MAX_BYTES {
            return Err(Error::too_large(MAX_BYTES));
        }
        if let Some(topic) = help_topic(&self.entry).map(str::to_owned) {
            return Ok(Box::new(move |run| Ok(help(&topic, run.language))));
        }
        let has_room =
            self.earlier.len() < MAX_KEPT_ENTRIES && kept_bytes + self.entry.len() <= MAX_BYTES;
        let setup = self.setup(studio)?;
        let version = version_of(setup.script.as_ref());
        Ok(Box::new(move |run| {
            let Evaluation { result, warning, can_repeat } =
                run_once::<ReplWork>(&setup, &setup.limits, run)?.unwrap_or_else(|fault| {
                    Evaluation { result: Err(fault.abort), warning: None, can_repeat: false }
                });
            // One that has failed is not kept, or an endless loop would hold up every later entry.
            let is_kept = result.is_ok() && can_repeat && has_room;
            let note = (result.is_ok() && !is_kept).then(|| message!("repl-not-kept"));
            let (value, error) = match result {
                Ok(value) => (value, None),
                Err(Abort::Failed(error) | Abort::Misused(error)) => (None, Some(*error)),
                Err(halted) => return Err(halted.into()),
            };
            Ok(Evaluated {
                value: value.map(|value| value.text(run.language)),
                error: error.map(|error| Problem::error(error, run.language)),
                prints: run.take_prints(),
                is_kept,
                note: note.map(|note| note.text(run.language)),
                warning: warning.map(|warning| Problem::warning(warning, run.language)),
                version: Some(version.clone()),
            })
        }))
    }
}

impl ReplRequest {
    fn setup(self, studio: &Studio) -> Result<ReplSetup> {
        let Self { script, options, failure, seed, earlier, entry } = self;
        let options = failure.as_ref().map_or(options, |failure| failure.options().clone());
        let batch = studio.batch(script.as_slice(), &[], options, seed)?;
        // The entries stand beside the script, under a name that no script can have.
        let folder = script.as_ref().and_then(|name| name.rfind('/').map(|end| &name[..=end]));
        let name = format!("{}.repl.rhai", folder.unwrap_or_default());
        let code = [earlier.join("\n"), entry.clone()].join("\n");
        let read = |name: &str| studio.source.read(&ScriptName::new(name).ok()?).ok()?;
        Ok(ReplSetup {
            script: batch.scripts.into_iter().next(),
            typed: Strategy::among(&name, &code, &read, &studio.limits),
            options: batch.request.options,
            failed_game: failure.map(|failure| failure.rerun(studio.limits)).transpose()?,
            earlier,
            entry,
            seed: batch.run.seed,
            limits: studio.limits,
        })
    }
}

fn version_of(script: Option<&Strategy>) -> String {
    let files = script.into_iter().flat_map(|it| it.file().into_iter().chain(it.imports.files()));
    digest(files.map(|file| digest(&file.bytes)).collect::<String>())
}

/// What follows `help`, unless the entry is code such as `help = 3`.
fn help_topic(entry: &str) -> Option<&str> {
    let mut words = entry.split_whitespace();
    let (first, topic) = (words.next()?, words.next().unwrap_or("repl"));
    let is_name = topic.starts_with(char::is_alphabetic) && words.next().is_none();
    (normalised(first) == "help" && is_name).then_some(topic)
}

fn help(topic: &str, language: Language) -> Evaluated {
    let page = match topic {
        "repl" | "help" => Ok(message!("repl-help").text_on_page(language)),
        _ => manual::help(topic, &[], language, Message::text_on_page),
    };
    match page {
        Ok(page) => Evaluated { value: Some(page.trim_end().to_owned()), ..Evaluated::default() },
        Err(unknown) => {
            Evaluated { error: Some(Problem::error(unknown, language)), ..Evaluated::default() }
        }
    }
}
