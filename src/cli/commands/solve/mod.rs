//! `solve`: search for the best Hit & Blow strategy.

mod out_file;
mod search_file;

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use crate::arena::{self, Options, Secrets, Setup};
use crate::cli::game_flags::RuleFlags;
use crate::cli::progress::ProgressLine;
use crate::cli::{Context, misuse, screen};
use crate::hit_and_blow::{Goal, MAX_DEPTH, MAX_SOLVE_CODES, NoTree, Rules, Snapshot, Solver};
use crate::messages::message;
use crate::report::solution;
use crate::script::{Abort, Console, Halt};
use crate::strategy::Strategy;
use crate::strategy::book::Book;
use crate::{files, sys, text};
use out_file::OutFile;
use search_file::SearchFile;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Try at most the K most promising guesses in each position: faster, but no proof
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// Find every secret within N guesses
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_DEPTH as u64))]
    max_guesses: Option<usize>,
    /// Guess only codes that can still be the secret
    #[arg(long)]
    candidates_only: bool,
    /// Aim for the best chance of needing fewer guesses than this rival
    #[arg(long, value_name = "STRATEGY")]
    beat: Option<String>,
    /// Write a strategy that plays the result
    #[arg(long, value_name = "FILE.rhai")]
    out: Option<PathBuf>,
    /// Save the search in this file as it goes, and resume from it
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<(), Abort> {
    let (rules, palette) = arguments.rules.resolve(None)?;
    let (codes, most) = (rules.for_guesses().count(), MAX_SOLVE_CODES);
    if codes > most {
        return Err(misuse(message!(
            "batch-solve-too-large",
            rules = rules.message(),
            codes,
            most
        )));
    }
    if let (Some(out), Some(results)) = (&arguments.out, &arguments.results)
        && files::is_same(out, results)
    {
        return Err(misuse(message!("batch-out-is-results")));
    }
    let rival = arguments.beat.as_ref().map(|name| context.find(&[name])).transpose()?;
    let inputs: Vec<_> = rival.iter().flatten().flat_map(Strategy::paths).collect();
    let out = OutFile::claim(&arguments.out, &arguments.flags(rules, None), &inputs)?;
    let mut results = arguments.results.as_deref().map(SearchFile::open).transpose()?;
    if let (Some(results), Some(_)) = (&mut results, &rival) {
        results.seed = Some(context.seed_or(results.seed));
    }
    let goal = Goal {
        max_guesses: arguments.max_guesses,
        candidates_only: arguments.candidates_only,
        rival: rival.map(|rival| play_all(rival, rules, context)).transpose()?,
    };
    let _postponed = sys::postpone_termination(&context.interrupt);
    let mut solver = Solver::new(rules, goal.clone());
    if let Some(results) = &mut results {
        results.resume(&mut solver, rules, &goal)?;
    }

    search(&mut solver, arguments.width, results.as_mut(), context);
    let stopped = context.interrupt.is_raised();
    let saved = results.map_or(Ok(()), |results| results.finish(solver.snapshot(), stopped));
    let solution = match solver.snapshot().solution() {
        Ok(solution) => solution,
        Err(reason) => {
            saved?;
            return Err(arguments.no_tree(rules, reason, stopped));
        }
    };
    let flags = &arguments.flags(rules, arguments.width);
    let book = Book { rules, candidates_only: goal.candidates_only, flags, solution: &solution };
    let written = out.map_or(Ok(()), |out| out.write(&book, &goal));
    let text = |language| solution::text(rules, &palette, &solution, language);
    context.answer(|| solution::json(rules, &solution), text)?;
    written.and(saved)?;
    if stopped { Err(Halt::Interrupted.into()) } else { Ok(()) }
}

impl Arguments {
    /// The flags of a search of this `width` for the same goal.
    fn flags(&self, rules: Rules, width: Option<u32>) -> Vec<String> {
        let rival = self.beat.as_deref().map(|name| text::shell_word(&text::one_line(name)));
        let mut flags = Options::default().with_rules(rules).changed_flags(|_| true);
        flags.extend(width.map(|width| format!("--width {width}")));
        flags.extend(self.max_guesses.map(|most| format!("--max-guesses {most}")));
        flags.extend(self.candidates_only.then(|| "--candidates-only".to_owned()));
        flags.extend(rival.map(|rival| format!("--beat {rival}")));
        flags
    }

    fn no_tree(&self, rules: Rules, reason: NoTree, stopped: bool) -> Abort {
        let (count, rules) = (self.max_guesses.unwrap_or(MAX_DEPTH), rules.message());
        let guesses = message!("common-guesses", count);
        let task = match self.candidates_only {
            true => message!("batch-task-candidates", guesses, rules),
            false => message!("batch-task", guesses, rules),
        };
        match reason {
            NoTree::Impossible => message!("batch-impossible", task).into(),
            NoTree::NotFound if stopped => Halt::Interrupted.into(),
            NoTree::NotFound => {
                Abort::from(message!("batch-narrow", task)).with_note(message!("batch-narrow-note"))
            }
        }
    }
}

/// How many secrets the rival finds in 1, 2, 3, ... guesses.
fn play_all(rival: Vec<Strategy>, rules: Rules, context: &Context) -> Result<Vec<u64>, Abort> {
    let setup = Setup { rules, ..context.setup(rival) };
    let (games, bar) = (rules.count() as u64, ProgressLine::new(true, &context.interrupt));
    Ok(arena::repeat(&setup, Secrets::All, games, &bar, |_| Ok(()))?.counts().to_vec())
}

fn search(
    solver: &mut Solver,
    width: Option<u32>,
    mut results: Option<&mut SearchFile>,
    context: &Context,
) {
    let bar = ProgressLine::new(true, &context.interrupt);
    solver.run(width, context.jobs(), |search: Snapshot<'_>| {
        if context.interrupt.is_raised() {
            return ControlFlow::Break(());
        }
        let best = || search.solution().map(|best| screen::text(solution::progress(&best)));
        bar.show(search.fraction(), || best().unwrap_or_default());
        if let Some(Err(failure)) = results.as_mut().map(|results| results.save_if_due(search)) {
            bar.print(&screen::text(message!("batch-search-goes-on", reason = failure.title)));
        }
        ControlFlow::Continue(())
    });
}
