//! The ways to misuse a predictor.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum PredictError {
    #[error("{found:?} is not {what}: use one of {choices}")]
    UnknownName { what: &'static str, found: String, choices: String },
    #[error("the {what} must be from {} to {}, not {found}", .allowed.start(), .allowed.end())]
    OutOfRange { what: &'static str, found: i64, allowed: RangeInclusive<usize> },
    #[error("the {what} must be above 0 and at most 1, not {found}")]
    NotAFraction { what: &'static str, found: f64 },
    #[error("a forecast is three finite numbers, none below 0, for rock, paper and scissors")]
    BadForecast,
    #[error(r#"{0:?} is not a cue: write one like "theirs[-4]" or "outcomes[-1]", or "score""#)]
    BadCue(String),
    #[error("there must be a weight from -100 to 100 for each of the {0} predictor(s)")]
    BadWeights(usize),
    #[error("the rate must be from 0 to 1, not {0}")]
    BadRate(f64),
    #[error("predictors nest at most {0} deep")]
    TooDeep(usize),
    #[error("the predictor needs over {0} MB: use fewer blocks or lower orders")]
    TooLarge(usize),
    #[error("the predictor takes {expected} given forecast(s), but got {found}")]
    GivenCount { expected: usize, found: usize },
    #[error(
        "the predictor has learned from rounds that are not in this game: look ahead with a copy"
    )]
    OtherGame,
}

pub(super) fn within(
    what: &'static str,
    found: i64,
    allowed: RangeInclusive<usize>,
) -> Result<usize, PredictError> {
    let valid = usize::try_from(found).ok().filter(|n| allowed.contains(n));
    valid.ok_or(PredictError::OutOfRange { what, found, allowed })
}
