//! Going back over a game: taking something back, and finding what was said wrongly.

use std::collections::BTreeSet;

use super::item::Half;
use super::{Clue, Code, CodeSet, Fact, Position, Rules};

impl Position {
    /// The position after these answers and clues. A win ends the game, whatever follows it.
    pub fn from_facts(rules: Rules, facts: impl IntoIterator<Item = Fact>) -> Position {
        let step = |position: Position, fact| {
            if position.solved() { position } else { position.after_fact(fact) }
        };
        facts.into_iter().fold(Position::new(rules), step)
    }

    /// The position before the last answer or clue.
    pub fn undone(&self) -> Position {
        let mut facts = self.facts();
        facts.pop();
        Self::from_facts(self.rules(), facts)
    }

    /// Each earlier position in which a guess was made, with that guess.
    pub fn past(&self) -> Vec<(Position, Code)> {
        let (mut position, mut past) = (Position::new(self.rules()), Vec::new());
        for fact in self.facts() {
            if let Fact::Answer(guess, _) = fact {
                past.push((position.clone(), guess));
            }
            position = position.after_fact(fact);
        }
        past
    }

    /// What could have been said in place of the fact at `index`, given all the others.
    pub fn alternatives(&self, index: usize) -> Vec<Fact> {
        let facts = self.facts();
        let Some(&suspect) = facts.get(index) else { return Vec::new() };
        // Until the secret changes, the order of the facts does not matter. Taking the suspect
        // last among those leaves few codes to try it on.
        let next_change = (index..facts.len()).find(|&later| facts[later].changes_secret());
        let (earlier, later) = facts.split_at(next_change.unwrap_or(facts.len()).max(index + 1));
        let others = earlier.iter().enumerate().filter(|&(other, _)| other != index);
        let fitting = others.fold(self.rules().codes(), |codes, (_, &fact)| fact.narrow(&codes));
        let fits_the_rest = |fact: &Fact| {
            let left =
                later.iter().fold(fact.narrow(&fitting), |codes, later| later.narrow(&codes));
            !left.is_empty()
        };
        suspect.outcomes(&fitting).into_iter().filter(fits_the_rest).collect()
    }

    /// The facts that `secret` would not have given, each with its index and what is right. Those
    /// from before the last Shuffle or Change are about another secret, and are left alone.
    pub fn facts_against(&self, secret: Code) -> Vec<(usize, Fact)> {
        let facts = self.facts();
        let first = facts.iter().rposition(|fact| fact.changes_secret()).unwrap_or(0);
        let corrected = (first..facts.len()).map(|index| (index, facts[index].about(secret)));
        corrected.filter(|&(index, right)| right != facts[index]).collect()
    }
}

impl Fact {
    /// What the same guess or item would have told about `secret`.
    fn about(self, secret: Code) -> Fact {
        match self {
            Fact::Answer(guess, _) => Fact::Answer(guess, guess.score(secret)),
            Fact::Clue(clue) => Fact::Clue(clue.about(secret)),
        }
    }

    fn changes_secret(self) -> bool {
        matches!(self, Fact::Clue(clue) if clue.changes_secret())
    }

    fn narrow(self, codes: &CodeSet) -> CodeSet {
        match self {
            Fact::Answer(guess, score) => codes.narrow(guess, score),
            Fact::Clue(clue) => codes.after_clue(clue),
        }
    }

    /// Everything that the same guess or item could have told about one of `codes`.
    fn outcomes(self, codes: &CodeSet) -> BTreeSet<Fact> {
        match self {
            Fact::Clue(Clue::Shuffle) => BTreeSet::new(),
            Fact::Clue(Clue::Change { .. }) => (0..codes.rules().length())
                .flat_map(|place| [Half::Low, Half::High].map(|half| Clue::Change { place, half }))
                .map(Fact::Clue)
                .collect(),
            _ => codes.iter().fold(BTreeSet::new(), |mut outcomes, code| {
                outcomes.insert(self.about(code));
                outcomes
            }),
        }
    }
}
