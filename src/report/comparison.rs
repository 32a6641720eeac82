//! A comparison in plain words.

use super::table::{Cell, rounded};
use super::text::table;
use crate::arena::{
    Comparison, Divergence, Estimate, Figure, Labels, Opposition, Verdict, Weakness,
};
use crate::text::counted;

const SHOWN_POSITIONS: usize = 8;

pub(crate) fn text(comparison: &Comparison) -> String {
    let parts = [
        format!("{}, seed {}", comparison.summary(), comparison.settings.seed),
        means(comparison),
        format!("{}\n{}", verdict(comparison), weakness(comparison)),
    ];
    parts.join("\n\n")
}

/// Each player's mean, and the parts that the format splits it into.
fn means(comparison: &Comparison) -> String {
    let Labels { unit, places, columns, .. } = *comparison.settings.labels();
    let is_part = |&column: &usize| matches!(comparison.figures[0][column], Figure::Number(_));
    let parts: Vec<_> = (0..columns.len()).filter(is_part).collect();
    let mut header = vec!["name", unit];
    header.extend(parts.iter().map(|&column| columns[column].title));
    let row = |player: usize| {
        let mut row =
            vec![comparison.names[player].clone(), rounded(comparison.means[player], places)];
        let figures = parts.iter().map(|&column| &comparison.figures[player][column]);
        row.extend(figures.map(|figure| Cell::from(figure).show(places)));
        row
    };
    table(&header, [0, 1].map(row), |column| column == 0)
}

pub(super) fn verdict(comparison: &Comparison) -> String {
    let [first, second] = &comparison.names;
    let gap = gap(comparison);
    match comparison.verdict {
        Verdict::Better => format!("{first} is better than {second} by {gap}."),
        Verdict::Worse => format!("{first} is worse than {second} by {gap}."),
        Verdict::Equal => format!("{first} and {second} are exactly equal."),
        Verdict::Undecided => {
            let leads = if comparison.difference.mean < 0.0 { "trails" } else { "leads" };
            let advice = how_to_decide(comparison);
            format!("The result is undecided: {first} {leads} {second} by {gap}.\n{advice}")
        }
    }
}

/// The size of the difference, with its interval.
fn gap(comparison: &Comparison) -> String {
    let Labels { gap_unit, places, .. } = *comparison.settings.labels();
    let Estimate { mean, low, high } = comparison.difference;
    let figures = if mean < 0.0 { [-mean, -high, -low] } else { [mean, low, high] };
    let [size, from, to] = figures.map(|figure| rounded(figure, places));
    match (comparison.exact, low.is_finite()) {
        (true, _) => format!("{size} {gap_unit} (exact)"),
        (_, true) => format!("{size} {gap_unit} (95% interval {from} to {to})"),
        (_, false) => format!("{size} {gap_unit} (one sample gives no interval)"),
    }
}

fn how_to_decide(comparison: &Comparison) -> String {
    let (flag, played) = (comparison.settings.labels().samples_flag, comparison.settings.samples());
    let needed = comparison.needed.unwrap_or_default();
    let more = needed.saturating_sub(played);
    format!(
        "If the difference is real, about {more} more {flag} would show it: try --{flag} {needed}."
    )
}

fn weakness(comparison: &Comparison) -> String {
    let (first, settings) = (&comparison.names[0], &comparison.settings);
    let (labels, samples) = (settings.labels(), settings.samples());
    match &comparison.weakness {
        Weakness::Secrets(0, _) => format!("{first} never needs more guesses."),
        Weakness::Secrets(count, _) if settings.opposition() == Opposition::Defender => {
            format!("{first} does worse in {count} of {}.", counted(samples, "game"))
        }
        Weakness::Secrets(count, worst) => {
            let palette = settings.palette();
            let worst: Vec<_> = (worst.iter())
                .map(|(secret, [own, other])| {
                    format!("{} ({own} to {other})", palette.code(*secret))
                })
                .collect();
            let (secrets, worst) = (counted(samples, "secret"), worst.join(", "));
            format!("{first} does worse on {count} of {secrets}, most of all on {worst}.")
        }
        Weakness::Positions(found) => positions(comparison, found),
        Weakness::Opponents(harder) if harder.is_empty() => {
            format!("{first} does at least as well against every opponent.")
        }
        Weakness::Opponents(harder) => {
            let line = |(name, means): &(String, [f64; 2])| {
                let [own, other] = means.map(|mean| rounded(mean, labels.places));
                format!("\n  {name}: {own} to {other}")
            };
            format!("{first} does worse against:{}", harder.iter().map(line).collect::<String>())
        }
        Weakness::MatchesLost(lost) => {
            format!("{first} lost {lost} of {}.", counted(samples, "match"))
        }
    }
}

fn positions(comparison: &Comparison, found: &[Divergence]) -> String {
    if found.is_empty() {
        return "They make the same guess in every position.".to_owned();
    }
    let ([first, second], palette) = (&comparison.names, comparison.settings.palette());
    let row = |divergence: &Divergence| {
        let turns = divergence.history.iter().map(|(guess, score)| {
            format!("{}={},{}", palette.code(*guess), score.hit(), score.blow())
        });
        let history = turns.reduce(|earlier, turn| format!("{earlier} {turn}"));
        let [own, other] = divergence.guesses.map(|guess| palette.code(guess));
        let after = history.unwrap_or_else(|| "the start".to_owned());
        vec![
            after,
            divergence.candidates.to_string(),
            own,
            other,
            format!("{:+}", divergence.cost()),
        ]
    };
    // The largest gains matter as much as the largest costs.
    let mut shown: Vec<_> = found.iter().collect();
    shown.sort_by_key(|divergence| -divergence.cost().abs());
    shown.truncate(SHOWN_POSITIONS);
    shown.sort_by_key(|divergence| -divergence.cost());
    let which = if found.len() > shown.len() { "; these matter most" } else { "" };
    format!(
        "They first differ in {}{which}.\n\n{}\n\nThe cost is the guesses that {first} takes beyond {second}, over all the candidates there.",
        counted(found.len(), "position"),
        table(
            &["after", "candidates", first, second, "cost"],
            shown.into_iter().map(row),
            |column| column == 0
        )
    )
}
