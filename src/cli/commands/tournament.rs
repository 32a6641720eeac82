//! `tournament`: rank strategies.

use std::path::PathBuf;

use super::report::ExportFlags;
use crate::arena::{self, ResultsFile, Shard, Standings};
use crate::cli::contest::{ContestFlags, Purpose};
use crate::cli::progress::ProgressLine;
use crate::cli::{Context, screen};
use crate::script::{Abort, Halt};
use crate::text::counted;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The entrants; a folder stands for the scripts in and below it
    #[arg(value_name = "STRATEGY", required = true)]
    strategies: Vec<String>,
    /// Save each match to this file, and resume from it
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Play only share K of N; `report` merges the shares' results
    #[arg(long, value_name = "K/N", requires = "seed")]
    shard: Option<Shard>,
    #[command(flatten)]
    exports: ExportFlags,
    #[command(flatten)]
    contest: ContestFlags,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let entrants = context.find_all(&arguments.strategies)?;
    let inputs = entrants.iter().flat_map(|entrant| entrant.paths());
    let exports = arguments.exports.claim(inputs.chain(arguments.results.clone()).collect())?;
    let mut file = arguments.results.as_deref().map(ResultsFile::for_run).transpose()?;
    let (setup, mut ledger) = arguments.contest.field(
        entrants,
        Purpose::Tournament,
        context,
        file.as_ref().and_then(ResultsFile::seed),
    )?;
    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    if let Some(found @ 1..) =
        file.as_mut().map(|file| file.resume(&mut ledger, shard)).transpose()?
    {
        screen::note(&format!(
            "resuming with seed {} and {} already played",
            setup.seed,
            counted(found, "match")
        ));
    }
    let played = arena::play(
        &mut ledger,
        &setup,
        shard,
        context.jobs(),
        file.as_mut(),
        &ProgressLine::new(true, &context.interrupt),
    );
    if let (Err(Abort::Halted(Halt::Interrupted)), Some(_)) = (&played, &file) {
        screen::note("the finished matches are saved, and the same command resumes");
    }
    played?;
    exports.publish(&Standings::new(&ledger), context)?;
    if shard != Shard::WHOLE {
        screen::note(&format!(
            "this is share {shard}; `sandbox report` merges the --results files of all the shares"
        ));
    }
    Ok(())
}
