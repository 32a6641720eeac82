//! A try: check a script, play it against the ladder, and show one of its games.

use serde::{Deserialize, Serialize};

use super::batch::{Batch, command};
use super::game::{self, GameSetup, GameView};
use super::ladder::{self, Ladder};
use super::repl::ScriptFailure;
use super::scripts::{Snapshot, SnapshotUse};
use super::tutorial::{GoalResult, Step};
use super::views::{Problem, Standing, diagnostic_of, script_name};
use super::{Error, Job, Prints, Result, Run, RunRequest, Studio};
use crate::arena::{self, Contest, DecisionTree, HeadToHead, Measure, Options, Standings, Verdict};
use crate::report::decision_tree;
use crate::script::{Abort, Profile};
use crate::strategy::{Finder, Found, Strategy, distinguish};

/// Tries keep to one seed, so that what differs between two is the edit and not the luck.
const USUAL_SEED: u32 = 1;
/// A larger tree makes a page of many megabytes.
const MAX_TREE_SECRETS: usize = 10_000;
const SHOWN_FUEL_LINES: usize = 5;

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub(crate) struct TryRequest {
    scripts: [String; 1],
    options: Options,
    seed: Option<u32>,
    /// A step of the tutorial, whose rules take the place of the options.
    step: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tried {
    script: String,
    version: String,
    measure: Measure,
    options: Options,
    seed: u32,
    checked: Checked,
    /// The lines that used the most in the check's games.
    fuel: Vec<FuelLine>,
    #[serde(flatten)]
    results: LadderResults,
    prints: Prints,
    goal: Option<GoalResult>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Checked {
    /// Its roles and tests.
    tried: Vec<String>,
    errors: Vec<TryError>,
    warnings: Vec<Problem>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TryError {
    #[serde(flatten)]
    problem: Problem,
    /// For the REPL.
    failure: Option<ScriptFailure>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FuelLine {
    file: String,
    line: usize,
    code: String,
    percent: f64,
}

/// Empty if the script has failed.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LadderResults {
    command: Option<String>,
    /// Where the script meets the ladder's scripts.
    rungs: Option<Vec<Rung>>,
    /// Where it is ranked among them.
    standings: Option<Vec<Standing>>,
    /// Its decision tree, in HTML.
    tree: Option<String>,
    example: Option<ExampleGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rung {
    #[serde(flatten)]
    standing: Standing,
    verdict: Verdict,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExampleGame {
    #[serde(flatten)]
    view: GameView,
    against: Option<String>,
}

impl RunRequest for TryRequest {
    type Answer = Tried;

    fn prepare(self, studio: &Studio) -> Result<Job<Tried>> {
        let step = self.step.as_deref().map(Step::named).transpose()?;
        let mut options = step.map_or(self.options, Step::options);
        // The check plays the whole of what was asked, even where the ladder does not.
        let whole = options.clone();
        if studio.is_guest {
            ladder::shorten_try(&mut options);
        }
        let batch = studio.batch(&self.scripts, &[], options, self.seed.or(Some(USUAL_SEED)))?;
        let script = batch.scripts[0].clone();
        let version = Snapshot::take(studio, script.clone(), SnapshotUse::Try).version;
        Ok(Box::new(move |run| {
            let mut checked = arena::check_entry(&script, &whole, batch.run, run, true)?;
            let mut results = LadderResults::default();
            if checked.errors.is_empty() {
                let (contest, own) = play_ladder(&batch, &mut results, run)?;
                let standings = contest.standings();
                if standings.rows.iter().any(|row| row.name == own.name) {
                    results.describe(&batch, own, &standings, HeadToHead::all(&contest), run)?;
                } else {
                    for failure in standings.failures {
                        let game = contest.failed_game(&failure);
                        checked.add_error(diagnostic_of(failure), game);
                    }
                }
            }
            let errors = checked.errors.into_iter().enumerate().map(|(index, error)| {
                let game = checked.failed_games.remove(&index);
                let failure = game.and_then(|game| ScriptFailure::new(game, &error, &script));
                TryError { problem: Problem::error(error, run.language), failure }
            });
            let warnings =
                checked.warnings.into_iter().map(|it| Problem::warning(it, run.language));
            let (errors, warnings) = (errors.collect(), warnings.collect());
            Ok(Tried {
                script: script.written.clone(),
                version: version.clone(),
                measure: batch.options.measure(),
                options: batch.options.clone(),
                seed: batch.run.seed,
                checked: Checked { tried: checked.tried, errors, warnings },
                fuel: dearest_lines(&checked.profile),
                goal: step.map(|step| step.judge(&results.rows(), run.language)),
                results,
                prints: run.take_prints(),
            })
        }))
    }
}

fn dearest_lines(profile: &Profile) -> Vec<FuelLine> {
    let dearest = profile.shares().take(SHOWN_FUEL_LINES).map(|(spent, percent)| {
        let (file, code) = (script_name(&spent.file), spent.code.clone());
        FuelLine { file, line: spent.line, code, percent }
    });
    dearest.collect()
}

/// Also returns the script, under the name that it has there.
fn play_ladder(
    batch: &Batch,
    results: &mut LadderResults,
    run: &Run,
) -> Result<(Contest, Strategy)> {
    let ladder = Ladder::of(&batch.options);
    let options =
        Options { samples: batch.options.samples.or(ladder.samples), ..batch.options.clone() };
    let request = options.request(ladder.scripts())?;
    let is_side_by_side = request.against.is_empty();
    let mut entrants = batch.scripts.clone();
    if is_side_by_side {
        entrants.extend(ladder.scripts());
    }
    distinguish(&mut entrants);

    let found = Found { strategies: entrants.clone(), skipped: Vec::new() };
    let mut contest = Contest::tournament(found, &request, batch.run, run)?;
    ladder::restore_games(&mut contest);
    contest.play(run)?;
    if is_side_by_side && contest.first_failure().is_none() {
        ladder::keep_games(&contest);
    }
    results.command = Some(command("tournament", &entrants, &request.against, &contest.flags()));
    Ok((contest, entrants.swap_remove(0)))
}

impl LadderResults {
    fn rows(&self) -> Vec<&Standing> {
        let rungs = self.rungs.iter().flatten().map(|rung| &rung.standing);
        rungs.chain(self.standings.iter().flatten()).collect()
    }

    fn describe(
        &mut self,
        batch: &Batch,
        own: Strategy,
        standings: &Standings,
        mut rungs: Vec<HeadToHead>,
        run: &Run,
    ) -> Result<()> {
        let (ladder, seed) = (Ladder::of(&batch.options), batch.run.seed);
        rungs.sort_by_key(|rung| ladder.position(&rung.opponent));
        // The weakest script that beats it has the most to teach.
        let rival = rungs.iter().find(|rung| rung.verdict == Verdict::Worse).or(rungs.last());
        let against = rival.map(|rung| rung.opponent.clone());
        let players =
            [own.clone()].into_iter().chain(against.as_deref().and_then(Finder::built_in));
        let mut setup =
            GameSetup::new(&batch.options, players.collect(), seed, batch.run.limits, run.language);
        if against.is_some() {
            let rung = |rung: &HeadToHead| Rung {
                standing: Standing::new(&rung.opponent, None, Some(rung.estimate)),
                verdict: rung.verdict,
            };
            self.rungs = Some(rungs.iter().map(rung).collect());
        } else {
            self.standings = Some(Standing::all(standings, Some(&own.name)));
            self.tree = tree(batch, run)?;
            setup.index = standings.samples * 2 / 3;
            let secret = standings.settings.format.secret(seed, setup.index);
            setup.secret = secret.map(|secret| secret.to_string());
        }
        // The prints of that one game say more than those of hundreds.
        run.take_prints();
        self.example = Some(ExampleGame { view: game::play(&setup, run)?, against });
        Ok(())
    }
}

/// A guesser that draws random numbers has none.
fn tree(batch: &Batch, run: &Run) -> Result<Option<String>> {
    let (rules, palette) = batch.options.rules()?;
    if rules.count() > MAX_TREE_SECRETS {
        return Ok(None);
    }
    match DecisionTree::new(batch.scripts[0].clone(), rules, batch.run, run) {
        Ok(tree) => {
            decision_tree::html(&tree, &palette, run.language).map(Some).map_err(Error::internal)
        }
        Err(Abort::Failed(_)) => Ok(None),
        Err(other) => Err(other.into()),
    }
}
