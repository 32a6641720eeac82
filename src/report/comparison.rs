//! A comparison in plain words.

use super::sheet::rounded;
use super::text::table;
use crate::arena::{Comparison, Estimate, Game, Verdict, Weakness};
use crate::text::counted;

pub(crate) fn text(comparison: &Comparison) -> String {
    let Comparison { settings, names, means, .. } = comparison;
    let (unit, places) = units(comparison);
    let rows =
        names.iter().zip(means).map(|(name, &mean)| vec![name.clone(), rounded(mean, places)]);
    let summary =
        settings.summary().replace("round robin", "head to head").replace(" for each pairing", "");
    let parts = [
        format!("{summary}, seed {}", settings.seed),
        table(&["name", unit], rows, |column| column == 0),
        format!("{}\n{}", verdict(comparison), weakness(comparison)),
    ];
    parts.join("\n\n").trim_end().to_owned()
}

fn units(comparison: &Comparison) -> (&'static str, usize) {
    match comparison.settings.game() {
        Game::HitAndBlow => ("guesses a game", 4),
        Game::Janken => ("points a match", 1),
    }
}

fn verdict(comparison: &Comparison) -> String {
    let ([first, second], (unit, places)) = (&comparison.names, units(comparison));
    let Estimate { mean, low, high } = comparison.difference;
    let figure = |number: f64| rounded(number, places);
    let certainty = |low: f64, high: f64| match (comparison.exact, low.is_finite()) {
        (true, _) => "exact".to_owned(),
        (_, true) => format!("95% interval {} to {}", figure(low), figure(high)),
        (_, false) => "one sample gives no interval".to_owned(),
    };
    match comparison.verdict {
        Verdict::Better => format!(
            "{first} is better than {second} by {} {unit} ({}).",
            figure(mean),
            certainty(low, high)
        ),
        Verdict::Worse => format!(
            "{first} is worse than {second} by {} {unit} ({}).",
            figure(-mean),
            certainty(-high, -low)
        ),
        Verdict::Equal => format!("{first} and {second} are exactly equal."),
        Verdict::Undecided => {
            let noun = if comparison.settings.game() == Game::Janken { "matches" } else { "games" };
            let needed = comparison.needed.unwrap_or_default();
            let (leads, gap, interval) = match mean < 0.0 {
                true => ("trails", -mean, certainty(-high, -low)),
                false => ("leads", mean, certainty(low, high)),
            };
            format!(
                "The result is undecided: {first} {leads} {second} by {} {unit} ({interval}).\nIf the difference is real, about {} more {noun} would show it: try --{noun} {needed}.",
                figure(gap),
                needed.saturating_sub(comparison.settings.samples()),
            )
        }
    }
}

fn weakness(comparison: &Comparison) -> String {
    let (first, samples) = (&comparison.names[0], comparison.settings.samples());
    match &comparison.weakness {
        Weakness::Secrets(0, _) => format!("{first} never needs more guesses."),
        Weakness::Secrets(count, worst) => {
            let worst: Vec<_> = worst
                .iter()
                .map(|(secret, [own, other])| format!("{secret} ({own} to {other})"))
                .collect();
            format!(
                "{first} does worse on {count} of {}, most of all on {}.",
                counted(samples, "secret"),
                worst.join(", ")
            )
        }
        Weakness::Opponents(worse) if worse.is_empty() => {
            format!("{first} does at least as well against every opponent.")
        }
        Weakness::Opponents(worse) => {
            let line = |(name, [own, other]): &(String, [f64; 2])| {
                format!("\n  {name}: {} to {}", rounded(*own, 1), rounded(*other, 1))
            };
            format!("{first} does worse against:{}", worse.iter().map(line).collect::<String>())
        }
        Weakness::MatchesLost(lost) => {
            format!("{first} lost {lost} of {}.", counted(samples, "match"))
        }
    }
}
