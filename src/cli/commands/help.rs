//! `help`, `api` and `completions`.

use crate::cli::commands::Cli;
use crate::cli::screen::{self, Screen};
use crate::messages::Message;
use crate::script::{Abort, manual};

pub(super) fn topic(topic: Option<&str>) -> Result<(), Abort> {
    let mut cli = Cli::description();
    let Some(topic) = topic else {
        return Ok(Screen::Results.write(&Cli::with_grouped_help().render_help().to_string())?);
    };
    if let Some(command) = cli.find_subcommand_mut(topic) {
        return Ok(Screen::Results.write(&command.render_help().to_string())?);
    }
    let commands: Vec<_> = cli.get_subcommands().map(clap::Command::get_name).collect();
    let page = manual::help(topic, &commands, screen::language(), Message::text);
    Ok(Screen::Results.write(&page.map_err(Abort::misused)?)?)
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
