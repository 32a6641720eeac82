//! Counts of the hands that followed each combination of cues.

use super::context::Round;
use super::counts::Cell;
use super::cue::{Cue, Origin, Past};
use super::forecast::Forecast;

#[derive(Clone)]
pub(super) struct CuedCounts {
    cues: Vec<Cue>,
    origin: Origin,
    decay: f32,
    past: Past,
    cells: Vec<Cell>,
    round: u32,
    /// The cell and the origin for the next hand, once every cue has a value.
    current: Option<(usize, usize)>,
}

impl CuedCounts {
    pub fn bytes(cues: usize) -> usize {
        size_of::<Self>() + 3_usize.pow(cues as u32) * size_of::<Cell>()
    }

    pub fn new(cues: Vec<Cue>, origin: Origin, decay: f32) -> Self {
        let cells = vec![Cell::default(); 3_usize.pow(cues.len() as u32)];
        let past = Past::default();
        let mut counts = Self { cues, origin, decay, past, cells, round: 0, current: None };
        counts.current = counts.locate();
        counts
    }

    pub fn forecast(&self) -> Forecast {
        let votes = self.current.map(|(cell, origin)| self.cells[cell].votes.rotated(origin));
        Forecast::from_counts(votes.unwrap_or_default())
    }

    pub fn learn(&mut self, round: Round) {
        if let Some((cell, origin)) = self.current {
            self.cells[cell].count(round.theirs, origin);
        }
        self.past.push(round);
        self.round = self.round.wrapping_add(1);
        self.current = self.locate();
        if let Some((cell, _)) = self.current {
            self.cells[cell].decay_until(self.round, self.decay);
        }
    }

    #[inline(always)]
    fn locate(&self) -> Option<(usize, usize)> {
        let cell = self.cues.iter().try_fold(0, |cell, &cue| Some(3 * cell + self.past.read(cue)?));
        cell.zip(self.origin.read(&self.past))
    }
}
