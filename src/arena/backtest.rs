//! Scores a janken strategy against recorded throws, which cannot react to it.

use super::statistics::{ALPHA, critical_t};
use super::{Estimate, Seats};
use crate::janken::records::Record;
use crate::janken::{Player as _, Position};
use crate::strategy::{Fault, Loaded};

/// The results so far: each record's wins minus losses, and its throws.
#[derive(Default)]
pub(crate) struct Backtest(Vec<(i64, usize)>);

impl Backtest {
    /// Plays up to `first` throws of one more record. Where the real opponent's hands are known,
    /// the strategy sees those as its own, since they are what the person was reacting to.
    pub fn play(
        &mut self,
        (name, loaded): (&str, &Loaded),
        seats: &Seats,
        record: &Record,
        first: usize,
    ) -> Result<(), Fault> {
        let mut player = loaded.player(seats.seat_config(0, name));
        let mut position = Position::new(Some(record.person.len() as u64));
        let mut score = 0;
        for (round, &theirs) in record.person.iter().enumerate().take(first) {
            let hand = player.play(&position)?;
            score += i64::from(hand.judge(theirs));
            position.advance(record.opponent.as_ref().map_or(hand, |hands| hands[round]), theirs);
        }
        self.0.push((score, position.mine().len()));
        Ok(())
    }

    pub fn records(&self) -> usize {
        self.0.len()
    }

    pub fn throws(&self) -> usize {
        self.0.iter().map(|&(_, throws)| throws).sum()
    }

    /// Wins minus losses per 100 throws. One person's throws are not independent of each other, so
    /// the interval rests on the spread between records, and is infinite for a single one.
    pub fn estimate(&self) -> Estimate {
        let (records, throws) = (self.records() as f64, self.throws() as f64);
        let rate = self.0.iter().map(|&(score, _)| score).sum::<i64>() as f64 / throws;
        let residuals = self.0.iter().map(|&(score, throws)| score as f64 - rate * throws as f64);
        let squares: f64 = residuals.map(|residual| residual * residual).sum();
        let margin = match self.records() {
            0 | 1 => f64::INFINITY,
            count => {
                let error = (squares * records / (records - 1.0)).sqrt() / throws;
                critical_t(count as u64, ALPHA) * error
            }
        };
        Estimate { mean: 100.0 * rate, low: 100.0 * (rate - margin), high: 100.0 * (rate + margin) }
    }
}
