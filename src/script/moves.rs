//! Reads what a script returned as a move, or says what is wrong with it.

use rhai::{Dynamic, Map};

use super::api::{codes, duel, hands, sets, show};
use super::{Diagnostic, Role};
use crate::hit_and_blow::{Code, CodeSet, Duel, DuelMove, Position, Rules, Score};
use crate::janken::Hand;

fn wrong(role: Role, value: &Dynamic, wanted: &str) -> Diagnostic {
    let diagnostic = Diagnostic::new(format!(
        "`{}` returned {}, but {wanted}",
        role.name(),
        show::described(value)
    ));
    match value.is_unit() {
        true => diagnostic.help("a function returns its last value; an unset property, or an `if` without `else`, gives `()`"),
        false => diagnostic,
    }
}

pub(super) fn code(role: Role, value: &Dynamic, rules: Rules) -> Result<Code, Diagnostic> {
    match (codes::read(value, Some(rules)), value.as_int()) {
        (Some(Ok(code)), _) => Ok(code),
        (Some(Err(reason)), _) => {
            Err(wrong(role, value, &format!("that is no legal code: {reason}")))
        }
        (None, number) => {
            let diagnostic = wrong(role, value, "a code, its text or an array of digits is wanted");
            if value.is::<CodeSet>() {
                return Err(diagnostic
                    .help("that is a set: take one code from it, with `.pick()` or `[0]`"));
            }
            let Ok(number) = number else { return Err(diagnostic) };
            let digits = rules.length();
            Err(diagnostic.help(format!(
                "a number loses its leading zero, so write it as text: \"{number:0digits$}\""
            )))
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
            place.ok_or_else(|| format!("a place from 0 to {} is wanted", rules.length() - 1))
        }
        _ if value.is_unit() => Ok(DuelMove::NoItem),
        _ => duel::read_item(value, rules).map(DuelMove::Item),
    };
    let chosen = chosen.map_err(|wanted| wrong(role, value, &wanted))?;
    game.check(chosen).map(|()| chosen).map_err(|illegal| {
        wrong(role, value, &illegal.to_string()).help(
            "`game.items` lists the items that are left; `game.shuffles` and `game.changes` hold the legal new secrets",
        )
    })
}

pub(super) fn hand(value: &Dynamic) -> Result<Hand, Diagnostic> {
    hands::read(value).ok_or_else(|| {
        let diagnostic = wrong(
            Role::Play,
            value,
            "ROCK (0), PAPER (1), SCISSORS (2) or a hand's name is wanted",
        );
        match value.as_int() {
            Ok(..0) => diagnostic.help("`-1 % 3` is -1 in Rhai; add 3 before taking the remainder"),
            Ok(_) => diagnostic.help("`% 3` turns a count into a hand"),
            Err(_) => diagnostic,
        }
    })
}

pub(super) fn answer(
    value: &Dynamic,
    position: &Position,
    guess: Code,
) -> Result<Score, Diagnostic> {
    let wrong = |wanted: &str| wrong(Role::Answer, value, wanted);
    let (hit, blow) = hit_and_blow(value)
        .ok_or_else(|| wrong("`[hit, blow]` or a value with `hit` and `blow` is wanted"))?;
    let score = position.rules().score(hit, blow).map_err(|reason| wrong(&reason.to_string()))?;
    match position.candidates().narrow(guess, score).is_empty() {
        true => Err(wrong(&format!("no remaining secret gives that answer to {guess}"))),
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
