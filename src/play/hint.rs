//! What the host can tell a person about the next guess or item.

use crate::hit_and_blow::{Clue, Code, Criterion, Item, ItemUse, Items, Position};

const HINTS: usize = 5;

pub(crate) struct GuessHint {
    pub guess: Code,
    pub worst_case: usize,
    /// The candidates that it leaves on average.
    pub expected_size: f64,
    pub can_win: bool,
}

pub(crate) struct ItemHint {
    pub item: ItemUse,
    /// The candidates that it leaves on average.
    pub expected_size: f64,
}

/// A guess that cannot be the secret, beside the best one that can.
pub(crate) struct Detour {
    pub offered: GuessHint,
    pub best_candidate: GuessHint,
}

impl GuessHint {
    fn new(position: &Position, guess: Code) -> Self {
        let candidates = position.candidates();
        Self {
            guess,
            worst_case: candidates.worst_case(guess),
            expected_size: candidates.expected_size(guess),
            can_win: candidates.contains(guess),
        }
    }
}

impl Detour {
    /// `None` if the guess is a candidate.
    pub fn of(position: &Position, guess: Code) -> Option<Self> {
        if position.candidates().contains(guess) {
            return None;
        }
        let best_candidate = GuessHint::new(position, best_candidate(position)?);
        Some(Self { offered: GuessHint::new(position, guess), best_candidate })
    }
}

pub(super) fn best_candidate(position: &Position) -> Option<Code> {
    position
        .candidates()
        .best_guesses(Criterion::ExpectedSize, 1, Some(position.candidates()))
        .pop()
}

/// The guesses that leave the fewest candidates on average, best first.
pub(crate) fn guess_hints(position: &Position) -> Vec<GuessHint> {
    let candidates = position.candidates();
    let mut guesses =
        candidates.best_guesses(Criterion::ExpectedSize, HINTS.min(candidates.len()), None);
    // Whoever is behind in a duel needs a guess that can win now.
    if !guesses.iter().any(|&guess| candidates.contains(guess)) {
        guesses.extend(best_candidate(position));
    }
    guesses.into_iter().map(|guess| GuessHint::new(position, guess)).collect()
}

/// Those of `items` that would tell something now, the most telling first.
pub(crate) fn item_hints(position: &Position, items: Items) -> Vec<ItemHint> {
    let candidates = position.candidates();
    let hint = |item, clue_about: &dyn Fn(Code) -> Clue| ItemHint {
        item,
        expected_size: candidates.expected_after_clue(clue_about),
    };
    let by_size = |a: &ItemHint, b: &ItemHint| a.expected_size.total_cmp(&b.expected_size);
    let best_use = |item| match item {
        Item::HighLow => Some(hint(ItemUse::HighLow, &Clue::high_low)),
        Item::Slash => Some(hint(ItemUse::Slash, &Clue::slash)),
        Item::Target => {
            let target = |digit| hint(ItemUse::Target(digit), &|code| Clue::target(code, digit));
            position.rules().symbols().into_iter().map(target).min_by(by_size)
        }
        Item::Double | Item::Shuffle | Item::Change => None,
    };
    let mut hints: Vec<_> = items.iter().filter_map(best_use).collect();
    hints.retain(|hint| hint.expected_size < candidates.len() as f64);
    hints.sort_by(by_size);
    hints
}
