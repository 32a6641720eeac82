//! `list`: show the strategies.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::Context;
use crate::arena::{self, Game, Setup};
use crate::report::text::table;
use crate::script::{Abort, Facts, Silence, Stage};
use crate::strategy::{Strategy, built_in_names, is_script};
use crate::text;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Strategies or folders [default: ./strategies and the built-in ones]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<String>,
}

/// What a bare name can stand for here.
pub(super) fn names() -> BTreeSet<String> {
    let paths = Path::new("strategies")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let name = |path: &Path| match path.extension()?.to_str()? {
        "rhai" => path.file_stem()?.to_str().map(str::to_owned),
        _ => path.to_str().map(str::to_owned),
    };
    let local =
        paths.filter(|path| is_script(path) && path.is_file()).filter_map(|path| name(&path));
    local
        .filter(|name| !name.starts_with('.') && !name.ends_with(".d") && !name.contains(':'))
        .chain(built_in_names())
        .collect()
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let strategies = match arguments.strategies.is_empty() {
        true => context.find(&Vec::from_iter(names()))?,
        false => context.find_all(&arguments.strategies)?,
    };
    let setup = Setup::new(strategies, context.options.limits(), 0);
    let entries: Vec<_> =
        setup.strategies.iter().zip(arena::inspect(&setup, context.jobs(), &Silence)?).collect();
    let as_json = || json!({"strategies": entries.iter().map(|(strategy, facts)| object(strategy, facts)).collect::<Vec<_>>()});
    let rows = entries.iter().map(|(strategy, facts)| row(strategy, facts));
    Ok(context
        .answer(as_json, || table(&["name", "games", "origin", "description"], rows, |_| true))?)
}

fn roles(facts: &Facts) -> impl Iterator<Item = Stage> {
    Stage::ROLES.into_iter().filter(|&role| facts.defines(role))
}

fn games(facts: &Facts) -> Vec<&'static str> {
    let mut games: Vec<_> = roles(facts)
        .map(|role| if role == Stage::Play { Game::Janken } else { Game::HitAndBlow }.name())
        .collect();
    games.dedup();
    games
}

fn error_title(abort: &Abort) -> &str {
    match abort {
        Abort::Failed(diagnostic) | Abort::Misused(diagnostic) => &diagnostic.title,
        Abort::Halted(_) => "it was stopped",
    }
}

fn row(strategy: &Strategy, facts: &Result<Facts, Abort>) -> Vec<String> {
    let (games, description) = match facts {
        Err(abort) => {
            (String::new(), format!("does not load: {}", text::shorten(error_title(abort), 80)))
        }
        Ok(facts) => {
            let summary = facts.description.lines().next().map(|line| text::shorten(line, 100));
            let parameters = facts
                .parameters
                .iter()
                .map(|(name, value)| format!("  {name} = {}", text::shorten(value, 60)));
            (
                games(facts).join(", "),
                summary.into_iter().chain(parameters).collect::<Vec<_>>().join("\n"),
            )
        }
    };
    vec![strategy.name.clone(), games, strategy.origin(), description]
}

fn object(strategy: &Strategy, facts: &Result<Facts, Abort>) -> Value {
    let (name, origin) = (&strategy.name, strategy.origin());
    match facts {
        Err(abort) => json!({"name": name, "origin": origin, "error": error_title(abort)}),
        Ok(facts) => json!({
            "name": name,
            "origin": origin,
            "games": games(facts),
            "roles": roles(facts).map(Stage::name).collect::<Vec<_>>(),
            "description": facts.description,
            "parameters": facts.parameters.iter().cloned().collect::<Value>(),
        }),
    }
}
