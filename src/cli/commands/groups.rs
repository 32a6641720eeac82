//! Lists the commands in `--help` by their job, which clap cannot do.

use clap::Command;
use clap::builder::styling::Styles;

const GROUPS: [(&str, &[&str]); 4] = [
    ("Play", &["repl", "serve", "offence", "defence", "duel", "janken"]),
    ("Write a strategy", &["new", "check", "list", "show", "help"]),
    ("Measure and compare", &["repeat", "compare", "tournament", "report", "backtest"]),
    ("Improve", &["tree", "tune", "solve"]),
];
/// For every command that no group names.
const REST: &str = "Set up an editor or a shell";
const TEMPLATE: &str = "{about}\n\n{usage-heading} {usage}\n\n{before-help}{all-args}{after-help}";

pub(super) fn list_by_job(program: Command) -> Command {
    let is_grouped = |name: &&str| GROUPS.iter().any(|(_, names)| names.contains(name));
    let names: Vec<_> = program.get_subcommands().map(Command::get_name).collect();
    let width = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let rest: Vec<_> = names.into_iter().filter(|name| !is_grouped(name)).collect();

    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let line = |name: &&str| {
        let about = program.find_subcommand(name)?.get_about()?;
        Some(format!("\n  {literal}{name:width$}{literal:#}  {about}"))
    };
    let group = |(title, names): (&str, &[&str])| {
        format!("{header}{title}:{header:#}{}", names.iter().filter_map(line).collect::<String>())
    };
    let groups: Vec<_> = GROUPS.into_iter().chain([(REST, rest.as_slice())]).map(group).collect();
    program
        .mut_subcommands(|command| command.hide(true))
        .override_usage("sandbox [OPTIONS] [COMMAND]")
        .before_help(groups.join("\n\n"))
        .help_template(TEMPLATE)
}
