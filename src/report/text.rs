//! Tables for the terminal.

use comfy_table::{CellAlignment, Table, presets};

use super::sheet::{self, Sheet, rounded};
use crate::arena::{Detail, Distribution, Standings};
use crate::text::{one_line, printable, shorten};

const BAR_WIDTH: u64 = 40;
/// Wider cross-tables go to the HTML report only.
const MAX_CROSS_COLUMNS: usize = 50;

/// Aligns columns by their width on screen. Those for which `is_text` is false go to the right.
pub(crate) fn table(
    header: &[impl ToString],
    rows: impl IntoIterator<Item = Vec<String>>,
    is_text: impl Fn(usize) -> bool,
) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_header(header.iter().map(ToString::to_string))
        .add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_cell_alignment(if is_text(index) {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.trim_fmt()
}

pub(crate) fn standings(standings: &Standings) -> String {
    let sheet = Sheet::new(standings);
    let rows = sheet.rows.iter().map(|row| row.iter().map(|cell| sheet.show(cell)).collect());
    let settings = &standings.settings;
    let mut parts = vec![format!("{}, seed {}", settings.summary(), settings.seed)];
    parts.extend(sheet::caveat(standings));
    parts.push(table(&sheet.header, rows, |column| sheet.is_text(column)));
    parts.push(sheet::legend(settings.game()).replace(". ", ".\n"));
    parts.extend(cross_table(standings));
    for failure in &standings.failures {
        let (name, replay) = (one_line(&failure.name), one_line(&failure.replay));
        parts.push(format!("{name} failed:\n{}\nreplay: {replay}", printable(&failure.message)));
    }
    parts.join("\n\n")
}

fn cross_table(standings: &Standings) -> Option<String> {
    let columns = standings.opponents.len();
    if !(1..=MAX_CROSS_COLUMNS).contains(&columns) || standings.rows.is_empty() {
        return None;
    }
    // In a round robin the columns are the rows again, so numbers are enough and keep it narrow.
    let numbered = standings.settings.is_round_robin();
    let label = |(index, name): (usize, &String)| {
        if numbered { format!("({})", index + 1) } else { shorten(name, 20) }
    };
    let header: Vec<_> = ["row against column".to_owned()]
        .into_iter()
        .chain(standings.opponents.iter().enumerate().map(label))
        .collect();
    let rows = standings.rows.iter().enumerate().filter_map(|(index, row)| {
        let Detail::Janken { against, .. } = &row.detail else { return None };
        let name =
            if numbered { format!("({}) {}", index + 1, row.name) } else { row.name.clone() };
        let scores =
            against.iter().map(|score| score.map_or(".".to_owned(), |score| rounded(score, 0)));
        Some([name].into_iter().chain(scores).collect())
    });
    Some(table(&header, rows, |column| column == 0))
}

/// The classic summary of `repeat`.
pub(crate) fn distribution(distribution: &Distribution, bars: bool) -> String {
    let tallest = distribution.counts().iter().copied().max().unwrap_or(1);
    let width = format!("{} ... {tallest}", distribution.max()).len();
    let mut text = "======== distribution ========\n".to_owned();
    for (guesses, &count) in (1..).zip(distribution.counts()) {
        let line = format!("{guesses} ... {count}");
        let bar = "█".repeat((count * BAR_WIDTH).div_ceil(tallest) as usize);
        text += if bars { format!("{line:width$} {bar}") } else { line }.trim_end();
        text += "\n";
    }
    let rule = "=".repeat(30);
    let (games, total, mean) = (distribution.games(), distribution.total(), distribution.mean());
    format!(
        "{text}Distribution list Total = {games}\n{rule}\nTotal Questions = {total}\nTotal Average   = {mean:?}\n{rule}"
    )
}
