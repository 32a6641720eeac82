//! The `game` of janken, its hands and their histories.

use rhai::{Array, Dynamic};

use super::show;
use super::{Api, amount, item};
use crate::janken::{Hand, History, Position};
use crate::script::Fallible;
use crate::script::runtime::{meter, running};

pub(in crate::script) fn read(value: &Dynamic) -> Option<Hand> {
    match value.as_int() {
        Ok(number) => Hand::ALL.get(usize::try_from(number).ok()?).copied(),
        Err(_) if value.is_string() || value.is_char() => value.to_string().parse().ok(),
        Err(_) => None,
    }
}

pub(super) fn argument(value: &Dynamic) -> Fallible<Hand> {
    read(value).ok_or_else(|| {
        let hint = if value.is_unit() {
            "; `their_last` and `my_last` are `()` in the first round"
        } else {
            ""
        };
        format!("a hand (ROCK, PAPER or SCISSORS) is wanted, not {}{hint}", show::described(value))
            .into()
    })
}

pub(super) fn number(hand: Hand) -> Dynamic {
    (hand.index() as i64).into()
}

pub(super) fn register(api: &mut Api) {
    register_game(api);
    register_history(api);

    api.section("Hands");
    api.item(
        "counter(hand) -> ?",
        "The hand that beats this one, or `()` for `()`. Hands are `ROCK` (0), `PAPER` (1) and `SCISSORS` (2). Wherever a hand is taken, its name is too.",
        ("counter(ROCK) == PAPER", "true"),
    )
    .add(|hand: Dynamic| if hand.is_unit() { Ok(hand) } else { argument(&hand).map(|hand| number(hand.counter())) });
    api.item(
        "judge(mine, theirs) -> int",
        "1 for a win, 0 for a tie and -1 for a loss.",
        ("judge(ROCK, PAPER)", "-1"),
    )
    .add(|mine: Dynamic, theirs: Dynamic| -> Fallible<i64> {
        Ok(argument(&mine)?.judge(argument(&theirs)?).into())
    });
    api.item(
        "hand_name(hand) -> string",
        "A hand's English name.",
        ("hand_name(2)", r#""scissors""#),
    )
    .add(|hand: Dynamic| argument(&hand).map(Hand::name));
}

fn register_game(api: &mut Api) {
    api.section("A match of janken");
    api.value("Janken", Position::to_string);
    api.item(
        "Janken.name -> string",
        "Tells the games apart.",
        (r#"new_game("janken").name"#, r#""janken""#),
    )
    .add(|_: &mut Position| "janken");
    api.item(
        "Janken.round -> int",
        "The rounds played so far.",
        (r#"new_game("janken").after(ROCK, PAPER).round"#, "1"),
    )
    .add(|game: &mut Position| game.round() as i64);
    api.item(
        "Janken.rounds -> ?",
        "The length of the match, or `()` if it is open-ended.",
        (r#"new_game("janken").rounds ?? 1000"#, "1000"),
    )
    .add(|game: &mut Position| {
        game.rounds().map_or(Dynamic::UNIT, |rounds| (rounds as i64).into())
    });
    api.item(
        "Janken.mine -> History",
        "Your hands so far.",
        (r#"new_game("janken").after(ROCK, PAPER).mine"#, "g"),
    )
    .add(|game: &mut Position| game.mine().clone());
    api.item(
        "Janken.theirs -> History",
        "The opponent's hands so far.",
        (r#"new_game("janken", "ggg", "gcp").theirs"#, "gcp"),
    )
    .add(|game: &mut Position| game.theirs().clone());
    api.item(
        "Janken.my_last -> ?",
        "Your last hand, or `()` in the first round.",
        (r#"new_game("janken").my_last ?? ROCK"#, "0"),
    )
    .add(|game: &mut Position| game.mine().last().map_or(Dynamic::UNIT, number));
    api.item(
        "Janken.their_last -> ?",
        "The opponent's last hand, or `()` in the first round.",
        (r#"new_game("janken").after(ROCK, PAPER).their_last"#, "1"),
    )
    .add(|game: &mut Position| game.theirs().last().map_or(Dynamic::UNIT, number));
    api.item(
        "Janken.score -> int",
        "Your wins minus your losses.",
        (r#"new_game("janken", "ggg", "ccp").score"#, "1"),
    )
    .add(|game: &mut Position| game.score());
    api.item(
        "Janken.after(mine, theirs) -> Janken",
        "The position after one more round. The match itself does not change.",
        (r#"new_game("janken").after(ROCK, "c")"#, "round 1, mine g, theirs c, score 1"),
    )
    .add(|game: Position, mine: Dynamic, theirs: Dynamic| -> Fallible<Position> {
        Ok(game.after(argument(&mine)?, argument(&theirs)?))
    });
    api.item(
        "Janken.ask(prompt: string) -> int",
        "A hand from the person at the keyboard.",
        (r#"fn play(game) { game.ask("Your hand: ") }"#, ""),
    )
    .add(|_: Position, prompt: &str| {
        running::with(|run| run.ask(prompt, |console, prompt| console.ask_hand(prompt)).map(number))
    });
}

fn register_history(api: &mut Api) {
    api.section("Histories of hands");
    api.value("History", History::to_string);
    api.module.set_iter(std::any::TypeId::of::<History>(), |history| {
        Box::new(history.cast::<History>().iter().map(number))
    });
    api.equality(|a: &History, b: &History| equals(a, &Dynamic::from(b.clone())));
    api.equality(equals);
    api.equality(|other: &Dynamic, history: &History| equals(history, other));
    api.operator("contains", |history: History, hand: Dynamic| {
        argument(&hand).map(|hand| history.count(hand) > 0)
    });
    api.item(
        "History[index: int] -> int",
        "A hand by its round; a negative index counts from the end. Histories also work with `for` and `in`. One prints as `gcp`, and equals such text or an array of hands.",
        (r#"new_game("janken", "gcp", "ggg").mine[-1] == PAPER"#, "true"),
    )
    .add(|history: &mut History, index: i64| item(index, history.len(), |index| history.get(index).map(number)));
    api.length(
        "History.len -> int",
        "How many hands there are.",
        (r#"new_game("janken").mine.len"#, "0"),
        History::len,
    );
    api.item(
        "History.count(hand) -> int",
        "How often a hand was thrown, in constant time.",
        (r#"new_game("janken", "gcg", "ppp").mine.count(ROCK)"#, "2"),
    )
    .add(|history: History, hand: Dynamic| argument(&hand).map(|hand| history.count(hand) as i64));
    api.item(
        "History.tail(n: int) -> History",
        "The last n hands, or all if there are fewer.",
        (r#"new_game("janken", "gcp", "ggg").mine.tail(2)"#, "cp"),
    )
    .add(|history: History, n: i64| amount(n).map(|n| history.tail(n)));
    api.item(
        "History.to_array() -> array",
        "The hands as an array.",
        (r#"new_game("janken", "gcp", "ggg").mine.to_array()"#, "[0, 2, 1]"),
    )
    .add(|history: History| history.iter().map(number).collect::<Array>());
}

fn equals(history: &History, other: &Dynamic) -> Fallible<bool> {
    fn same(history: &History, hands: impl Iterator<Item = Option<Hand>>) -> Fallible<bool> {
        meter::charge(history.len() as u64 / 8)?;
        Ok(history.iter().map(Some).eq(hands))
    }
    if let Some(other) = other.read_lock::<History>() {
        same(history, other.iter().map(Some))
    } else if let Ok(text) = other.as_immutable_string_ref() {
        same(history, text.chars().map(|letter| read(&letter.into())))
    } else if let Ok(items) = other.as_array_ref() {
        same(history, items.iter().map(read))
    } else if other.is_unit() {
        Ok(false)
    } else {
        Err(format!(
            "a history compares with text or an array, not with {}",
            show::described(other)
        )
        .into())
    }
}
