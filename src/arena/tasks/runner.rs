//! Turns a task into its outcome, in a worker, by stepping the driver of its game.

use std::cell::OnceCell;
use std::rc::Rc;

use super::loaded_cache::{Cached, LoadedCache};
use super::move_cache::CachedGame;
use super::setup::Setup;
use super::task::{GuessMove, MatchTask, Outcome, Play, Played, Task};
use crate::arena::seats::Seats;
use crate::hit_and_blow::{
    Code, Duel, DuelRules, Fact, GuessGame, Items, Next, Position, Score, Status, View,
};
use crate::janken::Hand;
use crate::messages::message;
use crate::script::{Console, Diagnostic, Halt, NoConsole, Role, SeatConfig, Stream};
use crate::strategy::{Defender, Duellist, Fault, Loaded, Parameters, Strategy};
use crate::worker::Work;

pub(crate) struct TaskRunner {
    setup: Setup,
    console: Rc<dyn Console>,
    cache: LoadedCache,
    /// By strategy and seat. Keying a stream costs as much as a cached game.
    streams: Vec<[OnceCell<Stream>; 2]>,
    /// Made when first needed, since its candidates can be many.
    new_game: OnceCell<GuessGame>,
}

impl Work for TaskRunner {
    type Setup = Setup;
    type Task = Task;
    type Outcome = Outcome;

    fn starts_programs(setup: &Setup) -> bool {
        setup.strategies.iter().any(Strategy::is_program)
    }

    fn new(setup: Setup, console: Rc<dyn Console>) -> Self {
        let console = if setup.answers_ask {
            Rc::new(CheckingConsole { inner: console, profiles: setup.profiles })
        } else {
            console
        };
        let cache = LoadedCache::new(setup.strategies.len());
        let streams = vec![Default::default(); setup.strategies.len()];
        Self { setup, console, cache, streams, new_game: OnceCell::new() }
    }

    fn run(&mut self, task: &Task) -> Result<Outcome, Fault> {
        match *task {
            Task::Inspect(strategy) => {
                let seat_config = self.seat_config(0, strategy, 0);
                let loaded =
                    Loaded::new(&self.setup.strategies[strategy], self.setup.limits, &seat_config)?;
                let metadata = Box::new(loaded.metadata().clone());
                if self.cache.get(strategy, &Vec::new()).is_none() {
                    self.cache.insert(strategy, &Vec::new(), loaded);
                }
                Ok(Outcome::Metadata(metadata))
            }
            Task::Slips(strategy) => {
                let file = self.setup.strategies[strategy].file();
                Ok(Outcome::Warnings(file.map(|file| file.slips()).unwrap_or_default()))
            }
            Task::Match(ref task) => self.play(task).map(Outcome::Played),
            Task::Secret { holder, index } => {
                let cached = self.load(1, holder, &Vec::new(), &[Role::Secret])?;
                let mut player = cached.loaded.player(self.seat_config(1, holder, index));
                player.secret(self.new_game().view()).map(|_| Outcome::Passed)
            }
            Task::Test { strategy, ref name } => {
                let cached = self.load(0, strategy, &Vec::new(), &[])?;
                let mut player = cached.loaded.player(self.seat_config(0, strategy, 0));
                player.test(name).map(|()| Outcome::Passed)
            }
        }
    }
}

impl TaskRunner {
    fn seats(&self, index: u64) -> Seats {
        let Setup { seed, streams, .. } = self.setup;
        Seats { seed, index, streams, console: self.console.clone() }
    }

    fn seat_config(&self, seat: usize, strategy: usize, index: u64) -> SeatConfig {
        let name = &self.setup.strategies[strategy].name;
        let first = || self.seats(0).seat_config(seat, name).stream;
        let stream = self.streams[strategy][seat].get_or_init(first).in_game(index);
        SeatConfig { seat, stream, console: self.console.clone() }
    }

    fn names(&self, task: &MatchTask) -> [&str; 2] {
        task.players.map(|player| self.setup.strategies[player].name.as_str())
    }

    fn new_game(&self) -> &GuessGame {
        self.new_game.get_or_init(|| self.setup.options.guess_game(self.setup.rules))
    }

    /// Fails unless the strategy plays one of the `roles`.
    fn load(
        &mut self,
        seat: usize,
        index: usize,
        parameters: &Parameters,
        roles: &[Role],
    ) -> Result<Rc<Cached>, Fault> {
        if let Some(cached) = self.cache.get(index, parameters) {
            let found = cached.loaded.metadata().require(&self.setup.strategies[index].name, roles);
            return found.map(|()| cached).map_err(|missing| Fault::new(seat, missing));
        }
        let strategy = self.setup.strategies[index].clone().with_parameters(parameters.clone());
        // What a top level prints is shown once, when it is inspected, and not by each worker.
        let quiet = SeatConfig { console: Rc::new(NoConsole), ..self.seat_config(seat, index, 0) };
        self.cache.insert(index, parameters, Loaded::new(&strategy, self.setup.limits, &quiet)?);
        self.load(seat, index, parameters, roles)
    }

    fn load_seat(
        &mut self,
        task: &MatchTask,
        seat: usize,
        roles: &[Role],
    ) -> Result<Rc<Cached>, Fault> {
        let parameters = if seat == 0 { &task.parameters } else { &Vec::new() };
        self.load(seat, task.players[seat], parameters, roles)
    }

    fn play(&mut self, task: &MatchTask) -> Result<Played, Fault> {
        match task.play {
            Play::Guess { secret } => {
                let secret = self.new_game().position().candidates().get(secret as usize);
                let missing = || Fault::new(1, Diagnostic::new(message!("arena-no-such-secret")));
                self.guess(task, Defender::Fixed(secret.ok_or_else(missing)?))
            }
            Play::GuessDefended => self.guess_defended(task),
            Play::Janken { rounds } => self.janken(task, rounds),
            Play::Duel { items, starter } => self.duel(task, items, starter),
            Play::DuelBothWays { items } => {
                let (mut first, second) = (self.duel(task, items, 0)?, self.duel(task, items, 1)?);
                let by_chance = first.by_chance || second.by_chance;
                let (score, fuel) = (first.score + 2 * second.score, first.fuel + second.fuel);
                first.profile.add(second.profile);
                let record = first.record.zip(second.record).map(|(earlier, later)| {
                    [0, 1].map(|seat| format!("{} / {}", earlier[seat], later[seat]))
                });
                Ok(Played { score, fuel, by_chance, record, ..first })
            }
        }
    }

    fn guess_defended(&mut self, task: &MatchTask) -> Result<Played, Fault> {
        let holder = self.load_seat(task, 1, &Defender::ROLES)?;
        let seat_config = self.seat_config(1, task.players[1], task.index);
        let defender = holder.loaded.defender(seat_config, self.new_game().view())?;
        // A defender that only chooses a secret is gone by now, with the record of what it drew.
        let chose_secret = matches!(defender, Defender::Fixed(_));
        let played = self.guess(task, defender)?;
        Ok(Played { by_chance: played.by_chance || chose_secret, ..played })
    }

    fn guess(&mut self, task: &MatchTask, mut defender: Defender) -> Result<Played, Fault> {
        let guesser = self.load_seat(task, 0, &[Role::Guess])?;
        let seat_config = self.seat_config(0, task.players[0], task.index);
        let mut turn =
            guesser.moves.start(&guesser.loaded, seat_config, self.new_game().clone())?;
        let mut moves = Vec::new();
        let record = loop {
            let (game, guess) = (turn.game(), turn.guess());
            let score = defender.answer(game.view(), guess)?;
            if self.setup.verbose {
                moves.push(guess_move(&turn, score));
            }
            match game.ending(score) {
                None => turn.answer(score)?,
                Some(Status::Solved) => {
                    let turns =
                        || game.position().facts().into_iter().chain([Fact::Answer(guess, score)]);
                    break self.record(|| [guess.to_string(), written(turns())]);
                }
                Some(_) => {
                    let last = game.position().after(guess, score).into();
                    return Err(never_found(self.names(task)[0], 0, &last));
                }
            }
        };
        Ok(Played {
            score: turn.game().position().history().len() as i32 + 1,
            fuel: turn.player().fuel_used(),
            profile: match &defender {
                Defender::Adaptive(defender) => defender.profile(),
                Defender::Fixed(_) => turn.player().profile(),
            },
            by_chance: turn.player().used_chance() || defender.used_chance(),
            moves,
            record,
        })
    }

    fn janken(&mut self, task: &MatchTask, rounds: u64) -> Result<Played, Fault> {
        let cached =
            [self.load_seat(task, 0, &[Role::Play])?, self.load_seat(task, 1, &[Role::Play])?];
        let rules = self.setup.options.janken_rules().map_err(|error| Fault::new(0, error))?;
        let (seats, names) = (self.seats(task.index), self.names(task));
        let mut players = seats.janken(names).map(|seat| cached[seat.seat].loaded.player(seat));
        let mut game = seats.janken_match(names, rules, Some(rounds));
        while !game.is_over() {
            game.play([players[0].play(game.position(0))?, players[1].play(game.position(1))?]);
        }
        Ok(Played {
            score: match rules.goal {
                Some(_) => game.winner().map_or(0, |seat| [1, -1][seat]),
                None => game.position(0).score() as i32,
            },
            fuel: players[0].fuel_used(),
            profile: players[0].profile(),
            by_chance: rules.noise > 0.0 || players.iter().any(|player| player.used_chance()),
            moves: Vec::new(),
            record: self.record(|| [0, 1].map(|seat| game.position(seat).mine().to_string())),
        })
    }

    fn duel(&mut self, task: &MatchTask, items: Items, starter: usize) -> Result<Played, Fault> {
        let cached =
            [self.load_seat(task, 0, &[Role::Guess])?, self.load_seat(task, 1, &[Role::Guess])?];
        let (rules, max_turns) = (self.setup.rules, self.setup.options.max_turns());
        let mut duellists = (self.seats(task.index).duel(self.names(task), rules))
            .map(|(seat, secret)| Duellist::new(&cached[seat.seat].loaded, seat, secret));
        let mut duel =
            Duel::new(DuelRules { rules, items, max_turns: max_turns as usize }, starter);
        let winner = loop {
            match duel.next() {
                Next::Move(seat, _) => duellists[seat].step(&mut duel)?,
                Next::Won(seat) => break seat,
                Next::OutOfTurns(seat) => {
                    return Err(never_found(self.names(task)[seat], seat, &duel.view(seat)));
                }
            };
        };
        let is_given_secret = cached.iter().any(|one| !one.loaded.metadata().defines(Role::Secret));
        let by_chance = is_given_secret || duellists.iter().any(|one| one.player().used_chance());
        let (fuel, profile) = (duellists[0].player().fuel_used(), duellists[0].player().profile());
        let record = self.record(|| [0, 1].map(|seat| written(duel.position(seat).facts())));
        Ok(Played {
            score: i32::from(winner == 0),
            fuel,
            profile,
            by_chance,
            moves: Vec::new(),
            record,
        })
    }

    fn record(&self, write: impl FnOnce() -> [String; 2]) -> Option<[String; 2]> {
        self.setup.keeps_records.then(write)
    }
}

/// As `--history` takes them.
fn written(facts: impl IntoIterator<Item = Fact>) -> String {
    facts.into_iter().map(|fact| fact.to_string()).collect::<Vec<_>>().join(" ")
}

fn guess_move(turn: &CachedGame, score: Score) -> GuessMove {
    let (candidates, guess) = (turn.game().position().candidates(), turn.guess());
    GuessMove {
        guess: guess.to_string(),
        hit: score.hit(),
        blow: score.blow(),
        remaining: candidates.len(),
        wasted: candidates.parts(guess) == 1 && !candidates.contains(guess),
        state: turn.player().state(),
    }
}

/// The failure of a guesser that has used up its turns.
pub(crate) fn never_found(name: &str, seat: usize, view: &View) -> Fault {
    let history = view.position.history();
    let last: Vec<_> =
        history[history.len().saturating_sub(3)..].iter().map(ToString::to_string).collect();
    let diagnostic = Diagnostic::new(message!("arena-never-found", name, turns = history.len()))
        .note(message!("arena-never-found-note", turns = last.join(" ")))
        .help(message!("arena-never-found-help"));
    Fault::new(seat, diagnostic)
}

/// Answers `ask` with a legal move, so that scripts for people can be checked too.
struct CheckingConsole {
    inner: Rc<dyn Console>,
    profiles: bool,
}

impl Console for CheckingConsole {
    fn print(&self, line: &str) {
        self.inner.print(line);
    }

    fn wants_failed_state(&self) -> bool {
        self.inner.wants_failed_state()
    }

    fn wants_profile(&self) -> bool {
        self.profiles
    }

    fn ask_guess(&self, _: Option<&str>, position: &Position) -> Result<Code, Halt> {
        position.candidates().get(0).ok_or(Halt::NoKeyboard)
    }

    fn ask_secret(&self, prompt: Option<&str>, position: &Position) -> Result<Code, Halt> {
        self.ask_guess(prompt, position)
    }

    fn ask_hand(&self, _: Option<&str>) -> Result<Hand, Halt> {
        Ok(Hand::Rock)
    }
}
