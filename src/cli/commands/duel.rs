//! `duel`: each holds a secret, they guess in turn, and the first to crack the other's wins.

use std::rc::Rc;

use crate::arena::{Monitor, never_found};
use crate::cli::context::LoadedStrategy;
use crate::cli::flags::{self, Replay, RuleFlags, TurnLimit};
use crate::cli::person::{self, Person};
use crate::cli::progress::ProgressLine;
use crate::cli::screen::Screen;
use crate::cli::{Context, transcript};
use crate::hit_and_blow::{Duel, DuelEvent, DuelRules, Items, Next, Rules};
use crate::report::json;
use crate::script::{Abort, Diagnostic, Halt, Role};
use crate::strategy::{Duellist, Fault};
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

struct Table<'a> {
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
    let duel = Table {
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

impl Table<'_> {
    /// Plays one game, and returns the winner's seat.
    fn game(&self, index: u64) -> Result<usize, Abort> {
        self.screen.say(&format!("Game {}: {}", index + 1, self.rules))?;
        let rules =
            DuelRules { rules: self.rules, items: Items::default(), max_turns: self.max_turns };
        let mut duel = Duel::new(rules, (index % 2) as usize);
        let mut duellists = [self.sit(0, index)?, self.sit(1, index)?];
        loop {
            let seat = match duel.next() {
                Next::Move(seat, _) => seat,
                Next::OutOfTurns(seat) => {
                    return Err(never_found(&self.guests[seat].name, seat, &duel.view(seat)).into());
                }
                Next::Won(seat) => {
                    // A person may want to use that secret again.
                    let secret = duel.secret(seat).filter(|_| !self.guests[seat].asks());
                    let reveal =
                        secret.map_or(String::new(), |secret| format!(" Its secret was {secret}."));
                    self.screen.say(&format!(
                        "P{} {} wins.{reveal}\n",
                        seat + 1,
                        self.guests[seat].name
                    ))?;
                    return Ok(seat);
                }
            };
            if self.context.interrupt.is_raised() {
                return Err(Halt::Interrupted.into());
            }
            let event = match duellists[seat].step(&mut duel) {
                Err(Fault { abort: Abort::Halted(Halt::Undo), .. }) => {
                    self.screen.say("There is no undo in a duel.")?;
                    continue;
                }
                event => event?,
            };
            if let Some(DuelEvent::Guess { number, turn, left, .. }) = event {
                let (name, guess) = (&self.guests[seat].name, turn.guess);
                let (hit, blow) = (turn.score.hit(), turn.score.blow());
                let left = if duel.position(seat).solved() {
                    "cracked".to_owned()
                } else {
                    format!("{left} left")
                };
                self.screen.say(&format!(
                    "[{number}] P{} {name}: {guess} ({hit}, {blow}), {left}",
                    seat + 1
                ))?;
                if self.context.options.verbose {
                    transcript::show_state(self.screen, name, duellists[seat].player().state())?;
                }
            }
        }
    }

    fn sit(&self, seat: usize, index: u64) -> Result<Duellist, Abort> {
        let (guest, seats) = (&self.guests[seat], self.context.seats(index, &self.people[seat]));
        let secret = seats
            .random_secret(seat, self.rules)
            .ok_or_else(|| Diagnostic::new("these rules allow no secret"))?;
        Ok(Duellist::new(&guest.loaded, seats.seat_config(seat, &guest.name), secret))
    }
}
