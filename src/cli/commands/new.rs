//! `new`: start a strategy.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::arena::Game;
use crate::cli::{Context, flags, misuse};
use crate::script::Abort;
use crate::strategy::is_script;
use crate::text::{one_line, shell_word};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A name, which becomes strategies/NAME.rhai, or a path
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: String,
    /// The game that it plays
    #[arg(long, value_parser = flags::game(), default_value = "hit-and-blow")]
    game: Game,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<(), Abort> {
    let name = &arguments.name;
    let (path, written) = match (
        is_script(Path::new(name)),
        name.contains(std::path::is_separator) || name.contains(':'),
    ) {
        (true, _) => (PathBuf::from(name), name.clone()),
        (false, true) => (PathBuf::from(format!("{name}.rhai")), format!("{name}.rhai")),
        (false, false) => (Path::new("strategies").join(format!("{name}.rhai")), name.clone()),
    };
    let (script, command) = match arguments.game {
        Game::HitAndBlow => {
            (include_str!("../../../templates/hit_and_blow.rhai"), "repeat --all --strategy")
        }
        Game::Janken => {
            (include_str!("../../../templates/janken.rhai"), "janken --rounds 1000 weighted")
        }
    };
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::File::create_new(&path)?.write_all(script.as_bytes())).map_err(
        |error| match error.kind() {
            ErrorKind::AlreadyExists if path.exists() => {
                misuse(format!("{} exists already, and is left alone", path.display()))
            }
            _ => misuse(format!("cannot write {}: {error}", path.display())),
        },
    )?;
    let advice = || {
        one_line(&format!(
            "Wrote {}. Try: sandbox {command} {}",
            path.display(),
            shell_word(&written)
        ))
    };
    Ok(context.answer(|| serde_json::json!({"path": path.to_string_lossy()}), advice)?)
}
