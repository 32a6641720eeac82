//! A janken match.

use serde_json::{Value, json};

use super::terms::{Stop, Table};
use crate::arena::Setup;
use crate::janken::Match;
use crate::play::{JankenSession, read};
use crate::report::replay;
use crate::script::Role;

pub(super) fn play(table: &Table) -> Result<Value, Stop> {
    let (first, second) = table.seat_both(Role::Play)?;
    let strategies = [first.as_ref().map(|first| &first.strategy), Some(&second.strategy)];
    let seats = [&first.as_ref().unwrap_or(&second).seats, &second.seats];
    let rounds = first.is_some().then(|| table.terms.options.rounds.unwrap_or(Setup::ROUNDS));
    let mut session = JankenSession::new(Match::new(rounds), strategies, seats);
    let person = table.person();
    for line in &person.lines {
        session.play_round([Some(read::hand(line)?), None])?;
    }
    for _ in 0..rounds.unwrap_or(0) {
        session.play_round([None; 2])?;
    }

    let game = session.into_game();
    let (position, tally) = (game.position(0), game.tally());
    let hands = [position.mine().to_string(), position.theirs().to_string()];
    let mut view =
        json!({"name": second.title, "hands": hands, "wins": tally.wins, "ties": tally.ties});
    if first.is_some() || person.finished {
        let names = [first.as_ref().map_or(table.you(), |first| &first.title), &second.title];
        view["page"] =
            replay::janken(names, position, table.terms.language).map_err(Stop::broken)?.into();
    }
    Ok(view)
}
