//! A person guesses a script's secret.

use serde_json::{Value, json};

use super::codes;
use super::terms::{Stop, Table};
use crate::hit_and_blow::{GuessGame, Items, Status};
use crate::play::{Defence, Holder};
use crate::strategy::Defender;

pub(super) fn play(table: &Table) -> Result<Value, Stop> {
    let ((rules, palette), person) = (table.rules()?, table.person());
    let script = table.seat(0, 1, &Defender::ROLES)?;
    let max_turns = table.terms.options.max_turns.map_or(usize::MAX, |turns| turns as usize);
    let game = GuessGame::new(rules, max_turns);
    let holder = Holder::script(&script.strategy, &script.seats, game.position())?;
    let mut defence = Defence::new(game, holder, palette.clone());
    for line in &person.lines {
        defence.apply(defence.read(line)?)?;
    }

    let mut view = json!({
        "rules": codes::rules(rules, &palette, table.terms.language),
        "facts": codes::facts(defence.position()),
        "solved": defence.status() == Status::Solved,
    });
    if person.finished || defence.status() != Status::Open {
        view["secret"] = json!(defence.secret().map(|secret| secret.to_string()));
        view["review"] = codes::review(&defence.review());
    } else if person.hint {
        view["hints"] = codes::hints(defence.position(), Items::default());
    }
    Ok(view)
}
