//! `defence`: a person guesses.

use crate::arena::Options;
use crate::cli::flags::{Classic, Replay};
use crate::cli::person::{Person, Question};
use crate::cli::{Context, advice};
use crate::hit_and_blow::{Fact, GuessGame, Status};
use crate::messages::{Message, message};
use crate::play::{Defence, GameSession, Holder, Note};
use crate::report::json;
use crate::script::{Abort, Halt};
use crate::strategy::{Defender, Fault};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The script that holds the secret
    #[arg(long, default_value = "random")]
    strategy: String,
    /// The guesses that you have, as on a board [default: no limit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Options::TURN_LIMIT)))]
    max_turns: Option<u32>,
    #[command(flatten)]
    classic: Classic,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let puzzle = arguments.classic.puzzle()?;
    let roles = if puzzle.secret.is_some() { &[][..] } else { &Defender::ROLES };
    let strategy = &context.load_seats(&[(&arguments.strategy, roles)], &Replay::default())?[0];
    let person = Person::with_colours(context.screen(true), &puzzle.palette, &context.interrupt);
    let (transcript, seats) = (&person.transcript, context.seats(0, &person));

    transcript.open(puzzle.rules, true)?;
    if let Some(turns) = arguments.max_turns {
        transcript.tell(message!("play-turn-limit", count = turns))?;
    }
    let turns = arguments.max_turns.map_or(usize::MAX, |turns| turns as usize);
    let game = GuessGame::new(puzzle.rules, turns);
    let holder = match puzzle.secret {
        Some(secret) => Holder::fixed(secret),
        None => Holder::script(strategy, &seats, game.position())
            .map_err(|fault| context.with_seed(fault))?,
    };
    let mut defence = Defence::new(game, holder, transcript.palette.clone());
    let mut result = Ok(());
    while result.is_ok() && defence.status() == Status::Open {
        if puzzle.show_candidates {
            transcript.candidates(defence.position().candidates(), &context.interrupt)?;
        }
        result = turn(&mut defence, &person).map_err(|abort| context.with_seed(abort));
        if context.options.verbose {
            transcript.screen.show_state(&strategy.name, defence.holder().state())?;
        }
    }

    if let Ok(()) | Err(Abort::Halted(Halt::Quit | Halt::EndOfInput)) = result {
        show_ending(&defence, &person)?;
    }
    context.answer(|| json::guess_game(context.seed(), defence.position()), |_| String::new())?;
    result
}

fn turn(defence: &mut Defence, person: &Person) -> Result<(), Abort> {
    let (position, transcript) = (defence.position().clone(), &person.transcript);
    let blanks = "x".repeat(position.rules().length());
    let prompt = format!("[{}] : select number {blanks} = ", position.history().len() + 1);
    let question = Question::new(Message::verbatim(prompt), message!("play-guess-help"), &position);
    if let Some(guess) = person.ask_or_give_up(&question, |line| defence.read(line))? {
        transcript.selected(guess)?;
        match defence.apply(Some(guess)) {
            // The script that answers has asked the person, who typed undo.
            Err(Fault { abort: Abort::Halted(Halt::Undo), .. }) => {}
            Err(fault) => return Err(fault.into()),
            Ok(()) => return Ok(transcript.last_response(defence.position())?),
        }
    }
    if let Some(last) = position.history().last() {
        transcript.undone(Note::Own(Fact::Answer(last.guess, last.score)), &position)?;
    }
    Ok(defence.apply(None)?)
}

fn show_ending(defence: &Defence, person: &Person) -> Result<(), Halt> {
    let (position, transcript) = (defence.position(), &person.transcript);
    let Some(secret) = defence.secret() else { return Ok(()) };
    let count = position.history().len();
    match defence.status() {
        Status::Solved => transcript.tell(message!("play-found", count))?,
        Status::OutOfTurns => transcript.tell(message!("play-out-of-turns", count))?,
        Status::Open | Status::Conflict => {}
    }
    transcript.say(&format!("my answer number is {}", transcript.code(secret)))?;
    if !position.history().is_empty() {
        transcript.history(position)?;
        transcript.say(&advice::review(&defence.review(), &transcript.palette))?;
    }
    Ok(())
}
