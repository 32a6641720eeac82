//! Reads the values that a tuner may give to a parameter: `ORDER=1..6`, `N=0..20..5` or `MODE=a,b,c`.

use unicode_normalization::UnicodeNormalization;

use super::values::{Values, float_text, rounded};
use crate::messages::{Message, message};
use crate::script::{Diagnostic, unknown_parameter};
use crate::strategy::split_at_outer_commas;

/// Whole numbers up to this size are exact as floats, which is how the optimiser sees them.
const MAX_BOUND: f64 = 1e15;
const MAX_LISTED: usize = 1000;
const MAX_STEPS: f64 = 10_000.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ParameterRange {
    pub name: String,
    pub values: Values,
    /// The constant's value in the script, which tells its type.
    pub default: String,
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
                return Err(Diagnostic::new(message!("arena-range-twice", name = range.name)));
            }
            ranges.push(range);
        }
        if ranges.is_empty() {
            return Err(with_syntax(message!("arena-no-range")));
        }
        Ok(ranges)
    }

    fn parse(text: &str, defaults: &[(String, String)]) -> Result<Self, Diagnostic> {
        let malformed = || with_syntax(message!("arena-not-a-range", text));
        let (name, values) = text.split_once(['=', '＝']).ok_or_else(malformed)?;
        let name = name.trim();
        let Some((_, default)) = defaults.iter().find(|(known, _)| known == name) else {
            let known: Vec<_> = defaults.iter().map(|(known, _)| known.clone()).collect();
            return Err(unknown_parameter(name, &known));
        };
        let values = match numbers(values).as_deref() {
            Some(&[low, high]) => between(name, low, high, default)?,
            Some(&[first, last, step]) => steps(name, [first, last, step], default)?,
            _ => {
                let typed = |value: &str| with_floats(value.trim(), default);
                let listed = distinct(split_at_outer_commas(values).map(typed));
                if listed.len() < 2 || listed.iter().any(String::is_empty) {
                    return Err(malformed());
                }
                if listed.len() > MAX_LISTED {
                    return Err(message!("arena-list-too-long", name, most = MAX_LISTED).into());
                }
                Values::Listed(listed)
            }
        };
        Ok(Self { name: name.to_owned(), values, default: default.to_owned() })
    }

    /// One of its values as a script writes it. A command line may leave out the quotes of a text.
    pub fn as_rhai(&self, value: &str) -> String {
        let is_word = value.starts_with(char::is_alphabetic) && value.parse::<bool>().is_err();
        let quote = match self.default.chars().next() {
            Some(quote @ ('"' | '\'')) => quote,
            // A constant that is `()` takes a value of any type.
            Some('(') if is_word => '"',
            _ => return value.to_owned(),
        };
        if value.len() > 1 && value.starts_with(quote) && value.ends_with(quote) {
            return value.to_owned();
        }
        let escaped = value.replace('\\', r"\\").replace(quote, &format!("\\{quote}"));
        format!("{quote}{escaped}{quote}")
    }
}

fn with_syntax(title: Message) -> Diagnostic {
    Diagnostic::new(title).help(message!("arena-range-help"))
}

/// The numbers of `1..6`, `1..=6` or `0..20..5`.
fn numbers(text: &str) -> Option<Vec<f64>> {
    let text = text.nfkc().collect::<String>().replacen("..=", "..", 1);
    // `1...6` could also be read as 1 to .6.
    let parts = (!text.contains("...")).then(|| text.split(".."))?;
    parts.map(|part| part.trim().parse().ok()).collect()
}

fn is_float(text: &str) -> bool {
    text.parse::<f64>().is_ok() && text.parse::<i64>().is_err()
}

/// Writes `1` as `1.0` where the script is given a float: for a float, and in an array of floats.
fn with_floats(value: &str, default: &str) -> String {
    fn items(array: &str) -> Option<impl Iterator<Item = &str>> {
        Some(split_at_outer_commas(array.strip_prefix('[')?.strip_suffix(']')?).map(str::trim))
    }
    let float = |text: &str| text.parse().map_or(text.to_owned(), float_text);
    // A long default is cut short with `... 5 more`.
    let is_float_array = items(default)
        .is_some_and(|mut items| items.all(|item| is_float(item) || item.starts_with("...")));
    match items(value) {
        Some(items) if is_float_array => {
            format!("[{}]", items.map(float).collect::<Vec<_>>().join(","))
        }
        _ if is_float(default) => float(value),
        _ => value.to_owned(),
    }
}

/// As in a sweep, it starts at `first`, may fall, and never passes `last`.
fn steps(name: &str, [first, last, step]: [f64; 3], default: &str) -> Result<Values, Diagnostic> {
    let is_whole =
        matches!(between(name, first.min(last), first.max(last), default)?, Values::Integers(..));
    // The margin keeps 0.3 in `0..0.3..0.1`, where the quotient is a little under 3.
    let count = ((last - first).abs() / step + 1e-9).floor();
    if count.is_nan() || count < 1.0 || step == 0.0 {
        return Err(Diagnostic::new(message!("arena-step-size", name)));
    }
    if count >= MAX_STEPS {
        let most = MAX_STEPS;
        return Err(Diagnostic::with_help(message!("arena-too-many-steps", name, most)));
    }
    if is_whole && step.fract() != 0.0 {
        let note = message!("arena-default-is", default);
        return Err(Diagnostic::new(message!("arena-step-not-whole", name)).note(note));
    }
    let places =
        |number: f64| number.to_string().split_once('.').map_or(0, |(_, after)| after.len());
    let value = |index: u32| {
        let exact = first + f64::from(index) * step.copysign(last - first);
        match is_whole {
            true => (exact as i64).to_string(),
            false => float_text(rounded(exact, places(first).max(places(step)))),
        }
    };
    Ok(Values::Steps((0..=count as u32).map(value).collect()))
}

fn between(name: &str, low: f64, high: f64, default: &str) -> Result<Values, Diagnostic> {
    if !(low.abs() <= MAX_BOUND && high.abs() <= MAX_BOUND) {
        return Err(message!("arena-range-bounds", name, most = format!("{MAX_BOUND:e}")).into());
    }
    if low >= high {
        return Err(Diagnostic::with_help(message!("arena-range-empty", name)));
    }
    let note = message!("arena-default-is", default);
    if default.parse::<i64>().is_ok() {
        if low.fract() != 0.0 || high.fract() != 0.0 {
            let help = message!("arena-range-not-whole-help", name, default);
            let title = message!("arena-range-not-whole", name);
            return Err(Diagnostic::new(title).note(note).help(help));
        }
        Ok(Values::Integers(low as i64, high as i64))
    } else if default.parse::<f64>().is_ok() {
        Ok(Values::Floats(low, high))
    } else {
        Err(Diagnostic::with_help(message!("arena-range-not-numbers", name)).note(note))
    }
}

fn distinct(values: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    values.filter(|value| seen.insert(value.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Values, String> {
        let defaults = [("N", "3"), ("X", "0.5"), ("W", "[1, 2]")]
            .map(|(name, value)| (name.to_owned(), value.to_owned()));
        ParameterRange::parse(text, &defaults)
            .map(|range| range.values)
            .map_err(|e| e.title.to_string())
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
            ("X=1,1.0", "not a range"),
            ("N=0..20..0", "must be above 0"),
            ("N=0..20..-5", "must be above 0"),
            ("N=0..20..21", "no longer than its range"),
            ("N=0..20..2.5", "whole number"),
            ("X=0..1..1e-9", "more than 10000 values"),
            ("N=0..20..5..1", "not a range"),
            ("M=1..2", "no parameter `M`"),
        ] {
            assert!(parse(text).unwrap_err().contains(reason), "{text}");
        }
    }

    #[test]
    fn steps_are_as_in_a_sweep_and_may_be_floats() {
        for (text, values) in [
            ("N=0..20..5", "0 5 10 15 20"),
            ("N=9..0..4", "9 5 1"),
            ("X=0..0.3..0.1", "0.0 0.1 0.2 0.3"),
            ("X=-2..2..2", "-2.0 0.0 2.0"),
        ] {
            assert_eq!(parse(text), Ok(Values::Steps(values.split(' ').map(Into::into).collect())));
        }
    }
}
