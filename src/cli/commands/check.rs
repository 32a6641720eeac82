//! `check`: try strategies in every role, and run their tests.

use crate::arena::{self, Checked, Game, Setup};
use crate::cli::flags::{self, RuleFlags, TurnLimit};
use crate::cli::progress::ProgressLine;
use crate::cli::{Context, screen};
use crate::report::json;
use crate::script::{Abort, Diagnostic};
use crate::text::{counted, one_line};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Strategies or folders
    #[arg(value_name = "STRATEGY", required = true)]
    strategies: Vec<String>,
    /// Try the roles of this game only
    #[arg(long, value_parser = flags::game())]
    game: Option<Game>,
    #[command(flatten)]
    max_turns: TurnLimit,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<(), Abort> {
    let rules = arguments.rules.rules(None)?;
    let setup = Setup {
        rules,
        max_turns: arguments.max_turns.get(),
        ..context.setup(context.find_all(&arguments.strategies)?)
    };
    let results = arena::check(
        setup,
        arguments.game,
        context.jobs(),
        &ProgressLine::new(false, &context.interrupt),
    )?;
    for result in &results {
        context.screen(false).say(&summary(result))?;
        result.warnings.iter().for_each(|warning| screen::aside(&warning.styled_warning()));
        result.errors.iter().for_each(|error| screen::aside(&error.styled_error()));
    }
    context.answer(|| json::check(context.seed(), &results), String::new)?;
    match results.iter().filter(|result| !result.errors.is_empty()).count() {
        0 => Ok(()),
        failed => Err(Diagnostic::new(format!(
            "{failed} of {} failed the check",
            counted(results.len(), "script")
        ))
        .into()),
    }
}

fn summary(result: &Checked) -> String {
    let (tests, mut tried): (Vec<_>, Vec<_>) =
        result.tried.iter().cloned().partition(|name| name.starts_with("test_"));
    tried.extend((!tests.is_empty()).then(|| counted(tests.len(), "test")));
    tried.extend((!result.warnings.is_empty()).then(|| counted(result.warnings.len(), "warning")));
    let tried = if tried.is_empty() { String::new() } else { format!(" ({})", tried.join(", ")) };
    format!(
        "{:6} {}{tried}",
        if result.errors.is_empty() { "ok" } else { "FAILED" },
        one_line(&result.name)
    )
}
