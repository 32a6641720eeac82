//! Reads what a script returned as a move, or says what is wrong with it.

use rhai::{Dynamic, Map};

use super::api::{codes, duel, hands, sets, show};
use super::{Diagnostic, Role};
use crate::hit_and_blow::{Code, CodeSet, Duel, DuelMove, Position, Rules, Score};
use crate::janken::Hand;
use crate::messages::{Message, message};

fn wrong(role: Role, value: &Dynamic, problem: Message) -> Diagnostic {
    let title =
        message!("script-returned", role = role.name(), value = show::described(value), problem);
    let diagnostic = Diagnostic::new(title);
    match value.is_unit() {
        true => diagnostic.help(message!("script-returned-nothing-help")),
        false => diagnostic,
    }
}

pub(super) fn code(role: Role, value: &Dynamic, rules: Rules) -> Result<Code, Diagnostic> {
    match (codes::read(value, Some(codes::rules_of(role, rules))), value.as_int()) {
        (Some(Ok(code)), _) => Ok(code),
        (Some(Err(reason)), _) => {
            Err(wrong(role, value, message!("script-returned-illegal", reason)))
        }
        (None, number) => {
            let diagnostic = wrong(role, value, message!("script-code-wanted"));
            if value.is::<CodeSet>() {
                return Err(diagnostic.help(message!("script-returned-set-help")));
            }
            let Ok(number) = number else { return Err(diagnostic) };
            let number = format!("{number:0digits$}", digits = rules.length());
            Err(diagnostic.help(message!("script-returned-number-help", number)))
        }
    }
}

/// A legal item, no item, or the place for a Double.
pub(super) fn item_move(role: Role, value: &Dynamic, game: &Duel) -> Result<DuelMove, Diagnostic> {
    let rules = game.rules().rules;
    let chosen = match role {
        Role::OnDouble => {
            let place = value.as_int().ok().and_then(|place| usize::try_from(place).ok());
            let place = place.filter(|&place| place < rules.length()).map(DuelMove::Place);
            place.ok_or_else(|| message!("script-place-wanted", last = rules.length() - 1))
        }
        _ if value.is_unit() => Ok(DuelMove::NoItem),
        _ => duel::read_item(value, rules).map(DuelMove::Item),
    };
    let chosen = chosen.map_err(|wanted| wrong(role, value, wanted))?;
    game.check(chosen)
        .map(|()| chosen)
        .map_err(|illegal| wrong(role, value, illegal).help(message!("script-illegal-item-help")))
}

pub(super) fn hand(value: &Dynamic) -> Result<Hand, Diagnostic> {
    hands::read(value).ok_or_else(|| {
        let diagnostic = wrong(Role::Play, value, message!("script-hand-wanted"));
        match value.as_int() {
            Ok(..0) => diagnostic.help(message!("script-negative-hand-help")),
            Ok(_) => diagnostic.help(message!("script-large-hand-help")),
            Err(_) if value.is_unit() => diagnostic.help(message!("script-returned-no-hand-help")),
            Err(_) => diagnostic,
        }
    })
}

pub(super) fn answer(
    value: &Dynamic,
    position: &Position,
    guess: Code,
) -> Result<Score, Diagnostic> {
    let wrong = |wanted: Message| wrong(Role::Answer, value, wanted);
    let (hit, blow) = hit_and_blow(value).ok_or_else(|| wrong(message!("script-answer-wanted")))?;
    let score = position.rules().score(hit, blow).map_err(|reason| wrong(reason.0))?;
    match position.candidates().narrow(guess, score).is_empty() {
        true => Err(wrong(message!("script-impossible-answer", guess = guess.to_string()))),
        false => Ok(score),
    }
}

fn hit_and_blow(value: &Dynamic) -> Option<(usize, usize)> {
    let count = |number: &Dynamic| usize::try_from(number.as_int().ok()?).ok();
    if let Some(map) = value.read_lock::<Map>() {
        return Some((count(map.get("hit")?)?, count(map.get("blow")?)?));
    }
    if let Ok([hit, blow]) = value.as_array_ref().as_deref().map(Vec::as_slice) {
        return Some((count(hit)?, count(blow)?));
    }
    sets::score_in(value).map(|score| (score.hit(), score.blow()))
}
