//! `report`: show saved results. Also the files that it and `tournament` write.

use std::fs;
use std::path::{Path, PathBuf};

use crate::arena::{self, Standings};
use crate::cli::{Context, misuse};
use crate::report::{csv, html, json, text};
use crate::script::{Abort, Diagnostic};
use crate::strategy::is_script;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Files written by `tournament --results`
    #[arg(value_name = "RESULTS", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    exports: Exports,
}

pub(super) fn run(arguments: &Arguments, context: &Context) -> Result<(), Abort> {
    arguments.exports.check(&arguments.files)?;
    let (ledger, missing) = arena::merge(&arguments.files)?;
    let standings = Standings::new(&ledger);
    arguments.exports.publish(&standings, context)?;
    let missing: Vec<_> = missing.iter().map(ToString::to_string).collect();
    match missing.as_slice() {
        [] if standings.is_complete() => Ok(()),
        [] => Err(Diagnostic::new("the results are incomplete")
            .help("run the same `tournament` command again to resume")
            .into()),
        [one] => Err(Diagnostic::new(format!("share {one} is missing")).into()),
        many => Err(Diagnostic::new(format!("shares {} are missing", many.join(", "))).into()),
    }
}

#[derive(clap::Args)]
pub(super) struct Exports {
    /// Also write the standings for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a page with charts, which works offline
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Exports {
    /// Refuses, before any play, a file that cannot be written or that holds someone's work.
    pub fn check(&self, results: &[PathBuf]) -> Result<(), Abort> {
        let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let mut taken: Vec<_> = results.iter().map(|path| real(path)).collect();
        for path in self.csv.iter().chain(&self.html) {
            if taken.contains(&real(path)) || is_script(path) {
                return Err(misuse(format!(
                    "{} would be overwritten; give the report a file of its own",
                    path.display()
                )));
            }
            taken.push(real(path));
            check_writable(path)?;
        }
        Ok(())
    }

    /// Writes the files and prints the standings. One failing does not stop the others.
    pub fn publish(&self, standings: &Standings, context: &Context) -> Result<(), Abort> {
        let csv = self.csv.as_ref().map(|path| write(path, csv::standings(standings)));
        let html = self.html.as_ref().map(|path| write(path, html::standings(standings)));
        let shown = context.answer(|| json::standings(standings), || text::standings(standings));
        csv.into_iter().chain(html).collect::<Result<(), _>>()?;
        Ok(shown?)
    }
}

fn write(path: &Path, contents: Result<impl AsRef<[u8]>, impl ToString>) -> Result<(), Diagnostic> {
    let written = contents
        .map_err(|error| error.to_string())
        .and_then(|contents| fs::write(path, contents).map_err(|error| error.to_string()));
    written.map_err(|reason| Diagnostic::new(format!("cannot write {}: {reason}", path.display())))
}

/// Finds out now, and not after a long run, that `path` cannot be written. It leaves no trace.
pub(super) fn check_writable(path: &Path) -> Result<(), Abort> {
    let attempt = match path.exists() {
        true => fs::OpenOptions::new().append(true).open(path).map(drop),
        false => fs::File::create_new(path).and_then(|_| fs::remove_file(path)),
    };
    attempt.map_err(|error| misuse(format!("cannot write {}: {error}", path.display())))
}
