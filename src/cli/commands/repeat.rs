//! `repeat`: a script guesses many secrets.

use std::time::Instant;

use crate::arena::{self, Game, LoggedGame, Played, Secrets};
use crate::cli::Context;
use crate::cli::export::{GamesFile, GamesFlags};
use crate::cli::flags::{self, Classic, Puzzle};
use crate::cli::game_flags::GuessingFlags;
use crate::cli::progress::ProgressLine;
use crate::cli::screen::Screen;
use crate::cli::transcript::Transcript;
use crate::interrupt::Interrupt;
use crate::report::{json, text};
use crate::script::{Abort, Halt};
use crate::strategy::Strategy;

const USUAL_COUNT: u64 = 10;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// How many games to play [default: 10]
    #[arg(value_parser = flags::how_many())]
    count: Option<u64>,
    /// Play every secret once
    #[arg(long, conflicts_with_all = ["count", "answer", "defender"])]
    all: bool,
    /// The guesser
    #[arg(long, default_value = "random")]
    strategy: String,
    /// A script that holds the secrets and answers
    #[arg(long, value_name = "STRATEGY", conflicts_with_all = ["answer", "secret"])]
    defender: Option<String>,
    #[command(flatten)]
    games: GamesFlags,
    #[command(flatten)]
    game: GuessingFlags,
    #[command(flatten)]
    classic: Classic,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let started = Instant::now();
    let puzzle = arguments.classic.puzzle()?;
    let names: Vec<_> = [&arguments.strategy].into_iter().chain(&arguments.defender).collect();
    let strategies = context.find(&names)?;
    let inputs: Vec<_> = strategies.iter().flat_map(Strategy::paths).collect();
    let games_file = arguments.games.claim(&arguments.game.options, &inputs)?;
    let secrets = match puzzle.secret {
        _ if arguments.all => Secrets::All,
        _ if arguments.defender.is_some() => Secrets::Defended,
        Some(secret) => Secrets::Fixed(secret),
        None => Secrets::Random,
    };
    let usual_count = if arguments.all { puzzle.rules.count() as u64 } else { USUAL_COUNT };
    let games = arguments.count.unwrap_or(usual_count);
    let screen = context.screen(false);
    let verbose = (context.options.verbose || puzzle.show_candidates) && screen != Screen::Off;
    let mut setup = context.setup(strategies).with_game(puzzle.rules, &arguments.game.options);
    (setup.verbose, setup.keeps_records) = (verbose, games_file.is_some());

    let (name, mut counts) = (setup.strategies[0].name.as_str(), Vec::new());
    let distribution = GamesFile::during(games_file, Game::HitAndBlow, |mut log| {
        let (progress, mut played) = (ProgressLine::new(!verbose, &context.interrupt), 0);
        arena::repeat(&setup, secrets, games, &progress, |game| {
            let index = played;
            played += 1;
            if verbose {
                counts.push(game.score);
                show_game(screen, &puzzle, name, counts.len(), &game, &context.interrupt)?;
            }
            let (Some(log), Some(record)) = (&mut log, game.record) else { return Ok(()) };
            log.add(LoggedGame { names: [name; 2], index, result: Ok(game.score.into()), record })
        })
    })?;
    if verbose {
        let line = |(index, count)| format!("ResultCount[{index}] = {count}\n");
        let lines: String = counts.iter().enumerate().map(line).collect();
        screen.say(&format!("\n==== ResultCount history =====\n{lines}"))?;
    }
    let seconds = started.elapsed().as_secs_f64();
    let counts = text::distribution(&distribution, screen.is_terminal());
    let summary = |_| format!("{counts}\nTotal execution time ... {seconds:.3}[s]");
    context.answer(|| json::repeat(setup.seed, &distribution), summary)
}

fn show_game(
    screen: Screen,
    puzzle: &Puzzle,
    name: &str,
    number: usize,
    game: &Played,
    interrupt: &Interrupt,
) -> Result<(), Halt> {
    screen.say(&format!("\n#---------- game {number} ----------#"))?;
    let mut candidates = puzzle.rules.codes();
    let transcript = Transcript::new(screen, puzzle.palette.clone());
    for played in &game.moves {
        let Some((guess, score)) = played.turn(puzzle.rules) else { continue };
        if puzzle.show_candidates {
            transcript.candidates(&candidates, interrupt)?;
            candidates = candidates.narrow(guess, score);
        }
        transcript.question(played.remaining, guess)?;
        screen.show_state(name, played.state.clone())?;
        transcript.response(score)?;
    }
    Ok(())
}
