//! Every hint is given for its own examples.

use std::rc::Rc;

use super::{OneModule, file};
use crate::hit_and_blow::{Position, Rules, View};
use crate::janken::{self, Hand};
use crate::messages::Message;
use crate::script::errors::hints::HINTS;
use crate::script::{Abort, Diagnostic, Limits, NoConsole, Role, Script, Seat, SeatConfig, Stream};

fn source_of(example: &str) -> String {
    let example = example.replace("\\n", "\n");
    match example.contains("play") || example.contains("guess") {
        true => example,
        false => format!("fn play(game) {{\n{example}\nROCK\n}}"),
    }
}

/// The error of the script's first move or else, as `check` would show it, its first warning.
fn message(source: &str) -> Option<Diagnostic> {
    let seat_config =
        SeatConfig { seat: 0, stream: Stream::new(1, &[], 0, 0), console: Rc::new(NoConsole) };
    let limits = Limits { fuel: 100_000, depth: 20, ..Limits::DEFAULT };
    let source = file("mine.rhai", source);
    let played = Script::load(&source, &[], &OneModule(""), limits, seat_config.clone()).and_then(
        |script| {
            let guesses = script.metadata.defines(Role::Guess);
            let mut seat = Seat::new(Rc::new(script), seat_config);
            match guesses {
                true => seat.guess(&View::from(Position::new(Rules::BULLS_AND_COWS))).map(drop),
                false => {
                    seat.play(&janken::Position::default().after(Hand::Rock, Hand::Paper)).map(drop)
                }
            }
        },
    );
    match played {
        Err(Abort::Failed(diagnostic)) => Some(*diagnostic),
        _ => source.warnings().into_iter().next(),
    }
}

#[test]
fn every_hint_is_given_for_its_examples() {
    let mut wrong = Vec::new();
    for hint in HINTS.iter() {
        assert!(hint.get("try").is_some(), "{:?}", hint.get("hint"));
        for example in hint.all("try") {
            let message = message(&source_of(example))
                .unwrap_or(Diagnostic::new(Message::verbatim("it works")));
            let help = message.help_message().and_then(Message::id);
            if help != hint.get("hint") || message.plain().contains("hint-") {
                wrong.push(format!("{example}\n{}", message.plain()));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_semicolon_that_a_shipped_script_has_lost_is_asked_for() {
    for source in [
        include_str!("../../../strategies/champion.rhai"),
        include_str!("../../../strategies/human_hunter.rhai"),
        include_str!("../../../examples/by_hand/genetic.rhai"),
    ] {
        for (end, _) in source.match_indices(";\n") {
            let (before, after) = (&source[..end], &source[end + 1..]);
            if !after.trim_start().starts_with('}') {
                let message = message(&format!("{before}{after}")).unwrap();
                let help = message.help_message().and_then(Message::id);
                assert_eq!(help, Some("hint-missing-semicolon"), "{}", message.plain());
            }
        }
    }
}

#[test]
fn an_unfinished_script_is_not_said_to_lack_a_semicolon() {
    let message = message("fn play(game) {\n    ROCK\n").unwrap();
    assert_eq!(message.title.to_string(), "syntax error: a `}` is missing");
}

#[test]
fn valid_code_beside_a_mistake_is_not_blamed() {
    for example in [
        "let list = [1]; for item in list { list.for_each(|| item = ); }",
        "print(\"def f(): a and b ? c : d\"); let n = ; // var x = 1, elif",
        "let n = if true { 1 } else { 2 } * ;",
    ] {
        let message = message(&source_of(example)).unwrap();
        assert!(
            message.title.to_string().starts_with("syntax error: unexpected"),
            "{}",
            message.plain()
        );
        assert_eq!(message.help_message(), None, "{example}");
    }
}

#[test]
fn a_hint_points_at_the_habit_and_not_at_where_the_parser_gave_up() {
    let message = message("/* 乱数 */ let a = 1;\nimport random\n\nfn play(game) { 0 }").unwrap();
    let location = message.location().unwrap();
    assert_eq!(
        message.title.to_string(),
        "syntax error: `import random` cannot be used like this in Rhai"
    );
    assert_eq!((location.line, location.column, location.length), (2, 1, 6));
}
