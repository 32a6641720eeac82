//! `compare`: is A better than B?

use super::contest::{ContestFlags, Purpose};
use super::progress::Progress;
use super::{Context, screen};
use crate::arena::{self, Comparison, Ledger, Shard};
use crate::report::{comparison, json};
use crate::script::{Abort, Diagnostic};

#[derive(clap::Args)]
pub(super) struct Arguments {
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
    arena::play(&mut ledger, &setup, Shard::WHOLE, context.jobs(), None, &Progress::new(true))?;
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
