//! `list`: show the strategies.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use crate::arena::{self, Game, Setup};
use crate::cli::Context;
use crate::cli::screen::{self, Screen};
use crate::messages::{Language, Message, message};
use crate::report::text::table_within;
use crate::script::{Abort, Metadata, NoConsole, Role};
use crate::strategy::{BUILT_IN_ORIGIN, Strategy, built_in_names, is_script};
use crate::text;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Strategies or folders [default: ./strategies and the built-in ones]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<String>,
}

/// What a bare name can stand for here.
pub(in crate::cli) fn names() -> BTreeSet<String> {
    let entries = Path::new("strategies").read_dir().into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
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
    let setup =
        Setup { jobs: context.jobs(), ..Setup::new(strategies, context.options.limits(), 0) };
    let entries: Vec<_> =
        setup.strategies.iter().zip(arena::inspect(&setup, &NoConsole)?).collect();
    let objects = entries.iter().map(|(strategy, metadata)| object(strategy, metadata));
    let rows = entries.iter().map(|(strategy, metadata)| row(strategy, metadata));
    let as_text = |language: Language| {
        let width = Screen::Results.width();
        let (header, cells): (_, fn(_) -> _) = match width {
            None => ("name games origin description", wide),
            Some(_) => ("name games description", narrow),
        };
        table_within(width, &language.headings("cli-list", header), rows.map(cells), |_| true)
    };
    context.answer(|| json!({"strategies": objects.collect::<Value>()}), as_text)
}

fn wide([name, games, origin, description]: [String; 4]) -> Vec<String> {
    let origin =
        if origin == BUILT_IN_ORIGIN { screen::text(message!("cli-built-in")) } else { origin };
    vec![name, games, origin, description]
}

/// On a terminal the description needs the room, so it takes in the origin.
fn narrow([name, games, origin, description]: [String; 4]) -> Vec<String> {
    let origin = (origin != BUILT_IN_ORIGIN).then_some(origin);
    let lines: Vec<_> = origin.into_iter().chain([description]).collect();
    vec![name, games.replace(", ", "\n"), lines.join("\n")]
}

fn roles(metadata: &Metadata) -> impl Iterator<Item = Role> {
    Role::MOVES.into_iter().filter(|&role| metadata.defines(role))
}

fn games(metadata: &Metadata) -> Vec<&'static str> {
    let takes_part = |game: &Game| {
        roles(metadata).any(|role| role == game.role() || game.opponent_roles().contains(&role))
    };
    Game::IMPLIED.into_iter().filter(takes_part).map(Game::name).collect()
}

fn error_title(abort: &Abort) -> Message {
    match abort {
        Abort::Failed(diagnostic) | Abort::Misused(diagnostic) => diagnostic.title.clone(),
        Abort::Halted(_) => message!("cli-stopped"),
    }
}

fn row(strategy: &Strategy, metadata: &Result<Metadata, Abort>) -> [String; 4] {
    let (games, description) = match metadata {
        Err(abort) => {
            let reason = text::shorten(&screen::text(error_title(abort)), 80);
            (String::new(), screen::text(message!("cli-does-not-load", reason)))
        }
        Ok(metadata) => {
            let summary = metadata.summary().map(|line| text::shorten(&screen::text(line), 100));
            let line = |(name, value): &(String, String)| {
                format!("  {name} = {}", text::shorten(value, 60))
            };
            let lines = summary.into_iter().chain(metadata.settings().map(line));
            (games(metadata).join(", "), lines.collect::<Vec<_>>().join("\n"))
        }
    };
    [strategy.name.clone(), games, strategy.origin(), description]
}

fn object(strategy: &Strategy, metadata: &Result<Metadata, Abort>) -> Value {
    let (name, origin) = (&strategy.name, strategy.origin());
    match metadata {
        Err(abort) => {
            json!({"name": name, "origin": origin, "error": error_title(abort).to_string()})
        }
        Ok(metadata) => json!({
            "name": name,
            "origin": origin,
            "games": games(metadata),
            "roles": roles(metadata).map(Role::name).collect::<Vec<_>>(),
            "description": metadata.description,
            "parameters": metadata.parameters.iter().cloned().collect::<Value>(),
        }),
    }
}
