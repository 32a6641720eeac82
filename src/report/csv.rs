//! The standings for a spreadsheet.

use super::sheet::{Cell, Sheet};
use crate::arena::Standings;
use crate::text::one_line;

pub(crate) fn standings(standings: &Standings) -> csv::Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let sheet = Sheet::new(standings);
    writer.write_record(sheet.header.iter().chain(&["failure", "replay"]))?;
    for row in &sheet.rows {
        let failed = |name: &str| matches!(&row[..2], [Cell::Empty, Cell::Text(unranked)] if unranked == name);
        let failure = standings.failures.iter().find(|failure| failed(&failure.name));
        let texts = failure.map_or(["", ""], |failure| {
            [failure.message.lines().next().unwrap_or_default(), &failure.replay]
        });
        writer.write_record(row.iter().map(field).chain(texts.map(as_text)))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn field(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) => as_text(text),
        Cell::Count(count) => count.to_string(),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => String::new(),
    }
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, one_line(text))
}
