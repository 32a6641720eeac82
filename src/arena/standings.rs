//! What a ledger's results say about each entrant.

use super::ledger::Pairing;
use super::statistics::{ALPHA, Moments, critical_t};
use super::{Distribution, Estimate, Failure, Game, Ledger, Settings};

const BINS: i64 = 21;

pub(crate) struct Standings {
    pub settings: Settings,
    /// Fewer than the settings ask for if the results are incomplete.
    pub samples: u64,
    /// Best first.
    pub rows: Vec<Row>,
    /// Entrants that failed or had nobody left to play.
    pub unranked: Vec<String>,
    /// The columns of the cross-table.
    pub opponents: Vec<String>,
    /// The largest margin in any janken match. Histograms span this much on each side of 0.
    pub span: i64,
    pub failures: Vec<Failure>,
    pub notes: Vec<String>,
}

pub(crate) struct Row {
    pub name: String,
    pub rank: usize,
    pub estimate: Estimate,
    pub detail: Detail,
}

pub(crate) enum Detail {
    Guesser {
        distribution: Distribution,
        fuel_per_game: u64,
    },
    /// `against` holds the mean score for each column of the cross-table.
    Janken {
        won: u64,
        drawn: u64,
        lost: u64,
        against: Vec<Option<f64>>,
        histogram: Vec<u64>,
    },
}

/// The part of a ledger that counts: the pairings without a failed contestant, at the indexes
/// where all of them have a result.
pub(super) struct Field<'a> {
    ledger: &'a Ledger,
    pairings: Vec<(usize, &'a Pairing)>,
    pub samples: u64,
}

/// One pairing, as one of its contestants sees it.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    number: usize,
    pairing: &'a Pairing,
    sign: i64,
    pub opponent: usize,
}

impl<'a> Field<'a> {
    pub fn new(ledger: &'a Ledger) -> Self {
        let verdicts = ledger.verdicts();
        let is_live = |(_, pairing): &(usize, &Pairing)| {
            pairing.players.iter().all(|&player| verdicts[player].is_none())
        };
        let mut field = Self {
            ledger,
            pairings: ledger.pairings.iter().enumerate().filter(is_live).collect(),
            samples: 0,
        };
        field.samples = field.indexes().count() as u64;
        field
    }

    pub fn indexes(&self) -> impl Iterator<Item = u64> {
        let is_complete = |&index: &u64| {
            self.pairings.iter().all(|&(pairing, _)| {
                self.ledger.score(self.ledger.number(pairing, index)).is_some()
            })
        };
        (0..self.ledger.settings.samples()).filter(is_complete)
    }

    pub fn sides(&self, player: usize) -> Vec<Side<'a>> {
        let side = |&(number, pairing): &(usize, &'a Pairing)| {
            let seat = pairing.players.iter().position(|&found| found == player)?;
            Some(Side {
                number,
                pairing,
                sign: 1 - 2 * seat as i64,
                opponent: pairing.players[1 - seat],
            })
        };
        self.pairings.iter().filter_map(side).collect()
    }

    pub fn score(&self, side: &Side, index: u64) -> i64 {
        side.sign
            * i64::from(
                self.ledger.score(self.ledger.number(side.number, index)).unwrap_or_default(),
            )
    }

    /// One sample: a secret, or a match index summed over the opponents.
    pub fn sample(&self, sides: &[Side], index: u64) -> i64 {
        sides.iter().map(|side| self.score(side, index)).sum()
    }

    /// Whether playing more could not change this contestant's mean.
    pub fn is_exact(&self, sides: &[Side]) -> bool {
        let settings = &self.ledger.settings;
        settings.is_exhaustive()
            && self.samples == settings.samples()
            && sides.iter().all(|side| !side.pairing.by_chance)
    }

    /// 1 where more is better, -1 where fewer is.
    pub fn direction(&self) -> f64 {
        if self.ledger.settings.game() == Game::Janken { 1.0 } else { -1.0 }
    }

    fn detail(&self, sides: &[Side], columns: &[usize], span: i64) -> Detail {
        if self.ledger.settings.game() == Game::HitAndBlow {
            let mut distribution = Distribution::default();
            self.indexes().for_each(|index| distribution.add(self.sample(sides, index) as usize));
            let fuel_per_game =
                sides.iter().map(|side| side.pairing.fuel / side.pairing.played.max(1)).sum();
            return Detail::Guesser { distribution, fuel_per_game };
        }
        let (mut outcomes, mut histogram, mut totals) =
            ([0; 3], vec![0; BINS as usize], vec![0; sides.len()]);
        for index in self.indexes() {
            for (side, total) in sides.iter().zip(&mut totals) {
                let score = self.score(side, index);
                *total += score;
                outcomes[(1 - score.signum()) as usize] += 1;
                histogram[((2 * (score + span) + 1) * BINS / (4 * span + 2)) as usize] += 1;
            }
        }
        let mean_against = |&column: &usize| {
            sides
                .iter()
                .position(|side| side.opponent == column)
                .map(|side| totals[side] as f64 / self.samples as f64)
        };
        let [won, drawn, lost] = outcomes;
        Detail::Janken {
            won,
            drawn,
            lost,
            against: columns.iter().map(mean_against).collect(),
            histogram,
        }
    }
}

impl Standings {
    pub fn new(ledger: &Ledger) -> Self {
        let field = Field::new(ledger);
        let contestants = &ledger.roster.contestants;
        let entrants = (0..contestants.len()).filter(|&player| !contestants[player].opponent);
        let (mut ranked, unranked): (Vec<_>, Vec<_>) = entrants
            .map(|player| (player, field.sides(player)))
            .partition(|(_, sides)| field.samples > 0 && !sides.is_empty());
        let total =
            |sides: &[Side]| field.indexes().map(|index| field.sample(sides, index)).sum::<i64>();
        ranked.sort_by_cached_key(|(_, sides)| -total(sides) * field.direction() as i64);

        let everyone: Vec<_> = ranked.iter().map(|(_, sides)| sides.as_slice()).collect();
        let mut placed: Vec<_> = ranked.iter().zip(place(&field, &everyone)).collect();
        placed.sort_by_key(|(_, (rank, _))| *rank);
        let columns: Vec<_> = match ledger.settings.is_round_robin() {
            true => placed.iter().map(|((player, _), _)| *player).collect(),
            false => (0..contestants.len())
                .filter(|&player| contestants[player].opponent && !field.sides(player).is_empty())
                .collect(),
        };
        let margins = |index| {
            everyone.iter().copied().flatten().map(|side| field.score(side, index).abs()).max()
        };
        let span = field.indexes().filter_map(margins).max().unwrap_or_default();
        let name = |player: usize| crate::text::one_line(&contestants[player].name);
        let row = |((player, sides), (rank, estimate)): (&(usize, Vec<Side>), _)| Row {
            name: name(*player),
            rank,
            estimate,
            detail: field.detail(sides, &columns, span),
        };
        Self {
            settings: ledger.settings.clone(),
            samples: field.samples,
            rows: placed.into_iter().map(row).collect(),
            unranked: unranked.iter().map(|(player, _)| name(*player)).collect(),
            opponents: columns.iter().copied().map(name).collect(),
            span,
            failures: ledger.verdicts().into_iter().flatten().cloned().collect(),
            notes: ledger.roster.notes.clone(),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.samples == self.settings.samples()
    }

    /// The opponent that a row did worst against, and its mean score there.
    pub fn worst_opponent(&self, against: &[Option<f64>]) -> Option<(&str, f64)> {
        let scores = self
            .opponents
            .iter()
            .zip(against)
            .filter_map(|(name, score)| Some((name.as_str(), (*score)?)));
        scores.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// Each entrant's rank and mean. They come in order of their means, best first.
fn place(field: &Field, entrants: &[&[Side]]) -> Vec<(usize, Estimate)> {
    let count = entrants.len();
    let mut own = vec![Moments::default(); count];
    let mut leads: Vec<Vec<Moments>> =
        (0..count).map(|better| vec![Moments::default(); better]).collect();
    let mut samples = vec![0; count];
    for index in field.indexes() {
        for (entrant, sides) in entrants.iter().enumerate() {
            samples[entrant] = field.sample(sides, index);
            own[entrant].add(samples[entrant]);
            leads[entrant]
                .iter_mut()
                .zip(&samples)
                .for_each(|(lead, better)| lead.add(better - samples[entrant]));
        }
    }
    // Bonferroni: the chance of any false lead among all the pairs is at most ALPHA.
    let pairs = (count * count.saturating_sub(1) / 2).max(1);
    let (plain_t, corrected_t) =
        (critical_t(field.samples, ALPHA), critical_t(field.samples, ALPHA / pairs as f64));
    let exact: Vec<_> = entrants.iter().map(|sides| field.is_exact(sides)).collect();
    let placing = |entrant: usize| {
        let is_real = |(better, lead): &(usize, &Moments)| {
            let t = if exact[entrant] && exact[*better] { 0.0 } else { corrected_t };
            lead.estimate(t, field.direction()).low > 0.0
        };
        let rank = 1 + leads[entrant].iter().enumerate().filter(is_real).count();
        (
            rank,
            own[entrant].estimate(
                if exact[entrant] { 0.0 } else { plain_t },
                entrants[entrant].len() as f64,
            ),
        )
    };
    (0..count).map(placing).collect()
}
