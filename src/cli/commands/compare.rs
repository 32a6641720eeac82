//! `compare`: is A better than B?

use crate::arena::{self, Comparison, Ledger, Shard};
use crate::cli::contest::{ContestFlags, Purpose};
use crate::cli::progress::ProgressLine;
use crate::cli::{Context, screen};
use crate::report::{comparison, json};
use crate::script::{Abort, Diagnostic};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The strategy in question
    a: String,
    /// The one to beat
    b: String,
    #[command(flatten)]
    contest: ContestFlags,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let entrants = context.find(&[arguments.a, arguments.b])?;
    let (setup, mut ledger) =
        arguments.contest.field(entrants, Purpose::Comparison, context, None)?;
    no_failure(&ledger)?;
    arena::play(
        &mut ledger,
        &setup,
        Shard::WHOLE,
        context.jobs(),
        None,
        &ProgressLine::new(true, &context.interrupt),
    )?;
    no_failure(&ledger)?;
    let result = Comparison::new(&ledger);
    Ok(context.answer(|| json::comparison(&result), || comparison::text(&result))?)
}

fn no_failure(ledger: &Ledger) -> Result<(), Diagnostic> {
    let Some(failure) = ledger.verdicts().into_iter().flatten().next() else { return Ok(()) };
    screen::aside(&failure.message);
    Err(Diagnostic::new(format!("there is no verdict, because {} failed", failure.name))
        .note(format!("replay: {}", failure.replay)))
}
