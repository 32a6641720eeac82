//! One duel, with a script or a person in each seat.

use super::read::{self, Command};
use super::review::Pressure;
use super::{GameSession, ReviewedGuess};
use crate::arena::{Seats, never_found};
use crate::folding::normalised;
use crate::hit_and_blow::{Code, Duel, DuelEvent, DuelMove, Next, Palette, Position, Request};
use crate::messages::{Message, message};
use crate::strategy::{Duellist, Fault, LoadedStrategy};

/// A guess as it was made, kept for the review.
struct PastGuess {
    seat: usize,
    position: Position,
    guess: Code,
    secret: Code,
    pressure: Pressure,
}

pub(crate) struct DuelSession {
    duel: Duel,
    palette: Palette,
    /// Each seat's script with its name, or `None` for a person.
    scripts: [Option<(String, Duellist)>; 2],
    secrets: Vec<[Code; 2]>,
    guesses: Vec<PastGuess>,
}

impl DuelSession {
    /// `duel` has not started. Each seat has a strategy with its console and its streams, or a
    /// person whose moves come through [`Self::apply`].
    pub fn new(
        duel: Duel,
        strategies: [Option<(&LoadedStrategy, &Seats)>; 2],
        palette: Palette,
    ) -> Self {
        let names = strategies.map(|seat| seat.map_or("", |(strategy, _)| &strategy.name));
        let scripts = [0, 1].map(|seat| {
            let (strategy, seats) = strategies[seat]?;
            let (seat_config, secret) = seats.duel(names, duel.rules().rules)[seat].clone();
            Some((strategy.name.clone(), Duellist::new(&strategy.loaded, seat_config, secret)))
        });
        Self { duel, palette, scripts, secrets: Vec::new(), guesses: Vec::new() }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The two secrets as they were after each of [`Duel::events`].
    pub fn secrets(&self) -> &[[Code; 2]] {
        &self.secrets
    }

    /// A script's `this`, as text.
    pub fn state(&self, seat: usize) -> Option<String> {
        self.scripts[seat].as_ref()?.1.player().state()
    }

    /// `before` is the position of the seat that has just moved.
    fn record(&mut self, before: Position, event: Option<DuelEvent>) {
        let (Some(event), Some(first), Some(second)) =
            (event, self.duel.secret(0), self.duel.secret(1))
        else {
            return;
        };
        let secrets = [first, second];
        self.secrets.push(secrets);
        if let DuelEvent::Guess { seat, turn, .. } = event {
            let pressure = Pressure {
                rival_left: self.duel.position(1 - seat).candidates().len(),
                rival_is_next: !matches!(self.duel.next(), Next::Move(next, _) if next == seat),
            };
            let (guess, secret) = (turn.guess, secrets[1 - seat]);
            self.guesses.push(PastGuess { seat, position: before, guess, secret, pressure });
        }
    }

    pub fn review(&self, seat: usize) -> Vec<ReviewedGuess> {
        let review = |past: &PastGuess| {
            ReviewedGuess::new(&past.position, past.guess, past.secret, Some(past.pressure))
        };
        self.guesses.iter().filter(|past| past.seat == seat).map(review).collect()
    }
}

impl GameSession for DuelSession {
    type Input = DuelMove;

    fn step(&mut self) -> Result<bool, Fault> {
        let (Next::Move(seat, _) | Next::OutOfTurns(seat)) = self.duel.next() else {
            return Ok(false);
        };
        let before = self.duel.view(seat);
        let Some((name, duellist)) = &mut self.scripts[seat] else { return Ok(false) };
        if self.duel.next() == Next::OutOfTurns(seat) {
            return Err(never_found(name, seat, &before));
        }
        let event = duellist.step(&mut self.duel)?;
        self.record(before.position, event);
        Ok(true)
    }

    /// Reads a legal move for the seat that is to move. Where an attack item may be used, a guess
    /// is taken too, and means that none is.
    fn read(&self, line: &str) -> Result<DuelMove, Message> {
        let Next::Move(_, request) = self.duel.next() else {
            return Err(message!("play-game-over"));
        };
        let rules = self.duel.rules().rules;
        if read::command(line) == Some(Command::Undo) {
            return Err(message!("play-undo-in-duel"));
        }
        let chosen = match (request, read::item(line)) {
            (_, Some((item, details))) => {
                self.duel.check_item(item)?;
                DuelMove::Item(read::item_use(item, &details, rules, &self.palette)?)
            }
            (Request::Secret, _) => DuelMove::Secret(self.palette.read_code(line, rules)?),
            (Request::Defence | Request::Attack, _) if read::is_no_item(line) => DuelMove::NoItem,
            (Request::Defence, _) => return Err(message!("play-unclear-defence")),
            (Request::Attack | Request::Guess, _) => {
                return Ok(DuelMove::Guess(self.palette.read_code(line, rules.for_guesses())?));
            }
            (Request::Place, _) => {
                let number = normalised(line).parse().ok();
                let number = number.filter(|number| (1..=rules.length()).contains(number));
                DuelMove::Place(
                    number.ok_or(message!("play-unclear-place", length = rules.length()))? - 1,
                )
            }
        };
        self.duel.check(chosen)?;
        Ok(chosen)
    }

    fn apply(&mut self, chosen: DuelMove) -> Result<(), Fault> {
        let Next::Move(seat, request) = self.duel.next() else { return Ok(()) };
        let fault = |illegal| Fault::new(seat, illegal);
        if let (Request::Attack, DuelMove::Guess(_)) = (request, chosen) {
            self.duel.play(DuelMove::NoItem).map_err(fault)?;
        }
        let before = self.duel.position(seat).clone();
        let event = self.duel.play(chosen).map_err(fault)?;
        self.record(before, event);
        Ok(())
    }
}
