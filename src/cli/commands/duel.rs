//! `duel`: each holds a secret, they guess in turn, and the first to crack the other's wins.

use std::rc::Rc;

use crate::arena::{self, DuelSeries, Setup, Streams};
use crate::cli::export::write_rendered;
use crate::cli::flags::{self, Replay};
use crate::cli::game_flags::DuelFlags;
use crate::cli::person::Person;
use crate::cli::progress::ProgressLine;
use crate::cli::replay_page::PageFlags;
use crate::cli::screen::{self, Screen};
use crate::cli::transcript::Transcript;
use crate::cli::{Context, advice, item_prompts};
use crate::hit_and_blow::{Duel, DuelEvent, DuelRules, Fact, Next, Request};
use crate::messages::message;
use crate::play::{DuelSession, GameSession, sentence};
use crate::report::replay::{self, DuelRecord};
use crate::report::{json, text};
use crate::script::{Abort, Halt, Role};
use crate::strategy::{Fault, LoadedStrategy};

const ITEMS_HELP: &str = "The items that each player may use once: all, or some of highlow, target, \
    slash, double, shuffle and change";

#[derive(clap::Args)]
#[command(mut_arg("items", |items| items.help(ITEMS_HELP).display_order(0)))]
pub(in crate::cli) struct Arguments {
    /// The strategy that guesses first; `manual` is you
    a: String,
    /// Its rival
    b: String,
    /// Play this many games, taking turns to start
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::how_many())]
    games: u64,
    /// The player who starts the first game [default: 1]
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u64).range(1..=2))]
    first: Option<u64>,
    /// Play each game again on the same secrets with the other starter, as a tournament does
    #[arg(long)]
    both_ways: bool,
    #[command(flatten)]
    game: DuelFlags,
    #[command(flatten)]
    page: PageFlags,
    #[command(flatten)]
    replay: Replay,
}

struct TerminalDuel<'a> {
    context: &'a Context,
    strategies: &'a [LoadedStrategy],
    people: [Rc<Person>; 2],
    transcript: Transcript,
    rules: DuelRules,
    streams: Streams,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Result<(), Abort> {
    let (rules, palette) = arguments.game.resolve(None)?;
    let roles = [(arguments.a.as_str(), &[Role::Guess][..]), (&arguments.b, &[Role::Guess])];
    let found = context.find_seats(&roles, &arguments.replay)?;
    let length = (arguments.games, replay::MAX_GAMES, message!("cli-games"));
    let page = arguments.page.claim(&found, length)?;
    let strategies = context.load(&found, &roles)?;
    let person_plays = strategies.iter().any(LoadedStrategy::asks);
    let both_ask = strategies.iter().all(LoadedStrategy::asks);
    let is_watched = person_plays || context.options.verbose || arguments.games == 1;
    // The workers that play an unwatched series confine themselves.
    if is_watched && page.is_none() {
        context.confine(&found);
    }
    let screen = if is_watched { context.screen(person_plays) } else { Screen::Off };
    let table = TerminalDuel {
        context,
        strategies: &strategies,
        people: Person::pair(screen, &palette, both_ask, &context.interrupt),
        transcript: Transcript::new(screen, palette),
        rules: arguments.game.options.duel_rules()?,
        streams: arguments.replay.streams(),
    };
    let first_index = arguments.replay.index;
    let series = DuelSeries {
        items: table.rules.items,
        games: arguments.games,
        first_index,
        first_starter: arguments.first.map_or(first_index % 2, |player| player - 1) as usize,
        both_ways: arguments.both_ways,
    };

    let (seed, mut wins) = (context.seed(), [0; 2]);
    let mut records = Vec::new();
    let result = if is_watched || page.is_some() {
        series.games().try_for_each(|(index, starter)| {
            let (winner, session) = table.game(index, starter)?;
            wins[winner] += 1;
            records.extend(page.is_some().then(|| DuelRecord::of(&session)));
            Ok(())
        })
    } else {
        let setup = context.setup(found).with_game(rules, &arguments.game.options);
        let setup = Setup { streams: table.streams, ..setup };
        let progress = ProgressLine::new(true, &context.interrupt);
        arena::repeat_duel(&setup, series, &progress, &mut wins)
    };
    if let Err(failure @ Abort::Failed(_)) = result {
        return Err(context.with_seed(failure));
    }
    let names = [0, 1].map(|seat| table.name(seat));
    let tally = text::duel_tally(&names, wins, !person_plays && arguments.games > 1);
    context.answer(|| json::duel(seed, wins), |language| tally.text(language))?;
    let (names, palette) =
        ([0, 1].map(|seat| strategies[seat].name.as_str()), table.transcript.palette);
    let page = page.filter(|_| !records.is_empty());
    write_rendered(&page, |language| replay::duel(names, &records, &palette, language))?;
    result
}

impl TerminalDuel<'_> {
    fn name(&self, seat: usize) -> String {
        format!("P{} {}", seat + 1, self.strategies[seat].name)
    }

    /// Plays one game, and returns the winner's seat with the finished game.
    fn game(&self, index: u64, starter: usize) -> Result<(usize, DuelSession), Abort> {
        let DuelRules { rules, items, .. } = self.rules;
        let (number, rules) = (index.wrapping_add(1), self.transcript.palette.rules(rules));
        self.transcript.tell(match items.is_empty() {
            true => message!("play-duel", number, rules),
            false => message!("play-duel-with-items", number, rules, items = items.to_string()),
        })?;
        let seats = |person| self.context.seats(index, person).with_streams(self.streams);
        let seats = self.people.each_ref().map(seats);
        let players = [0, 1].map(|seat| Some((&self.strategies[seat], &seats[seat])));
        let duel = Duel::new(self.rules, starter);
        let mut session = DuelSession::new(duel, players, self.transcript.palette.clone());
        loop {
            if let Next::Won(seat) = session.duel().next() {
                self.show_ending(&session, seat)?;
                return Ok((seat, session));
            }
            if self.context.interrupt.is_raised() {
                return Err(Halt::Interrupted.into());
            }
            let seen = session.duel().events().len();
            self.step(&mut session)?;
            if let Some(&event) = session.duel().events().get(seen)
                && self.transcript.screen != Screen::Off
            {
                self.show_event(&session, event)?;
            }
        }
    }

    fn step(&self, session: &mut DuelSession) -> Result<(), Abort> {
        if let Next::Move(seat, request) = session.duel().next()
            && self.strategies[seat].asks()
        {
            // A person who plays through a script decides on the items that it has no word for.
            let (person, role) = (&self.people[seat], Role::for_request(request));
            let is_about_items = !matches!(request, Request::Secret | Request::Guess);
            if is_about_items && !self.strategies[seat].loaded.metadata().defines(role) {
                let chosen = item_prompts::ask(session, seat, request, person)?;
                return Ok(session.apply(chosen)?);
            }
            person.duel.replace(Some(session.duel().clone()));
        }
        match session.step() {
            Err(Fault { abort: Abort::Halted(Halt::Undo), .. }) => {
                let refusal = sentence(message!("play-undo-in-duel"), screen::language());
                Ok(self.transcript.say(&refusal)?)
            }
            stepped => Ok(stepped.map(drop)?),
        }
    }

    fn show_event(&self, session: &DuelSession, event: DuelEvent) -> Result<(), Halt> {
        let (seat, line) = match event {
            DuelEvent::Guess { seat, number, turn, left } => {
                let is_win = turn.score == self.rules.rules.win();
                let left =
                    if is_win { message!("play-cracked") } else { message!("play-left", left) };
                let guess = self.transcript.fact(Fact::Answer(turn.guess, turn.score));
                let name = self.name(seat);
                (seat, screen::text(message!("play-duel-guess", number, name, guess, left)))
            }
            DuelEvent::Item { seat, item, clue, learner, left } => {
                let (name, item, learner) = (self.name(seat), item.title(), learner + 1);
                let used = match self.transcript.announcement(clue) {
                    Some(told) => message!("play-uses-and-tells", name, item, told, left, learner),
                    None => message!("play-uses", name, item, left, learner),
                };
                (seat, format!("    {}", screen::text(used)))
            }
        };
        self.transcript.say(&line)?;
        if self.context.options.verbose {
            self.transcript.screen.show_state(&self.strategies[seat].name, session.state(seat))?;
        }
        Ok(())
    }

    fn show_ending(&self, session: &DuelSession, winner: usize) -> Result<(), Halt> {
        // A person may want to use that secret again.
        let secret = session.duel().secret(winner).filter(|_| !self.strategies[winner].asks());
        let name = self.name(winner);
        self.transcript.tell(match secret {
            Some(secret) => {
                message!("play-wins-with-secret", name, secret = self.transcript.code(secret))
            }
            None => message!("play-wins", name),
        })?;
        let people: Vec<_> = (0..2).filter(|&seat| self.strategies[seat].asks()).collect();
        for &seat in &people {
            let review = session.review(seat);
            if review.is_empty() {
                continue;
            }
            if people.len() > 1 {
                let title = screen::text(message!("play-review-for", name = self.name(seat)));
                self.transcript.screen.write(&format!("\n{title}"))?;
            }
            self.transcript.say(&advice::review(&review, &self.transcript.palette))?;
        }
        self.transcript.say("")
    }
}
