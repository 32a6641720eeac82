//! Finding the wrong answer or clue once no secret fits them all, and reading its correction.

use super::read;
use crate::folding::{is_separator, normalised};
use crate::hit_and_blow::{Clue, Code, Fact, Palette, Position};
use crate::messages::{Message, message};

/// An answer or a clue, with what could have been said in its place if all the others are right.
pub(crate) struct Suspect {
    /// The turn's number, from 1. A clue has none.
    pub turn: Option<usize>,
    pub said: Fact,
    pub possible: Vec<Fact>,
}

/// An answer or a clue that the real secret does not give.
pub(crate) struct WrongFact {
    pub turn: Option<usize>,
    pub said: Fact,
    pub right: Fact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Correction {
    /// Replaces the fact with this index in [`Position::facts`].
    Fact(usize, Fact),
    /// Corrects everything that the real secret does not give.
    Secret(Code),
}

fn turn_number(facts: &[Fact], index: usize) -> Option<usize> {
    let is_answer = |fact: &&Fact| matches!(fact, Fact::Answer(..));
    is_answer(&&facts[index]).then(|| facts[..=index].iter().filter(is_answer).count())
}

/// Every answer and clue, in order. If none has anything `possible`, more than one is wrong.
pub(crate) fn suspects(position: &Position) -> Vec<Suspect> {
    let facts = position.facts();
    let suspect = |index| Suspect {
        turn: turn_number(&facts, index),
        said: facts[index],
        possible: position.alternatives(index),
    };
    (0..facts.len()).map(suspect).collect()
}

pub(crate) fn wrong_facts(position: &Position, secret: Code) -> Vec<WrongFact> {
    let facts = position.facts();
    let wrong =
        |(index, right)| WrongFact { turn: turn_number(&facts, index), said: facts[index], right };
    position.facts_against(secret).into_iter().map(wrong).collect()
}

/// The turn that a line starts with, counting from 1, and the rest of the line.
pub(super) fn turn_in(line: &str, position: &Position) -> Option<(usize, String)> {
    let line = normalised(line);
    let line = line.trim_start_matches('[');
    let (first, rest) = line.split_once([' ', '=', ':', ']']).unwrap_or((line, ""));
    let is_played = |number: &usize| (1..=position.history().len()).contains(number);
    let number = first.parse().ok().filter(is_played).filter(|_| !first.starts_with('0'))?;
    Some((number, rest.trim_start_matches(is_separator).to_owned()))
}

/// Reads `2 1,0`, a clue as it should have been, or the real secret.
pub(super) fn read_correction(
    line: &str,
    position: &Position,
    palette: &Palette,
) -> Result<Correction, Message> {
    let (rules, facts) = (position.rules(), position.facts());
    if let Some(clue) = Clue::read(line, rules, palette) {
        return clue_correction(clue?, position);
    }
    let turns = position.history().len();
    let unclear = || message!("play-unclear-correction", turns, rules = palette.rules(rules));
    let Some((number, rest)) = turn_in(line, position) else {
        return palette.read_code(line, rules).map(Correction::Secret).map_err(|_| unclear());
    };
    let guess = position.history()[number - 1].guess;
    let index = (0..facts.len()).find(|&index| turn_number(&facts, index) == Some(number));
    let score = read::answer(&rest, read::answer_rules(guess, rules))?;
    Ok(Correction::Fact(index.ok_or_else(unclear)?, Fact::Answer(guess, score)))
}

/// Replaces the clue of the same kind. Of several, the last that ends the conflict is taken.
fn clue_correction(clue: Clue, position: &Position) -> Result<Correction, Message> {
    let facts = position.facts();
    let is_same_kind =
        |index: &usize| matches!(facts[*index], Fact::Clue(said) if said.name() == clue.name());
    let ends_conflict = |index: &usize| {
        let mut corrected = facts.clone();
        corrected[*index] = Fact::Clue(clue);
        !Position::from_facts(position.rules(), corrected).candidates().is_empty()
    };
    let mut same_kind = (0..facts.len()).rev().filter(is_same_kind);
    let index = same_kind.clone().find(ends_conflict).or_else(|| same_kind.next());
    let index = index.ok_or_else(|| message!("play-no-such-clue", name = clue.name()))?;
    Ok(Correction::Fact(index, Fact::Clue(clue)))
}
