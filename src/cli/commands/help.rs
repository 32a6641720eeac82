//! `help`, `api` and `completions`.

use crate::cli::commands::Cli;
use crate::cli::screen::{self, Screen};
use crate::messages::message;
use crate::script::{Abort, Diagnostic, manual};

pub(super) fn topic(topic: Option<&str>) -> Result<(), Abort> {
    let (mut cli, language) = (Cli::description(), screen::language());
    let Some(topic) = topic else {
        return Ok(Screen::Results.write(&Cli::with_grouped_help().render_help().to_string())?);
    };
    if let Some(page) = cli
        .find_subcommand_mut(topic)
        .map(|command| command.render_help().to_string())
        .or_else(|| manual::help(topic, language))
        .or_else(|| topic.eq_ignore_ascii_case("rhai").then(|| manual::rhai_page(language).into()))
    {
        return Ok(Screen::Results.write(&page)?);
    }
    let commands = cli.get_subcommands().map(clap::Command::get_name);
    let known = commands.chain(manual::names(false)).chain(manual::names(true));
    let unknown = Diagnostic::new(message!("cli-unknown-topic", topic))
        .help(message!("cli-api-help"))
        .note(message!("cli-rhai-help"));
    Err(Abort::misused(unknown.suggest(topic, known)))
}

pub(super) fn api(definitions: bool) -> Result<(), Abort> {
    let write = if definitions { manual::definitions } else { manual::markdown };
    Ok(Screen::Results.write(&write(screen::language()))?)
}

pub(super) fn completions(shell: clap_complete::Shell) -> Result<(), Abort> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::description(), "sandbox", &mut script);
    Ok(Screen::Results.write(&String::from_utf8_lossy(&script))?)
}
