//! `solve`: search for the Hit & Blow strategy with the fewest guesses.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use super::report::check_writable;
use crate::cli::flags::RuleFlags;
use crate::cli::progress::ProgressLine;
use crate::cli::{Context, misuse, screen};
use crate::hit_and_blow::{self, MAX_SOLVE_CODES, RuleSheet, Rules, Solution};
use crate::report::json;
use crate::script::{Abort, Diagnostic, Halt};
use crate::strategy::book;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Try at most the K most promising guesses in each position, which proves nothing
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// Write a strategy that plays the result
    #[arg(long, value_name = "FILE.rhai")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<(), Abort> {
    let rules = arguments.rules.rules(None)?;
    if rules.count() > MAX_SOLVE_CODES {
        return Err(misuse(format!(
            "{rules} make {} codes, and `solve` takes up to {MAX_SOLVE_CODES}",
            rules.count()
        )));
    }
    arguments.out.as_deref().map(check_replaceable).transpose()?;
    let solution = search(rules, arguments.width.map(|width| width as usize), context)?;

    let written = arguments.out.as_ref().map(|path| {
        let mut flags = RuleSheet::from(rules).flags();
        flags.extend(arguments.width.map(|width| format!("--width {width}")));
        let written = fs::write(path, book::write(rules, &solution, &flags));
        written
            .inspect(|()| screen::note(&format!("wrote {}", path.display())))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))
    });
    let summary = || {
        let Solution { total, max, proven, .. } = &solution;
        let mean = *total as f64 / rules.count() as f64;
        format!(
            "{rules}, {} secrets\ntotal: {total}\nmean: {mean:.4}\nmax: {max}\nproven: {proven}",
            rules.count()
        )
    };
    context.answer(|| json::solution(rules, &solution), summary)?;
    written.transpose().map_err(Diagnostic::new)?;
    if context.interrupt.is_raised() { Err(Halt::Interrupted.into()) } else { Ok(()) }
}

fn check_replaceable(path: &Path) -> Result<(), Abort> {
    match fs::read(path) {
        Ok(bytes) if !bytes.is_empty() && !book::is_generated(&String::from_utf8_lossy(&bytes)) => {
            Err(misuse(format!(
                "{} exists and was not written by `solve`, so it is left alone",
                path.display()
            )))
        }
        _ => check_writable(path),
    }
}

fn search(rules: Rules, width: Option<usize>, context: &Context) -> Result<Solution, Diagnostic> {
    let (state, bar) =
        (&hit_and_blow::SearchProgress::default(), ProgressLine::new(true, &context.interrupt));
    let jobs = context.jobs();
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || sender.send(hit_and_blow::solve(rules, width, jobs, state)));
        loop {
            match receiver.recv_timeout(Duration::from_millis(50)) {
                Ok(solution) => return Ok(solution),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Diagnostic::new("the search ended without a result"));
                }
                Err(RecvTimeoutError::Timeout) if context.interrupt.is_raised() => state.stop(),
                Err(RecvTimeoutError::Timeout) => {
                    bar.show(state.fraction(), || {
                        state
                            .best_total()
                            .map(|total| format!("best so far: {total}"))
                            .unwrap_or_default()
                    });
                }
            }
        }
    })
}
