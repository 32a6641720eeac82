//! After a game: each of a person's guesses beside the best one.

use super::hint::best_candidate;
use crate::hit_and_blow::{Code, Criterion, Position};

pub(crate) struct ReviewedGuess {
    /// The candidates before it.
    pub before: usize,
    /// In a duel, the candidates that the rival had then.
    pub rival_left: Option<usize>,
    pub played: GuessFigures,
    /// The guess that leaves the fewest candidates on average. If the rival was about to win, the
    /// best of those that could have won first.
    pub best: GuessFigures,
    /// Whether the rival was about to win, and the guess could not.
    pub missed_last_chance: bool,
}

pub(crate) struct GuessFigures {
    pub guess: Code,
    /// The candidates that it leaves with the real secret, or `None` if it is the secret.
    pub left: Option<usize>,
    /// The candidates that it leaves on average.
    pub expected_size: f64,
}

/// What the rival knew when a guess was made in a duel.
#[derive(Clone, Copy)]
pub(super) struct Pressure {
    pub rival_left: usize,
    /// Whether the rival was to guess next, with no second guess or defence item before that.
    pub rival_is_next: bool,
}

impl ReviewedGuess {
    pub(super) fn new(
        position: &Position,
        played: Code,
        secret: Code,
        pressure: Option<Pressure>,
    ) -> Self {
        let candidates = position.candidates();
        let is_last_chance =
            pressure.is_some_and(|pressure| pressure.rival_left == 1 && pressure.rival_is_next);
        let missed_last_chance = is_last_chance && !candidates.contains(played);
        let best = if is_last_chance {
            best_candidate(position)
        } else {
            position.candidates().best_guesses(Criterion::ExpectedSize, 1, None).pop()
        };
        let merit = |guess: Code| (candidates.expected_size(guess), !candidates.contains(guess));
        let best = best.filter(|&best| missed_last_chance || merit(best) < merit(played));
        let figures = |guess: Code| GuessFigures {
            guess,
            left: (guess != secret).then(|| candidates.narrow(guess, guess.score(secret)).len()),
            expected_size: candidates.expected_size(guess),
        };
        Self {
            before: candidates.len(),
            rival_left: pressure.map(|pressure| pressure.rival_left),
            played: figures(played),
            best: figures(best.unwrap_or(played)),
            missed_last_chance,
        }
    }
}
