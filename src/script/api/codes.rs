//! Codes and scores.

use std::cmp::Ordering;

use rhai::{Array, Dynamic};

use super::{Api, item, show};
use crate::hit_and_blow::{Code, Rules, Score};
use crate::messages::{Message, message};
use crate::script::{Fallible, Role};

pub(super) fn register(api: &mut Api) {
    api.section("api-section-codes");
    api.value("Code", Code::to_string);
    api.module
        .set_iter(std::any::TypeId::of::<Code>(), |code| Box::new(digits(code.cast()).into_iter()));
    api.item("Code[place: int] -> int", (r#"new_game("numer0n").code("507")[0]"#, "5")).add(
        |code: &mut Code, place: i64| {
            item(place, code.len(), |place| code.digit(place).map(i64::from))
        },
    );
    api.length("Code.len -> int", (r#"new_game("numer0n").codes[0].len"#, "3"), |code: &Code| {
        code.len()
    });
    api.item("Code.digits -> array", (r#"new_game("numer0n").code("507").digits"#, "[5, 0, 7]"))
        .add(|code: &mut Code| digits(*code));
    api.operator("contains", |code: Code, digit: i64| {
        code.digits().any(|found| i64::from(found) == digit)
    });
    register_comparisons(api);

    api.value("Score", |score: &Score| format!("{} hit {} blow", score.hit(), score.blow()));
    api.equality(|a: &Score, b: &Score| Ok(a == b));
    api.item("score(guess, secret) -> Score", (r#"score("2156", "0123")"#, "1 hit 1 blow"))
        .add(score);
    api.item("Score.hit -> int", (r#"score("1122", "1234").hit"#, "1"))
        .add(|score: &mut Score| score.hit() as i64);
    api.item("Score.blow -> int", (r#"score("4321", "1234").blow"#, "4"))
        .add(|score: &mut Score| score.blow() as i64);
}

fn score(guess: Dynamic, secret: Dynamic) -> Fallible<Score> {
    let (guess, secret) = (argument(&guess, None)?, argument(&secret, None)?);
    if guess.len() != secret.len() {
        let (guess, secret) = (guess.to_string(), secret.to_string());
        return Err(message!("script-lengths-differ", guess, secret).into());
    }
    Ok(guess.score(secret))
}

fn digits(code: Code) -> Array {
    code.digits().map(|digit| i64::from(digit).into()).collect()
}

fn register_comparisons(api: &mut Api) {
    type Test = fn(Ordering) -> bool;
    let orders: [(&str, Test); 4] = [
        ("<", Ordering::is_lt),
        ("<=", Ordering::is_le),
        (">", Ordering::is_gt),
        (">=", Ordering::is_ge),
    ];
    for (name, holds) in orders {
        api.operator(name, move |a: Code, b: Dynamic| argument(&b, None).map(|b| holds(a.cmp(&b))));
        api.operator(name, move |a: Dynamic, b: Code| argument(&a, None).map(|a| holds(a.cmp(&b))));
    }
    api.equality(|a: &Code, b: &Code| Ok(a == b));
    api.equality(|a: &Code, b: &Dynamic| equals(*a, b));
    api.equality(|a: &Dynamic, b: &Code| equals(*b, a));
}

/// Rhai would call any two values of different types unequal, which hides `code == 123`.
fn equals(code: Code, other: &Dynamic) -> Fallible<bool> {
    match read(other, None) {
        Some(other) => Ok(other == Ok(code)),
        None if other.is_unit() => Ok(false),
        None => Err(not_a_code(other)),
    }
}

/// The rules for the code that `role` returns.
pub(in crate::script) fn rules_of(role: Role, rules: Rules) -> Rules {
    if role == Role::Guess { rules.for_guesses() } else { rules }
}

/// `None` if the value is neither a code, nor text, nor an array.
pub(in crate::script) fn read(
    value: &Dynamic,
    rules: Option<Rules>,
) -> Option<Result<Code, Message>> {
    let code = if let Some(code) = value.read_lock::<Code>() {
        Ok(*code)
    } else if let Ok(text) = value.as_immutable_string_ref() {
        rules.map_or_else(|| text.parse(), |rules| rules.parse_code(&text))
    } else {
        let items = value.as_array_ref().ok()?;
        let digits: Option<Vec<u8>> =
            items.iter().map(|digit| u8::try_from(digit.as_int().ok()?).ok()).collect();
        let Some(digits) = digits else { return Some(Err(message!("script-not-digits"))) };
        rules.map_or_else(|| Code::from_digits(&digits), |rules| rules.code(&digits))
    };
    let legal = code.and_then(|code| rules.map_or(Ok(code), |rules| rules.check(code)));
    Some(legal.map_err(Message::from))
}

pub(super) fn argument(value: &Dynamic, rules: Option<Rules>) -> Fallible<Code> {
    let code = read(value, rules).ok_or_else(|| not_a_code(value))?;
    code.map_err(|reason| {
        message!("script-illegal-code", value = show::described(value), reason).into()
    })
}

fn not_a_code(value: &Dynamic) -> Box<rhai::EvalAltResult> {
    message!("script-not-a-code", value = show::described(value)).into()
}

pub(super) fn score_argument(hit: i64, blow: i64) -> Fallible<Score> {
    let counts = u8::try_from(hit).ok().zip(u8::try_from(blow).ok());
    let score = counts.and_then(|(hit, blow)| Score::new(hit.into(), blow.into()));
    score.ok_or_else(|| message!("script-not-an-answer", hit, blow).into())
}
