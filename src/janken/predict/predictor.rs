//! A recipe that follows a match.

use super::context::Round;
use super::network::Network;
use super::{PredictError, Recipe, Votes};
use crate::janken::Position;

/// A recipe, and what it has learned so far. A clone learns on its own.
#[derive(Clone)]
pub(crate) struct Predictor {
    recipe: Recipe,
    /// Most predictors are only parts of another, so this waits for the first forecast.
    progress: Option<Box<Progress>>,
}

#[derive(Clone)]
struct Progress {
    network: Network,
    rounds_learned: usize,
    last_round: Option<Round>,
    /// Whether the round after those has been forecast.
    has_forecast: bool,
}

impl From<Recipe> for Predictor {
    fn from(recipe: Recipe) -> Self {
        Self { recipe, progress: None }
    }
}

impl Predictor {
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Roughly how long a forecast of this position would take, so that it can be paid for first.
    pub fn nanoseconds(&mut self, position: &Position) -> Result<u64, PredictError> {
        let progress = self.progress()?;
        let rounds = position.round().saturating_sub(progress.rounds_learned as u64).max(1);
        Ok(rounds.saturating_mul(progress.network.nanoseconds))
    }

    /// Learns from the rounds that it has not seen, and forecasts the opponent's next hand.
    pub fn forecast(
        &mut self,
        position: &Position,
        given: &[Votes],
    ) -> Result<Votes, PredictError> {
        let progress = self.progress()?;
        let expected = progress.network.given_count;
        if given.len() != expected {
            return Err(PredictError::GivenCount { expected, found: given.len() });
        }
        progress.catch_up(position)?;
        progress.has_forecast = true;
        Ok(progress.network.forecast(given))
    }

    fn progress(&mut self) -> Result<&mut Progress, PredictError> {
        match &mut self.progress {
            Some(progress) => Ok(progress),
            unstarted => Ok(unstarted.insert(Box::new(Progress {
                network: Network::new(&self.recipe)?,
                rounds_learned: 0,
                last_round: None,
                has_forecast: false,
            }))),
        }
    }
}

impl Progress {
    fn catch_up(&mut self, position: &Position) -> Result<(), PredictError> {
        let round_at = |index| {
            Some(Round { mine: position.mine().get(index)?, theirs: position.theirs().get(index)? })
        };
        if self.rounds_learned.checked_sub(1).and_then(round_at) != self.last_round {
            return Err(PredictError::OtherGame);
        }
        while let Some(round) = round_at(self.rounds_learned) {
            if !self.has_forecast {
                self.network.forecast(&[]);
            }
            self.network.learn(round);
            self.rounds_learned += 1;
            self.last_round = Some(round);
            self.has_forecast = false;
        }
        Ok(())
    }
}
