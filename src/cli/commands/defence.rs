//! `defence`: a person guesses.

use crate::arena::Seats;
use crate::cli::context::LoadedStrategy;
use crate::cli::flags::{Classic, Replay};
use crate::cli::person::{Person, Recalled};
use crate::cli::{Context, advice, transcript};
use crate::hit_and_blow::Position;
use crate::report::json;
use crate::script::{Abort, Console, Halt};
use crate::strategy::{Defender, Fault};
use crate::text::counted;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The script that holds the secret
    #[arg(long, default_value = "random")]
    strategy: String,
    #[command(flatten)]
    classic: Classic,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let puzzle = arguments.classic.puzzle()?;
    let roles = if puzzle.secret.is_some() { &[][..] } else { &Defender::ROLES };
    let holder = &context.load_seats(&[(&arguments.strategy, roles)], &Replay::default())?[0];
    let person = Person::new(context.screen(true), &context.interrupt);
    let (screen, seats) = (person.screen, context.seats(0, &person));
    let seat = |position: &Position| match puzzle.secret {
        Some(secret) => Ok(Defender::Fixed(secret)),
        None => {
            catch_up(holder, &seats, &person, position).map_err(|fault| context.with_seed(fault))
        }
    };

    transcript::open(screen, puzzle.rules, true)?;
    let mut position = Position::new(puzzle.rules);
    let mut defender = seat(&position)?;
    let mut result = Ok(());
    while result.is_ok() && !position.solved() {
        if puzzle.show_candidates {
            transcript::show_candidates(screen, position.candidates(), &context.interrupt)?;
        }
        match turn(&position, &mut defender, &person) {
            Ok(next) => position = next,
            Err(Abort::Halted(Halt::Undo)) => {
                screen.say(&transcript::undone(&position))?;
                position = position.undone();
                if let Defender::Adaptive(_) = defender {
                    defender = seat(&position)?;
                }
            }
            Err(abort) => result = Err(context.with_seed(abort)),
        }
        if let (true, Defender::Adaptive(player)) = (context.options.verbose, &defender) {
            transcript::show_state(screen, &holder.name, player.state())?;
        }
    }

    let secret = match defender {
        Defender::Fixed(secret) => Some(secret),
        Defender::Adaptive(_) => position.candidates().get(0),
    };
    if let (Ok(()) | Err(Abort::Halted(Halt::Quit | Halt::EndOfInput)), Some(secret)) =
        (&result, secret)
    {
        if position.solved() {
            screen.say(&format!(
                "congratulations! You found it in {}.",
                counted(position.history().len(), "guess")
            ))?;
        }
        screen.say(&format!("my answer number is {secret}"))?;
        if !position.history().is_empty() {
            screen.say(&format!(
                "{}\n{}",
                transcript::history(&position),
                advice::review(&position, secret)
            ))?;
        }
    }
    context.answer(|| json::guess_game(context.seed(), &position), String::new)?;
    result
}

fn turn(position: &Position, defender: &mut Defender, person: &Person) -> Result<Position, Abort> {
    let blanks = "x".repeat(position.rules().length());
    let guess = person.ask_guess(
        &format!("[{}] : select number {blanks} = ", position.history().len() + 1),
        position,
    )?;
    person.screen.say(&format!("set select number ... {guess}"))?;
    let score = defender.answer(&position.clone().into(), guess)?;
    person.screen.say(&transcript::response(score.hit(), score.blow()))?;
    Ok(position.after(guess, score))
}

/// Seats a defender and takes it through the turns that have been played.
pub(in crate::cli) fn catch_up(
    holder: &LoadedStrategy,
    seats: &Seats,
    person: &Person,
    position: &Position,
) -> Result<Defender, Fault> {
    let mut defender = holder
        .loaded
        .defender(seats.seat_config(1, &holder.name), &Position::new(position.rules()).into())?;
    for (earlier, guess) in position.past() {
        person.recalling(Recalled::Guess(guess), || defender.answer(&earlier.into(), guess))?;
    }
    Ok(defender)
}
