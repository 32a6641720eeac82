//! Gets a game going again after a wrong answer has left no candidate.

use super::parse_input;
use super::person::Person;
use crate::hit_and_blow::{Code, Position, Score};
use crate::script::Halt;

const HELP: &str = "Type a turn's number and its right answer, as in 2 1,0.\n\
    If you know the secret, type it, and the wrong answers are found and corrected.";

enum Correction {
    Turn(usize, Option<Score>),
    Secret(Code),
}

fn pair(score: Score) -> String {
    format!("({}, {})", score.hit(), score.blow())
}

/// Says which turns could be the wrong one.
fn suspects(position: &Position) -> String {
    let mut lines = Vec::new();
    for (index, (guess, score)) in position.turns().enumerate() {
        let possible: Vec<_> = position.possible_answers(index).into_iter().map(pair).collect();
        if !possible.is_empty() {
            lines.push(format!(
                "  [{}] {guess} {} could have been {}",
                index + 1,
                pair(score),
                possible.join(" or ")
            ));
        }
    }
    let conflict = "\nThe answers conflict: no secret fits them all.";
    if lines.is_empty() {
        let turns = (1..)
            .zip(position.turns())
            .map(|(number, (guess, score))| format!("\n  [{number}] {guess} {}", pair(score)));
        return format!("{conflict} More than one must be wrong:{}", turns.collect::<String>());
    }
    format!("{conflict} If just one is wrong, it is among these:\n{}", lines.join("\n"))
}

/// A line for each turn whose answer `secret` would not have given.
pub(super) fn wrong_answers(position: &Position, secret: Code) -> Vec<String> {
    let wrong =
        (1..).zip(position.turns()).filter(|(_, (guess, score))| guess.score(secret) != *score);
    let line = |(number, (guess, score)): (usize, (Code, Score))| {
        format!(
            "[{number}] {guess} was answered {}, but {secret} gives {}",
            pair(score),
            pair(guess.score(secret))
        )
    };
    wrong.map(line).collect()
}

fn read(line: &str, position: &Position) -> Result<Correction, String> {
    let (line, rules, turns) =
        (parse_input::normalised(line), position.rules(), position.history().len());
    let (first, rest) = line.split_once([' ', '=', ':']).unwrap_or((&line, ""));
    let number = first
        .trim_matches(['[', ']'])
        .parse()
        .ok()
        .filter(|number| (1..=turns).contains(number) && !first.starts_with('0'));
    match number {
        Some(number) if rest.is_empty() => Ok(Correction::Turn(number - 1, None)),
        Some(number) => {
            parse_input::answer(rest, rules).map(|score| Correction::Turn(number - 1, Some(score)))
        }
        None => parse_input::code(&line, rules).map(Correction::Secret).map_err(|_| {
            format!("type a turn from 1 to {turns} and its right answer, or a secret of {rules}")
        }),
    }
}

/// Has the person correct the answers. The result may still conflict.
pub(super) fn resolve(position: &Position, person: &Person) -> Result<Position, Halt> {
    person.screen.say(&suspects(position))?;
    let rules = position.rules();
    match person.ask(
        "Correct a turn (as in 2 1,0), or type the secret: ",
        position,
        HELP,
        |line| read(line, position),
    )? {
        Correction::Turn(turn, Some(score)) => Ok(position.with_answer(turn, score)),
        Correction::Turn(turn, None) => {
            let prompt = format!(
                "[{}] : {} should have been H, B = ",
                turn + 1,
                position.history()[turn].guess
            );
            Ok(position.with_answer(
                turn,
                person.ask(&prompt, position, HELP, |line| parse_input::answer(line, rules))?,
            ))
        }
        Correction::Secret(secret) => {
            person.screen.say(&wrong_answers(position, secret).join("\n"))?;
            person.screen.say("The game goes on with the right answers, unless you type quit.")?;
            Ok(Position::from_turns(
                rules,
                position.turns().map(|(guess, _)| (guess, guess.score(secret))),
            ))
        }
    }
}
