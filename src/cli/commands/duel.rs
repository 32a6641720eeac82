//! `duel`: each holds a secret, they guess in turn, and the first to crack the other's wins.

use std::rc::Rc;

use crate::arena::{Monitor, never_found};
use crate::cli::context::LoadedStrategy;
use crate::cli::flags::{self, Replay, RuleFlags, TurnLimit};
use crate::cli::person::{self, Person};
use crate::cli::progress::ProgressLine;
use crate::cli::screen::Screen;
use crate::cli::{Context, transcript};
use crate::hit_and_blow::{Code, Position, Rules, View};
use crate::report::json;
use crate::script::{Abort, Diagnostic, Halt, Role};
use crate::strategy::{Fault, Player};
use crate::text::counted;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The strategy that guesses first
    a: String,
    /// Its rival
    b: String,
    /// Play this many games, taking turns to start
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::how_many())]
    games: u64,
    #[command(flatten)]
    max_turns: TurnLimit,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Duel<'a> {
    context: &'a Context,
    guests: &'a [LoadedStrategy],
    people: [Rc<Person>; 2],
    screen: Screen,
    rules: Rules,
    max_turns: usize,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let rules = arguments.rules.rules(None)?;
    let guests = context.load_seats(
        &[(&arguments.a, &[Role::Guess]), (&arguments.b, &[Role::Guess])],
        &Replay::default(),
    )?;
    let person_plays = guests.iter().any(LoadedStrategy::asks);
    let is_watched = person_plays || context.options.verbose || arguments.games == 1;
    let screen = if is_watched { context.screen(person_plays) } else { Screen::Off };
    let people = person::pair(screen, guests.iter().all(LoadedStrategy::asks), &context.interrupt);
    let duel = Duel {
        context,
        guests: &guests,
        people,
        screen,
        rules,
        max_turns: arguments.max_turns.get() as usize,
    };

    let (seed, mut wins) = (context.seed(), [0; 2]);
    let progress = ProgressLine::new(screen == Screen::Off, &context.interrupt);
    let result = (0..arguments.games).try_for_each(|index| {
        progress.progress(index, arguments.games);
        duel.game(index).map(|winner| wins[winner] += 1)
    });
    drop(progress);
    if let Err(failure @ Abort::Failed(_)) = result {
        return Err(context.with_seed(failure));
    }
    let tally = || {
        let [first, second] =
            [0, 1].map(|seat| format!("P{} {} won {}", seat + 1, guests[seat].name, wins[seat]));
        format!("{}: {first}, {second}", counted(wins[0] + wins[1], "game"))
    };
    context.answer(|| json::duel(seed, wins), tally)?;
    result
}

impl Duel<'_> {
    /// Plays one game, and returns the winner's seat.
    fn game(&self, index: u64) -> Result<usize, Abort> {
        self.screen.say(&format!("Game {}: {}", index + 1, self.rules))?;
        let mut hunts = [Position::new(self.rules), Position::new(self.rules)];
        let start = View::in_duel(&hunts[0], &hunts[1]);
        let mut sides = [self.sit(0, index, &start)?, self.sit(1, index, &start)?];
        let mut seat = (index % 2) as usize;
        loop {
            let (name, view) =
                (&self.guests[seat].name, View::in_duel(&hunts[seat], &hunts[1 - seat]));
            if self.context.interrupt.is_raised() {
                return Err(Halt::Interrupted.into());
            }
            if hunts[seat].history().len() >= self.max_turns {
                return Err(never_found(name, seat, &view).into());
            }
            let guess = match sides[seat].0.guess(&view) {
                Err(Fault { abort: Abort::Halted(Halt::Undo), .. }) => {
                    self.screen.say("There is no undo in a duel.")?;
                    continue;
                }
                guess => guess?,
            };
            let score = guess.score(sides[1 - seat].1);
            hunts[seat] = hunts[seat].after(guess, score);
            let (turn, hit, blow) = (hunts[seat].history().len(), score.hit(), score.blow());
            let left = if hunts[seat].solved() {
                "cracked".to_owned()
            } else {
                format!("{} left", hunts[seat].candidates().len())
            };
            self.screen
                .say(&format!("[{turn}] P{} {name}: {guess} ({hit}, {blow}), {left}", seat + 1))?;
            if self.context.options.verbose {
                transcript::show_state(self.screen, name, sides[seat].0.state())?;
            }
            if hunts[seat].solved() {
                // A person may want to use that secret again.
                let reveal = if self.guests[seat].asks() {
                    String::new()
                } else {
                    format!(" Its secret was {}.", sides[seat].1)
                };
                self.screen.say(&format!("P{} {name} wins.{reveal}\n", seat + 1))?;
                return Ok(seat);
            }
            seat = 1 - seat;
        }
    }

    /// Seats a player and gets its secret.
    fn sit(&self, seat: usize, index: u64, start: &View) -> Result<(Player, Code), Abort> {
        let (guest, seats) = (&self.guests[seat], self.context.seats(index, &self.people[seat]));
        let mut player = guest.loaded.player(seats.seat_config(seat, &guest.name));
        let secret = match guest.loaded.metadata().defines(Role::Secret) {
            true => player.secret(start)?,
            false => seats
                .random_secret(seat, self.rules)
                .ok_or_else(|| Diagnostic::new("these rules allow no secret"))?,
        };
        Ok((player, secret))
    }
}
