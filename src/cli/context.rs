//! What every command starts from: its options, its seed, and the way to its strategies.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use serde_json::Value;

use super::flags::{Options, Replay};
use super::game_flags::ContestFlags;
use super::person::Person;
use super::screen::{self, Screen};
use crate::arena::{ContestRequest, RunOptions, Seats, Setup};
use crate::interrupt::Interrupt;
use crate::messages::{Language, message};
use crate::script::{Abort, Diagnostic, File, Role};
use crate::strategy::{
    Finder, Found, Loaded, LoadedStrategy, Skipped, Strategy, distinguish, forbidden_import,
};
use crate::{sys, text};

/// For each seat, a strategy's name and the roles of which it must play one.
type Seating<'a> = &'a [(&'a str, &'a [Role])];

pub(super) struct Context {
    pub options: Options,
    pub interrupt: Interrupt,
    /// The functions typed into the REPL, as a script.
    typed: Option<File>,
    seed: OnceCell<u32>,
    answered: Cell<bool>,
}

impl Context {
    pub fn new(options: Options, typed: Option<File>, interrupt: Interrupt) -> Self {
        Self { options, interrupt, typed, seed: OnceCell::new(), answered: Cell::new(false) }
    }

    /// Draws a seed if none was given, and shows it.
    pub fn seed(&self) -> u32 {
        self.seed_or(None)
    }

    pub fn seed_or(&self, saved: Option<u32>) -> u32 {
        *self.seed.get_or_init(|| {
            self.options.seed.or(saved).unwrap_or_else(|| {
                let seed = rand::random();
                screen::aside(&screen::text(message!("cli-seed", seed)));
                seed
            })
        })
    }

    pub fn jobs(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.options.jobs.map_or_else(cores, usize::from)
    }

    /// Where a game's transcript goes. With `--json`, only a person who plays needs it.
    pub fn screen(&self, person_plays: bool) -> Screen {
        match (self.options.json, person_plays) {
            (false, _) => Screen::Results,
            (true, true) => Screen::Aside,
            (true, false) => Screen::Off,
        }
    }

    /// Prints a command's result in the form that was asked for.
    pub fn answer(
        &self,
        json: impl FnOnce() -> Value,
        text: impl FnOnce(Language) -> String,
    ) -> Result<(), Abort> {
        self.answered.set(true);
        match if self.options.json { json().to_string() } else { text(screen::language()) } {
            nothing if nothing.is_empty() => Ok(()),
            result => Ok(Screen::Results.say(&result)?),
        }
    }

    /// Shows how the command ended, and gives its exit status.
    pub fn conclude(&self, result: Result<(), Abort>) -> u8 {
        super::conclude(result, self.options.json && !self.answered.get())
    }

    /// Adds to a script's failure what it takes to see it again.
    pub fn with_seed(&self, abort: impl Into<Abort>) -> Abort {
        abort.into().with_note(message!("cli-repeat-with-seed", seed = self.seed()))
    }

    /// One strategy for each name.
    pub fn find(&self, names: &[impl AsRef<str>]) -> Result<Vec<Strategy>, Abort> {
        let found = self.search(names, |finder, name| finder.one(name).map(|one| vec![one]))?;
        Ok(found.strategies)
    }

    /// Like [`Self::find`], but a folder stands for its scripts, and a sweep for its settings.
    pub fn find_all(&self, names: &[impl AsRef<str>]) -> Result<Vec<Strategy>, Abort> {
        let mut found = self.find_entrants(names)?;
        found.skipped.retain(Skipped::is_surely_a_script);
        Skipped::summarise(&found.skipped).into_iter().for_each(screen::note);
        Ok(found.strategies)
    }

    /// Like [`Self::find_all`], but leaves it to the caller to tell of the files that it skips.
    pub fn find_entrants(&self, names: &[impl AsRef<str>]) -> Result<Found, Abort> {
        self.search(names, Finder::many)
    }

    fn search(
        &self,
        names: &[impl AsRef<str>],
        find: impl Fn(&mut Finder, &str) -> Result<Vec<Strategy>, Diagnostic>,
    ) -> Result<Found, Abort> {
        let mut finder = Finder::new(&self.options.limits(), self.typed.clone());
        let mut strategies = Vec::new();
        for name in names {
            strategies.extend(find(&mut finder, name.as_ref()).map_err(Abort::misused)?);
        }
        finder.notes.iter().cloned().for_each(screen::note);
        if strategies.iter().any(Strategy::is_submission) {
            screen::note_if_unconfined();
        }
        distinguish(&mut strategies);
        Ok(Found { strategies, skipped: finder.skipped })
    }

    /// With the opponents that the flags of a tournament, a comparison or a tuner name.
    pub fn request(&self, flags: &ContestFlags) -> Result<ContestRequest, Abort> {
        flags.resolve(None)?;
        let (options, against) = (flags.options.clone(), self.find_all(&flags.options.against)?);
        let defender = self.find(options.defender.as_slice())?.pop();
        Ok(ContestRequest { options, against, defender, ..ContestRequest::default() })
    }

    pub fn run_options(&self) -> RunOptions {
        RunOptions { seed: self.seed(), limits: self.options.limits(), jobs: self.jobs() }
    }

    pub fn setup(&self, strategies: Vec<Strategy>) -> Setup {
        self.run_options().setup(strategies)
    }

    pub fn seats(&self, index: u64, person: &Rc<Person>) -> Seats {
        Seats::new(self.seed(), index, person.clone())
    }

    /// Finds and loads them. The process is [confined](Self::confine) first, and can then read no file.
    pub fn load_seats(
        &self,
        seats: Seating,
        replay: &Replay,
    ) -> Result<Vec<LoadedStrategy>, Abort> {
        let strategies = self.find_seats(seats, replay)?;
        self.confine(&strategies);
        self.load(&strategies, seats)
    }

    /// Gives up files, sockets and new programs for the rest of this process, where the system
    /// allows it. The REPL and `exec:` programs need them.
    pub fn confine(&self, strategies: &[Strategy]) {
        let is_in_repl = self.typed.is_some();
        if !is_in_repl && !strategies.iter().any(Strategy::is_program) {
            // A seed may be drawn later, and in a static binary the generator starts from a file.
            drop(rand::rng());
            let _ = sys::confine(sys::Access::Terminal);
        }
    }

    /// The strategy for each seat, under the name that it had in the run that is replayed.
    pub fn find_seats(&self, seats: Seating, replay: &Replay) -> Result<Vec<Strategy>, Abort> {
        let mut strategies = self.find(&seats.iter().map(|(name, _)| name).collect::<Vec<_>>())?;
        for (strategy, name) in strategies.iter_mut().zip(&replay.names) {
            strategy.name = text::one_line(name);
        }
        Ok(strategies)
    }

    /// Loads what [`Self::find_seats`] has found into this process.
    pub fn load(
        &self,
        strategies: &[Strategy],
        seats: Seating,
    ) -> Result<Vec<LoadedStrategy>, Abort> {
        // Nothing is drawn at load, so the seed need not be shown yet.
        let loading = Seats::new(0, 0, Person::new(Screen::Aside, &self.interrupt));
        let mut players = Vec::new();
        for (seat, (strategy, (_, roles))) in strategies.iter().zip(seats).enumerate() {
            let config = loading.seat_config(seat, &strategy.name);
            let loaded = Loaded::new(strategy, self.options.limits(), &config)?;
            loaded.metadata().require(&strategy.name, roles)?;
            let forbidden = |rival| forbidden_import(strategy, loaded.metadata(), rival);
            if let Some(import) = strategies.iter().find_map(forbidden) {
                return Err(import.into());
            }
            players.push(LoadedStrategy { name: strategy.name.clone(), loaded });
        }
        Ok(players)
    }
}
