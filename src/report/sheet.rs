//! The standings as rows and columns, which the terminal, CSV and HTML all show.

use crate::arena::{Detail, Game, Row, Standings};

pub(super) enum Cell {
    Text(String),
    Count(u64),
    Number(f64),
    Empty,
}

pub(super) struct Sheet {
    pub header: Vec<&'static str>,
    pub rows: Vec<Vec<Cell>>,
    /// How many decimal places people need.
    pub places: usize,
}

impl Sheet {
    pub fn new(standings: &Standings) -> Self {
        let (details, places): (&[_], _) = match standings.settings.game() {
            Game::HitAndBlow => (&["worst case", "fuel a game", "distribution"], 4),
            Game::Janken => (&["won", "drawn", "lost", "worst opponent", "against it"], 1),
        };
        let header = [&["rank", "name", "mean", "95% low", "95% high"], details].concat();
        let mut rows: Vec<_> = standings.rows.iter().map(|row| cells(standings, row)).collect();
        for name in &standings.unranked {
            let mut row = vec![Cell::Empty, Cell::Text(name.clone())];
            row.resize_with(header.len(), || Cell::Empty);
            rows.push(row);
        }
        Self { header, rows, places }
    }

    pub fn is_text(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row[column], Cell::Text(_)))
    }

    /// A cell as people read it.
    pub fn show(&self, cell: &Cell) -> String {
        match cell {
            Cell::Text(text) => text.clone(),
            Cell::Count(count) => count.to_string(),
            Cell::Number(number) => rounded(*number, self.places),
            Cell::Empty => "-".to_owned(),
        }
    }
}

/// Never "-0".
pub(super) fn rounded(number: f64, places: usize) -> String {
    let scale = 10_f64.powi(places as i32);
    format!("{:.places$}", (number * scale).round() / scale + 0.0)
}

fn cells(standings: &Standings, row: &Row) -> Vec<Cell> {
    let number = |number: f64| if number.is_finite() { Cell::Number(number) } else { Cell::Empty };
    let mut cells = vec![Cell::Count(row.rank as u64), Cell::Text(row.name.clone())];
    cells.extend([row.estimate.mean, row.estimate.low, row.estimate.high].map(number));
    match &row.detail {
        Detail::Guesser { distribution, fuel_per_game } => {
            let counts: Vec<_> = distribution.counts().iter().map(u64::to_string).collect();
            cells.extend([
                Cell::Count(distribution.max() as u64),
                Cell::Count(*fuel_per_game),
                Cell::Text(counts.join(" ")),
            ]);
        }
        Detail::Janken { won, drawn, lost, against, .. } => {
            cells.extend([*won, *drawn, *lost].map(Cell::Count));
            let worst = standings.worst_opponent(against);
            cells.extend(worst.map_or([Cell::Empty, Cell::Empty], |(name, score)| {
                [Cell::Text(name.to_owned()), number(score)]
            }));
        }
    }
    cells
}

/// What the figures mean.
pub(super) fn legend(game: Game) -> &'static str {
    match game {
        Game::HitAndBlow => {
            "The mean is guesses a game, so lower is better. Rank is 1 plus the number of entrants that are significantly better."
        }
        Game::Janken => {
            "The mean is wins minus losses a match. Rank is 1 plus the number of entrants that are significantly better."
        }
    }
}

/// Says so if some results are missing.
pub(super) fn caveat(standings: &Standings) -> Option<String> {
    let unit = if standings.settings.game() == Game::Janken {
        "matches for each pairing"
    } else {
        "secrets"
    };
    let (samples, planned) = (standings.samples, standings.settings.samples());
    (!standings.is_complete())
        .then(|| format!("Provisional: these figures cover {samples} of the {planned} {unit}."))
}
