//! A script in one seat of one game or match, with its state.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, Map};

use super::api::show;
use super::failed_state::{Attachment, FailedState};
use super::runtime::meter::Stop;
use super::runtime::running::RunContext;
use super::runtime::{heap, state};
use super::{Abort, Diagnostic, Profile, Role, Script, SeatConfig, moves};
use crate::hit_and_blow::{Code, Duel, DuelMove, Score, View};
use crate::janken::{self, Hand};
use crate::messages::message;

/// State over this fraction of the memory limit is not copied. That would be slow, and a copy gets
/// no credit for dropping a set that it shares.
const FORK_SHARE: i64 = 256;

thread_local! {
    static LEAKED: Cell<i64> = const { Cell::new(0) };
}

/// Memory that finished seats did not give back: a closure kept in the map that it captures is
/// never freed. Only a fresh process recovers it.
pub(crate) fn leaked_bytes() -> i64 {
    LEAKED.get()
}

pub(crate) struct Seat {
    script: Rc<Script>,
    context: Rc<RunContext>,
    state: Dynamic,
    started: bool,
}

impl Seat {
    pub fn new(script: Rc<Script>, seat_config: SeatConfig) -> Self {
        let context = script.open_context(seat_config);
        Self { script, context, state: Map::new().into(), started: false }
    }

    /// Whether every game that reaches this position leaves the script in this same state, and the
    /// state can be copied.
    pub fn can_fork(&self) -> bool {
        self.context.effects.get() == 0
            && self.context.memory_used.get() <= self.context.limits.memory_bytes() / FORK_SHARE
            && self.context.watched(|| state::can_be_copied(&self.state))
    }

    /// A copy that plays on in another game. Only right if [`Self::can_fork`].
    pub fn fork(&self, seat_config: SeatConfig) -> Self {
        let context = self.script.open_context(seat_config);
        context.fuel_used.set(self.fuel_used());
        if context.is_profiled {
            context.spending.replace(self.context.spending.borrow().clone());
        }
        context.memory_used.set(self.memory_used());
        let state = context.watched(|| state::copy(&self.state));
        Self { script: self.script.clone(), context, state, started: self.started }
    }

    pub fn fuel_used(&self) -> u64 {
        self.context.fuel_used.get()
    }

    /// Empty unless its console wants a profile.
    pub fn profile(&self) -> Profile {
        let (loader, spending) = (&self.script.loader, self.context.spending.borrow());
        let profile = || Profile::of(&spending, &loader.program, &loader.map);
        self.context.is_profiled.then(profile).unwrap_or_default()
    }

    pub fn has_drawn(&self) -> bool {
        self.context.has_drawn()
    }

    pub fn memory_used(&self) -> i64 {
        self.context.memory_used.get()
    }

    /// `this`, as text.
    pub fn state(&self) -> String {
        self.context.watched(|| show::value(&self.state))
    }

    pub fn guess(&mut self, view: &View) -> Result<Code, Abort> {
        self.code(Role::Guess, view)
    }

    pub fn secret(&mut self, view: &View) -> Result<Code, Abort> {
        self.code(Role::Secret, view)
    }

    fn code(&mut self, role: Role, view: &View) -> Result<Code, Abort> {
        let rules = view.position.rules();
        self.turn(role, view, None, u64::MAX, |value| moves::code(role, value, rules))
    }

    pub fn answer(&mut self, view: &View, guess: Code) -> Result<Score, Abort> {
        self.turn(Role::Answer, view, Some(guess), u64::MAX, |value| {
            moves::answer(value, &view.position, guess)
        })
    }

    pub fn item_move(&mut self, role: Role, view: &View, duel: &Duel) -> Result<DuelMove, Abort> {
        self.turn(role, view, None, u64::MAX, |value| moves::item_move(role, value, duel))
    }

    pub fn play(&mut self, position: &janken::Position) -> Result<Hand, Abort> {
        let rounds = position.rounds().unwrap_or(position.round() + 1);
        self.context.points.set(position.rules().points);
        self.turn(Role::Play, position, None, self.context.limits.match_fuel(rounds), moves::hand)
    }

    /// Runs a `test_*` function.
    pub fn test(&mut self, name: &str) -> Result<(), Abort> {
        let (script, state) = (&self.script, &mut self.state);
        let wrong = || Diagnostic::new(message!("script-test-parameters", name));
        let (test, start) = script.test(name).ok_or_else(wrong)?;
        let result =
            self.context.execute(Role::Test, line(start), self.context.limits.fuel, || {
                script.loader.program.call(test, state, &[]).map(drop)
            });
        let explain = |failure: Box<_>| script.loader.explainer().call_error(&failure, start);
        result.map_err(|failure| match self.context.watched(|| explain(failure)) {
            Abort::Failed(error) if error.help_message().is_none() => {
                error.help(message!("script-test-fails-help", name)).into()
            }
            other => other,
        })
    }

    fn turn<G: Clone + 'static, T>(
        &mut self,
        role: Role,
        game: &G,
        guess: Option<Code>,
        total_fuel: u64,
        read: impl FnOnce(&Dynamic) -> Result<T, Diagnostic>,
    ) -> Result<T, Abort> {
        let is_first = !std::mem::replace(&mut self.started, true);
        if is_first && self.script.role(Role::Init).is_some() {
            self.call(Role::Init, game, None, total_fuel, |_| Ok(()))?;
        }
        self.call(role, game, guess, total_fuel, read)
    }

    fn call<G: Clone + 'static, T>(
        &mut self,
        role: Role,
        game: &G,
        guess: Option<Code>,
        total_fuel: u64,
        read: impl FnOnce(&Dynamic) -> Result<T, Diagnostic>,
    ) -> Result<T, Abort> {
        let (script, context, state) = (&self.script, &self.context, &mut self.state);
        let Some((function, start)) = script.role(role) else {
            let signature = role.signature();
            return Err(Diagnostic::new(message!("script-no-fn", signature)).into());
        };
        let fuel = context.limits.fuel.min(total_fuel.saturating_sub(context.fuel_used.get()));
        let result = context.execute(role, line(start), fuel, || {
            let arguments =
                [Dynamic::from(game.clone()), guess.map_or(Dynamic::UNIT, Dynamic::from)];
            let arguments = &arguments[..role.parameters().len()];
            Ok(read(&script.loader.program.call(function, state, arguments)?).map_err(Box::new))
        });
        let mut abort = match result {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(wrong_value)) => script.loader.refuse(*wrong_value, start),
            Err(mut failure) => {
                if let Some((stop @ Stop::Fuel, _)) = &mut failure.stop
                    && fuel < context.limits.fuel
                {
                    *stop = Stop::MatchFuel(total_fuel);
                    failure.spending = context.spending.borrow().clone();
                }
                context.watched(|| script.loader.explainer().call_error(&failure, start))
            }
        };
        if let Abort::Failed(diagnostic) = &mut abort {
            diagnostic.failed_role = Some(role);
            if context.seat_config.console.wants_failed_state() {
                let failed = FailedState { game: Dynamic::from(game.clone()), state: state.take() };
                diagnostic.failed_state = Attachment::new(failed);
            }
        }
        Err(abort)
    }
}

fn line(position: rhai::Position) -> u32 {
    position.line().unwrap_or(0) as u32
}

impl Drop for Seat {
    fn drop(&mut self) {
        let before = heap::live();
        heap::set_limits(i64::MAX, i64::MAX);
        self.context.watched(|| heap::counted(|| drop(self.state.take())));
        let left = self.memory_used() - (before - heap::live());
        LEAKED.set(LEAKED.get() + left.max(0));
    }
}
