//! Scripts guess a secret that the host holds, each by itself.

use serde_json::{Value, json};

use super::codes;
use super::terms::{Stop, Table};
use crate::hit_and_blow::{Fact, GuessGame};
use crate::play::{Adviser, AdviserInput, Note};
use crate::script::Role;

pub(super) fn play(table: &Table) -> Result<Value, Stop> {
    let (rules, palette) = table.rules()?;
    let secret = rules
        .parse_code(table.terms.secret.as_deref().unwrap_or_default())
        .map_err(Stop::broken)?;
    let mut guessers = Vec::new();
    for index in 0..table.terms.scripts.len() {
        let script = table.seat(index, 0, &[Role::Guess])?;
        let game = GuessGame::new(rules, table.max_turns());
        let mut guesser = Adviser::new(&script.strategy, &script.seats, game, palette.clone());
        while !guesser.position().solved() {
            let guess = guesser.advice()?;
            guesser.apply(AdviserInput::Note(Note::Own(Fact::Answer(guess, guess.score(secret)))));
        }
        guessers.push(json!({"name": script.title, "turns": codes::facts(guesser.position())}));
    }
    Ok(json!({"rules": codes::rules(rules, &palette, table.terms.language), "guessers": guessers}))
}
