//! What the host can tell a person about a Hit & Blow position.

use crate::hit_and_blow::{Code, Criterion, Position};
use crate::report::text::table;
use crate::text::counted;

const MAX_LISTED: usize = 360;
const LINE_WIDTH: usize = 76;
const HINTS: usize = 5;

pub(super) fn list(position: &Position) -> String {
    let candidates = position.candidates();
    let codes: Vec<_> = candidates.iter().take(MAX_LISTED).map(|code| code.to_string()).collect();
    let mut lines = vec![counted(candidates.len(), "candidate")];
    lines.extend(
        codes.chunks(LINE_WIDTH / (position.rules().length() + 1)).map(|row| row.join(" ")),
    );
    lines.extend(
        (candidates.len() > MAX_LISTED)
            .then(|| format!("and {} more", candidates.len() - MAX_LISTED)),
    );
    lines.join("\n")
}

pub(super) fn hint(position: &Position) -> String {
    let candidates = position.candidates();
    let best = |n, pool| position.best_guesses(Criterion::ExpectedSize, n, pool);
    let mut guesses = best(HINTS.min(candidates.len()), None);
    // Whoever is behind in a duel needs a guess that can win now.
    if !guesses.iter().any(|&guess| candidates.contains(guess)) {
        guesses.extend(best(1, Some(candidates)));
    }
    if guesses.is_empty() {
        return "No candidate is left.".to_owned();
    }
    let row = |guess: Code| {
        let chance = if candidates.contains(guess) {
            format!("1 in {}", candidates.len())
        } else {
            "none".to_owned()
        };
        vec![
            guess.to_string(),
            candidates.worst_case(guess).to_string(),
            format!("{:.2}", candidates.expected_size(guess)),
            chance,
        ]
    };
    table(
        &["guess", "worst case", "expected size", "chance to win now"],
        guesses.into_iter().map(row),
        |column| column == 0,
    )
}

/// Sets each guess of a finished game beside the one that leaves fewest candidates on average.
pub(super) fn review(game: &Position, secret: Code) -> String {
    let mut rows = Vec::new();
    for (number, (position, played)) in (1..).zip(game.past()) {
        let candidates = position.candidates();
        let figures = |guess: Code| {
            let left = if guess == secret {
                "solved".to_owned()
            } else {
                candidates.narrow(guess, guess.score(secret)).len().to_string()
            };
            [guess.to_string(), left, format!("{:.1}", candidates.expected_size(guess))]
        };
        let merit = |guess: Code| (candidates.expected_size(guess), !candidates.contains(guess));
        let best = position.best_guesses(Criterion::ExpectedSize, 1, None).first().copied();
        let best = best.filter(|&best| merit(best) < merit(played)).unwrap_or(played);
        rows.push(
            [
                &[format!("[{number}]"), candidates.len().to_string()][..],
                &figures(played),
                &figures(best),
            ]
            .concat(),
        );
    }
    let header =
        ["turn", "before", "your guess", "left", "on average", "best guess", "left", "on average"];
    let table = table(&header, rows, |column| column == 0);
    format!(
        "\n=========== review ===========\n{table}\n\
        The figures are candidates: those that a guess left with this secret, and on average over\n\
        all that were possible. The best guess has the lowest average."
    )
}
