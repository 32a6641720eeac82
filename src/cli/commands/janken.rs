//! `janken`: one match between two strategies.

use crate::arena::Monitor;
use crate::cli::context::LoadedStrategy;
use crate::cli::flags::{self, Replay};
use crate::cli::person::{self, Person};
use crate::cli::progress::ProgressLine;
use crate::cli::screen::Screen;
use crate::cli::{Context, transcript};
use crate::interrupt::Interrupt;
use crate::janken::{History, MAX_TIES, Match};
use crate::report::json;
use crate::script::{Abort, Halt, Role, SeatConfig};
use crate::strategy::Player;
use crate::text::counted;

const SHOWN_HANDS: usize = 60;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The strategy of P1; `manual` is you
    a: String,
    /// The strategy of P2
    b: String,
    /// Play this many games, each until someone wins, without asking
    #[arg(long, value_name = "N", value_parser = flags::how_many(), conflicts_with = "rounds")]
    games: Option<u64>,
    /// Play this many throws, and print only the tally
    #[arg(long, value_name = "N", value_parser = flags::how_many())]
    rounds: Option<u64>,
    #[command(flatten)]
    replay: Replay,
}

struct Table<'a> {
    guests: &'a [LoadedStrategy],
    players: [Player; 2],
    game: Match,
    interrupt: &'a Interrupt,
    screen: Screen,
    shows_score: bool,
    verbose: bool,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let Arguments { a, b, games, rounds, replay } = arguments;
    let guests = context.load_seats(&[(&a, &[Role::Play]), (&b, &[Role::Play])], &replay)?;
    let (person_plays, verbose) =
        (guests.iter().any(LoadedStrategy::asks), context.options.verbose);
    let screen = match rounds {
        Some(_) if !person_plays && !verbose => Screen::Off,
        _ => context.screen(person_plays || games.or(rounds).is_none()),
    };
    let people = person::pair(screen, guests.iter().all(LoadedStrategy::asks), &context.interrupt);
    let seat_configs =
        context.seats(replay.index, &people[0]).janken([&guests[0].name, &guests[1].name]);
    let players = seat_configs.map(|seat_config| {
        guests[seat_config.seat]
            .loaded
            .player(SeatConfig { console: people[seat_config.seat].clone(), ..seat_config })
    });
    // Between two people, a hand thrown at the open prompt would be seen by the other.
    let lone_person = (0..2).find(|&seat| guests[seat].asks() && !guests[1 - seat].asks());
    let shows_score = person_plays && screen.is_terminal();
    if shows_score {
        screen.say(&format!("P1 {} against P2 {}", guests[0].name, guests[1].name))?;
    }
    let mut table = Table {
        guests: &guests,
        players,
        interrupt: &context.interrupt,
        game: Match::new(rounds),
        screen,
        shows_score,
        verbose: verbose && screen != Screen::Off,
    };

    let result = match (rounds, games) {
        (Some(rounds), _) => table.play_rounds(rounds),
        (_, Some(games)) => (0..games).try_for_each(|_| table.play_game()),
        (None, None) => {
            table.play_on_request(&people[lone_person.unwrap_or(0)], lone_person.is_some())
        }
    };
    if let Err(failure @ Abort::Failed(_)) = result {
        return Err(context.with_seed(failure));
    }
    // Freeing a script's state can still bring the process down, so that comes before the result.
    let Table { players, game, .. } = table;
    drop(players);
    context.answer(|| json::janken(context.seed(), &game, verbose), || tally(&game, &guests))?;
    result
}

fn tally(game: &Match, guests: &[LoadedStrategy]) -> String {
    let tally = game.tally();
    let [first, second] =
        [0, 1].map(|seat| format!("P{} {} won {}", seat + 1, guests[seat].name, tally.wins[seat]));
    format!(
        "{}: {first}, {second}, {}",
        counted(game.position(0).round(), "round"),
        counted(tally.ties, "tie")
    )
}

impl Table<'_> {
    fn play_rounds(&mut self, rounds: u64) -> Result<(), Abort> {
        let progress = ProgressLine::new(self.screen == Screen::Off, self.interrupt);
        for round in 0..rounds {
            if round % 1024 == 0 {
                progress.progress(round, rounds);
            }
            self.play_round()?;
        }
        Ok(self.show_history()?)
    }

    fn play_on_request(&mut self, person: &Person, plays: bool) -> Result<(), Abort> {
        self.play_game()?;
        while person.wants_another_game(plays)? {
            self.play_game()?;
        }
        Ok(())
    }

    fn play_game(&mut self) -> Result<(), Abort> {
        for _ in 0..MAX_TIES {
            if self.play_round()? {
                return Ok(self.show_history()?);
            }
        }
        self.screen.say(&format!("The game is drawn after {MAX_TIES} ties."))?;
        Ok(self.show_history()?)
    }

    /// Returns whether someone won.
    fn play_round(&mut self) -> Result<bool, Abort> {
        if self.interrupt.is_raised() {
            return Err(Halt::Interrupted.into());
        }
        let [first, second] = self.game.play_round(&mut self.players)?.hands;
        if self.screen != Screen::Off {
            let outcome = ["P2-win", "even", "P1-win"][(first.judge(second) + 1) as usize];
            let line = format!("{first} : {second}, {outcome}");
            let [first_wins, second_wins] = self.game.tally().wins;
            self.screen.say(&match self.shows_score {
                true => format!("{line:14}  {first_wins}-{second_wins}"),
                false => line,
            })?;
        }
        for (guest, player) in self.guests.iter().zip(&self.players).filter(|_| self.verbose) {
            transcript::show_state(self.screen, &guest.name, player.state())?;
        }
        Ok(first != second)
    }

    fn show_history(&self) -> Result<(), Halt> {
        if !self.verbose {
            return Ok(());
        }
        let shown = |hands: &History| {
            format!(
                "{}{}",
                if hands.len() > SHOWN_HANDS { "..." } else { "" },
                hands.tail(SHOWN_HANDS)
            )
        };
        let position = self.game.position(0);
        self.screen.say(&format!(
            "history P1: {}\nhistory P2: {}",
            shown(position.mine()),
            shown(position.theirs())
        ))
    }
}
