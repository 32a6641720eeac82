//! `offence`: a script guesses.

use std::rc::Rc;

use crate::arena::{Seats, never_found};
use crate::cli::context::LoadedStrategy;
use crate::cli::flags::{Classic, Puzzle, Replay, TurnLimit};
use crate::cli::person::{Person, Recalled};
use crate::cli::screen::Screen;
use crate::cli::{Context, conflict, misuse, parse_input, transcript};
use crate::hit_and_blow::{Position, View};
use crate::report::json;
use crate::script::{Abort, Diagnostic, Halt, Role};
use crate::strategy::{Defender, Fault, Player};

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The guesser
    #[arg(long, default_value = "random")]
    strategy: String,
    /// A script that holds the secret and answers
    #[arg(long, value_name = "STRATEGY", conflicts_with_all = ["answer", "secret", "history"])]
    defender: Option<String>,
    /// Join a game under way, as in '012=1,0 345=0,2'
    #[arg(long, value_name = "TURNS")]
    history: Option<String>,
    #[command(flatten)]
    max_turns: TurnLimit,
    #[command(flatten)]
    classic: Classic,
    #[command(flatten)]
    replay: Replay,
}

struct Game<'a> {
    puzzle: Puzzle,
    guests: &'a [LoadedStrategy],
    seats: Seats,
    person: Rc<Person>,
    /// Whether the person has a part.
    asks: bool,
    screen: Screen,
    verbose: bool,
    max_turns: usize,
    position: Position,
    /// The guesser, once it has seen every turn of the position.
    guesser: Option<Player>,
    /// `None` where the person answers.
    defender: Option<Defender>,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let puzzle = arguments.classic.puzzle()?;
    let turns =
        parse_input::history(arguments.history.as_deref().unwrap_or_default(), puzzle.rules)
            .map_err(misuse)?;
    let position = Position::from_turns(puzzle.rules, turns);
    if let Some(wrong) = puzzle
        .secret
        .and_then(|secret| conflict::wrong_answers(&position, secret).into_iter().next())
    {
        return Err(misuse(format!("--history does not fit the answer: {wrong}")));
    }
    let mut seats = vec![(arguments.strategy.as_str(), &[Role::Guess][..])];
    seats.extend(arguments.defender.as_deref().map(|defender| (defender, &Defender::ROLES[..])));
    let guests = context.load_seats(&seats, &arguments.replay)?;

    let asks =
        puzzle.secret.is_none() && guests.len() == 1 || guests.iter().any(LoadedStrategy::asks);
    let screen = context.screen(asks);
    let person = Person::new(screen, &context.interrupt);
    let mut game = Game {
        defender: puzzle.secret.map(Defender::Fixed),
        puzzle,
        guests: &guests,
        seats: context.seats(arguments.replay.index, &person),
        person,
        asks,
        screen,
        verbose: context.options.verbose,
        max_turns: arguments.max_turns.get() as usize,
        position,
        guesser: None,
    };
    let result = game.play().map_err(|abort| context.with_seed(abort));
    let unresolved = game.position.candidates().is_empty();
    screen.say(match result {
        Ok(()) => "calculate successful.",
        Err(Abort::Halted(Halt::Quit | Halt::Interrupted)) => "calculate stopped.",
        Err(_) => "calculate failed.",
    })?;
    screen.say(&transcript::history(&game.position))?;
    context.answer(|| json::guess_game(context.seed(), &game.position), String::new)?;
    match result {
        Err(Abort::Halted(Halt::EndOfInput)) if unresolved => {
            Err(Diagnostic::new("the answers conflict, and none was corrected").into())
        }
        other => other,
    }
}

/// Seats a guesser and takes it through the turns that have been played, so that its state and
/// its random stream are what they would be had it been there.
pub(in crate::cli) fn catch_up(
    guest: &LoadedStrategy,
    seats: &Seats,
    person: &Person,
    position: &Position,
) -> Result<Player, Fault> {
    let mut guesser = guest.loaded.player(seats.seat_config(0, &guest.name));
    for (earlier, guess) in position.past() {
        person.recalling(Recalled::Guess(guess), || guesser.guess(&earlier.into()))?;
    }
    Ok(guesser)
}

impl Game<'_> {
    fn play(&mut self) -> Result<(), Abort> {
        transcript::open(self.screen, self.puzzle.rules, self.asks)?;
        if let Some(secret) = self.puzzle.secret {
            self.screen.say(&format!("set answer number ... {secret}"))?;
        }
        loop {
            let next = match (self.position.candidates().is_empty(), self.position.solved()) {
                (true, _) => self.revise(),
                (false, true) => return Ok(()),
                (false, false) => self.turn(),
            };
            self.position = match next {
                Err(Abort::Halted(Halt::Undo)) => {
                    self.screen.say(&transcript::undone(&self.position))?;
                    self.guesser = None;
                    self.defender.take_if(|defender| matches!(defender, Defender::Adaptive(_)));
                    self.position.undone()
                }
                next => next?,
            };
        }
    }

    fn revise(&mut self) -> Result<Position, Abort> {
        self.guesser = None;
        Ok(conflict::resolve(&self.position, &self.person)?)
    }

    fn turn(&mut self) -> Result<Position, Abort> {
        let Self { guests, seats, person, position, screen, .. } = self;
        let view = View::from(position.clone());
        if position.history().len() >= self.max_turns {
            return Err(never_found(&guests[0].name, 0, &view).into());
        }
        if let (None, Some(holder)) = (&self.defender, guests.get(1)) {
            self.defender = Some(super::defence::catch_up(holder, seats, person, position)?);
        }
        let guesser = match &mut self.guesser {
            Some(guesser) => guesser,
            absent => absent.insert(catch_up(&guests[0], seats, person, position)?),
        };
        if self.puzzle.show_candidates {
            transcript::show_candidates(*screen, position.candidates(), &person.interrupt)?;
        }
        let guess = guesser.guess(&view)?;
        screen.say(&transcript::question(position.candidates().len(), guess))?;
        if self.verbose {
            transcript::show_state(*screen, &guests[0].name, guesser.state())?;
        }
        let (instead, score) = match &mut self.defender {
            Some(defender) => (None, defender.answer(&view, guess)?),
            None => person.ask_reply(
                &format!("[{}] : please input H, B = ", position.history().len() + 1),
                position,
            )?,
        };
        if let Some(instead) = instead {
            screen.say(&format!("set select number ... {instead}"))?;
        }
        screen.say(&transcript::response(score.hit(), score.blow()))?;
        Ok(position.after(instead.unwrap_or(guess), score))
    }
}
