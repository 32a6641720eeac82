//! The values that a tuner may give to a parameter: `ORDER=1..6`, `DECAY=0.5..1` or `MODE=a,b,c`.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::script::Diagnostic;
use crate::strategy::split_at_outer_commas;

/// Whole numbers up to this size are exact as floats, which is how the optimiser sees them.
const MAX_BOUND: f64 = 1e15;
const MAX_LISTED: usize = 1000;
/// A range of floats is cut into at least this many steps, so that settings stay short to read.
const MIN_FLOAT_STEPS: f64 = 1000.0;
const HOW_TO_WRITE: &str = "write NAME=LOW..HIGH or NAME=a,b,c, as in ORDER=1..6 DECAY=0.5..1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ParameterRange {
    pub name: String,
    pub values: Values,
}

/// Both ends of a range are included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Values {
    Integers(i64, i64),
    Floats(f64, f64),
    Listed(Vec<String>),
}

impl ParameterRange {
    /// `defaults` has each of the script's constants with its value, which tells its type.
    pub fn parse_all(
        written: &[String],
        defaults: &[(String, String)],
    ) -> Result<Vec<Self>, Diagnostic> {
        let mut ranges: Vec<Self> = Vec::new();
        for text in written {
            let range = Self::parse(text, defaults)?;
            if ranges.iter().any(|earlier| earlier.name == range.name) {
                return Err(Diagnostic::new(format!("`{}` is given twice", range.name)));
            }
            ranges.push(range);
        }
        if ranges.is_empty() {
            return Err(Diagnostic::new("no parameter is named").help(HOW_TO_WRITE));
        }
        Ok(ranges)
    }

    fn parse(text: &str, defaults: &[(String, String)]) -> Result<Self, Diagnostic> {
        let malformed = || Diagnostic::new(format!("`{text}` is not a range")).help(HOW_TO_WRITE);
        let (name, values) = text.split_once(['=', '＝']).ok_or_else(malformed)?;
        let name = name.trim();
        let default = default_of(name, defaults)?;
        let values = match bounds(values) {
            Some((low, high)) => between(name, low, high, default)?,
            None => {
                let listed = distinct(split_at_outer_commas(values).map(str::trim));
                if listed.len() < 2 || listed.iter().any(String::is_empty) {
                    return Err(malformed());
                }
                if listed.len() > MAX_LISTED {
                    let title = format!("the list for `{name}` may have {MAX_LISTED} values");
                    return Err(Diagnostic::new(title));
                }
                Values::Listed(listed)
            }
        };
        Ok(Self { name: name.to_owned(), values })
    }
}

fn default_of<'a>(name: &str, defaults: &'a [(String, String)]) -> Result<&'a str, Diagnostic> {
    let names = || defaults.iter().map(|(name, _)| name.as_str());
    let found = defaults.iter().find(|(known, _)| known == name);
    found.map(|(_, value)| value.as_str()).ok_or_else(|| {
        let note = match defaults {
            [] => "it has no top-level constants".to_owned(),
            _ => format!("its parameters are {}", names().collect::<Vec<_>>().join(", ")),
        };
        Diagnostic::new(format!("the strategy has no parameter `{name}`"))
            .note(note)
            .suggest(name, names())
    })
}

/// The two numbers of `1..6` or `1..=6`.
fn bounds(text: &str) -> Option<(f64, f64)> {
    let text: String = text.nfkc().collect();
    let (low, high) = text.split_once("..")?;
    let high = high.strip_prefix('=').unwrap_or(high);
    // `1...6` could also be read as 1 to .6.
    let high = Some(high).filter(|high| !high.starts_with('.'))?;
    low.trim().parse().ok().zip(high.trim().parse().ok())
}

fn between(name: &str, low: f64, high: f64, default: &str) -> Result<Values, Diagnostic> {
    let refuse = |problem: &str| Diagnostic::new(format!("the range of `{name}` {problem}"));
    if !(low.abs() <= MAX_BOUND && high.abs() <= MAX_BOUND) {
        return Err(refuse(&format!("must lie between -{MAX_BOUND:e} and {MAX_BOUND:e}")));
    }
    if low >= high {
        return Err(refuse("is empty").help("write the lower end first, and a higher one after"));
    }
    let note = format!("its default is {default}");
    if default.parse::<i64>().is_ok() {
        if low.fract() != 0.0 || high.fract() != 0.0 {
            let help = format!("to tune it as a float, write `const {name} = {default}.0;`");
            return Err(refuse("must have whole numbers as its ends").note(note).help(help));
        }
        Ok(Values::Integers(low as i64, high as i64))
    } else if default.parse::<f64>().is_ok() {
        Ok(Values::Floats(low, high))
    } else {
        Err(refuse("is of numbers, and the parameter is not")
            .note(note)
            .help(format!("list its values, as in {name}=a,b,c")))
    }
}

fn distinct<'a>(values: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    values.filter(|&value| seen.insert(value)).map(str::to_owned).collect()
}

impl Values {
    /// How many there are, unless they are floats.
    pub fn count(&self) -> Option<u64> {
        match self {
            Self::Integers(low, high) => Some(high.abs_diff(*low) + 1),
            Self::Floats(..) => None,
            Self::Listed(values) => Some(values.len() as u64),
        }
    }

    /// The value that lies `share` of the way from the first to the last, as a script is given it.
    pub fn at(&self, share: f64) -> String {
        let index = |count: u64| ((share * count as f64) as u64).min(count - 1);
        match *self {
            Self::Integers(low, high) => (low + index(high.abs_diff(low) + 1) as i64).to_string(),
            Self::Listed(ref values) => values[index(values.len() as u64) as usize].clone(),
            Self::Floats(low, high) => {
                let exact = low + share * (high - low);
                let places = (MIN_FLOAT_STEPS / (high - low)).log10().ceil().clamp(1.0, 300.0);
                let rounded = format!("{exact:.*}", places as usize).parse().unwrap_or(exact);
                format!("{:?}", rounded.clamp(low, high) + 0.0)
            }
        }
    }

    /// Where a value lies, from 0 to 1. It undoes [`Self::at`].
    pub fn share_of(&self, value: &str) -> Option<f64> {
        let number = value.parse::<f64>().ok();
        let share = match self {
            Self::Floats(low, high) => (number? - low) / (high - low),
            Self::Integers(low, high) => (number? - *low as f64 + 0.5) / (high - low + 1) as f64,
            Self::Listed(values) => {
                (values.iter().position(|known| known == value)? as f64 + 0.5) / values.len() as f64
            }
        };
        Some(share).filter(|share| (0.0..=1.0).contains(share))
    }

    /// Up to `most` values, evenly spread from the first to the last.
    pub fn spread(&self, most: usize) -> Vec<String> {
        let steps = self.count().map_or(most, |count| most.min(count as usize));
        (0..steps).map(|step| self.at(step as f64 / (steps - 1) as f64)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Values, String> {
        let defaults = [("N", "3"), ("X", "0.5"), ("W", "[1, 2]")]
            .map(|(name, value)| (name.to_owned(), value.to_owned()));
        ParameterRange::parse(text, &defaults).map(|range| range.values).map_err(|e| e.title)
    }

    #[test]
    fn the_default_decides_between_integers_and_floats() {
        assert_eq!(parse("N=-1..6"), Ok(Values::Integers(-1, 6)));
        assert_eq!(parse("N＝１．．６"), Ok(Values::Integers(1, 6)));
        assert_eq!(parse("X=0..=1"), Ok(Values::Floats(0.0, 1.0)));
        assert_eq!(
            parse("W=[1,2], [2,1]"),
            Ok(Values::Listed(vec!["[1,2]".into(), "[2,1]".into()]))
        );
    }

    #[test]
    fn a_range_with_nothing_to_choose_from_is_refused_with_its_reason() {
        for (text, reason) in [
            ("N=6..1", "is empty"),
            ("X=1..1", "is empty"),
            ("N=0.5..2", "whole numbers"),
            ("X=0..inf", "must lie between"),
            ("X=NaN..1", "must lie between"),
            ("W=1..3", "the parameter is not"),
            ("N=", "not a range"),
            ("N=1...6", "not a range"),
            ("N=2,2", "not a range"),
            ("M=1..2", "no parameter `M`"),
        ] {
            assert!(parse(text).unwrap_err().contains(reason), "{text}");
        }
    }

    #[test]
    fn a_spread_reaches_both_ends_and_repeats_nothing() {
        assert_eq!(Values::Integers(1, 3).spread(5), ["1", "2", "3"]);
        assert_eq!(Values::Integers(0, 100).spread(3), ["0", "50", "100"]);
        assert_eq!(Values::Floats(0.1, 0.7).spread(3), ["0.1", "0.4", "0.7"]);
    }
}
