//! The standings as one page that needs no network and runs no script.

use askama::Template;

use super::sheet::{self, Sheet, rounded};
use crate::arena::{Detail, Game, Row, Standings};

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    standings: &'a Standings,
    legend: &'a str,
    caveat: Option<String>,
    header: Vec<TableCell>,
    lines: Vec<Line>,
    heat: HeatMap,
    histograms: Vec<Histogram<'a>>,
    histogram_legend: &'a str,
}

struct TableCell {
    text: String,
    is_text: bool,
}

struct Line {
    cells: Vec<TableCell>,
    /// The interval's low end, mean and high end, in percent of the chart's width.
    whisker: Option<[f64; 3]>,
}

struct HeatMap {
    legend: &'static str,
    columns: Vec<String>,
    rows: Vec<(String, Vec<Option<Shade>>)>,
}

struct Shade {
    text: String,
    is_loss: bool,
    /// From 0 to 1.
    strength: f64,
}

struct Histogram<'a> {
    name: &'a str,
    /// Each bar's count, and its height in percent.
    bars: Vec<(u64, f64)>,
    ends: [String; 2],
}

pub(crate) fn standings(standings: &Standings) -> askama::Result<String> {
    let mut sheet = Sheet::new(standings);
    let game = standings.settings.game();
    // The heat map shows the distribution better than a list of numbers does.
    sheet.header.retain(|&title| title != "distribution");
    let cell = |(column, text): (usize, String)| TableCell { text, is_text: sheet.is_text(column) };
    let lines = sheet.rows.iter().enumerate().map(|(index, row)| Line {
        cells: row
            .iter()
            .take(sheet.header.len())
            .map(|found| sheet.show(found))
            .enumerate()
            .map(cell)
            .collect(),
        whisker: standings.rows.get(index).map(|row| whisker(standings, row)),
    });
    let page = Page {
        standings,
        legend: sheet::legend(game),
        caveat: sheet::caveat(standings),
        header: sheet.header.iter().map(ToString::to_string).enumerate().map(cell).collect(),
        lines: lines.collect(),
        heat: heat_map(standings),
        histograms: standings.rows.iter().map(|row| histogram(standings, row)).collect(),
        histogram_legend: match game {
            Game::HitAndBlow => "How many games took each number of guesses.",
            Game::Janken => {
                "How many matches ended with each score. The middle bar is around a draw."
            }
        },
    };
    page.render()
}

fn whisker(standings: &Standings, row: &Row) -> [f64; 3] {
    let figures = |row: &Row| [row.estimate.low, row.estimate.mean, row.estimate.high];
    let all = || standings.rows.iter().flat_map(figures).filter(|figure| figure.is_finite());
    let (least, most) =
        (all().fold(f64::INFINITY, f64::min), all().fold(f64::NEG_INFINITY, f64::max));
    figures(row).map(|figure| {
        if most > least {
            4.0 + 92.0 * ((figure - least) / (most - least)).clamp(0.0, 1.0)
        } else {
            50.0
        }
    })
}

/// The counts that a row's histogram shows, on the same axis as every other row's.
fn counts(standings: &Standings, row: &Row) -> Vec<u64> {
    let own = |row: &Row| match &row.detail {
        Detail::Guesser { distribution, .. } => distribution.counts().to_vec(),
        Detail::Janken { histogram, .. } => histogram.clone(),
    };
    let mut counts = own(row);
    counts.resize(standings.rows.iter().map(|row| own(row).len()).max().unwrap_or_default(), 0);
    counts
}

fn heat_map(standings: &Standings) -> HeatMap {
    let values = |row: &Row| match &row.detail {
        Detail::Janken { against, .. } => against.clone(),
        Detail::Guesser { .. } => counts(standings, row)
            .iter()
            .map(|&count| (count > 0).then_some(count as f64))
            .collect(),
    };
    let largest = standings
        .rows
        .iter()
        .flat_map(values)
        .flatten()
        .fold(1.0, |largest, value| value.abs().max(largest));
    let shade = |value: f64| Shade {
        text: rounded(value, 0),
        is_loss: value < 0.0,
        strength: (value.abs() / largest).sqrt(),
    };
    let rows: Vec<_> = standings
        .rows
        .iter()
        .map(|row| {
            (
                row.name.clone(),
                values(row).into_iter().map(|value| value.map(shade)).collect::<Vec<_>>(),
            )
        })
        .collect();
    let (legend, columns) = match standings.settings.game() {
        Game::Janken => (
            "The row's mean score against the column: blue wins and orange loses.",
            standings.opponents.clone(),
        ),
        Game::HitAndBlow => {
            let longest = rows.first().map_or(0, |(_, cells)| cells.len());
            (
                "How many secrets each row found with the column's number of guesses.",
                (1..=longest).map(|guesses| guesses.to_string()).collect(),
            )
        }
    };
    HeatMap { legend, columns, rows }
}

fn histogram<'a>(standings: &Standings, row: &'a Row) -> Histogram<'a> {
    let counts = counts(standings, row);
    let tallest = counts.iter().copied().max().unwrap_or_default().max(1) as f64;
    let ends = match standings.settings.game() {
        Game::Janken => [(-standings.span).to_string(), format!("+{}", standings.span)],
        Game::HitAndBlow => ["1".to_owned(), counts.len().to_string()],
    };
    let height =
        |count: u64| if count == 0 { 0.0 } else { (100.0 * count as f64 / tallest).max(2.0) };
    Histogram {
        name: &row.name,
        bars: counts.iter().map(|&count| (count, height(count))).collect(),
        ends,
    }
}
