//! The REPL's evaluator: variables, functions and `this` last from one entry to the next.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Dynamic, LexError, Map, ParseErrorType, Position};

use super::api::{self, sets, show};
use super::compile::TopLevel;
use super::definitions::Definitions;
use super::load::loader::{Load, Loader, MAIN};
use super::parse::{Known, THIS, parse};
use super::runtime::running::RunContext;
use super::{Abort, Console, Diagnostic, File, Imports, Limits, Role, SeatConfig, Stream};
use crate::hit_and_blow::{CodeSet, View};
use crate::janken;
use crate::messages::{Message, message};

pub(crate) enum AnyPosition {
    HitAndBlow(View),
    Janken(janken::Position),
}

/// What it takes to run some entries again.
#[derive(Default)]
pub(crate) struct Cost {
    pub fuel: u64,
    /// The bytes that they have left in use, their code included.
    pub memory: i64,
}

pub(crate) struct Session {
    loader: Loader,
    top_level: TopLevel,
    definitions: Definitions,
    console: Rc<dyn Console>,
    seed: u32,
    entries: u64,
    memory_used: i64,
    points: janken::Points,
    cost: Cost,
}

impl Session {
    pub fn new(limits: Limits, seed: u32, console: Rc<dyn Console>) -> Self {
        let (loader, definitions) = (Loader::new(limits), Definitions::default());
        let mut top_level = TopLevel::new(MAIN);
        top_level.define(THIS, Map::new().into());
        Self {
            loader,
            top_level,
            definitions,
            console,
            seed,
            entries: 0,
            memory_used: 0,
            points: janken::Points::PLAIN,
            cost: Cost::default(),
        }
    }

    /// Whether more lines could complete `code`.
    pub fn is_unfinished(code: &str) -> bool {
        let known = Known { variables: vec![THIS.to_owned()], ..Known::default() };
        // On a line of its own, the end of input cannot be mistaken for the last token.
        let Err(error) = parse(&format!("{code}\n "), 0, &known) else {
            // Only an open comment can swallow a stray bracket.
            return parse(&format!("{code}\n)"), 0, &known).is_ok();
        };
        match error.err_type() {
            ParseErrorType::BadInput(LexError::UnterminatedString) => {
                code.matches('`').count() % 2 == 1
            }
            ParseErrorType::UnexpectedEOF => true,
            _ => error.position().line() > Some(code.split('\n').count()),
        }
    }

    /// Runs the code in `file`, and shows its value if it has one.
    pub fn evaluate(
        &mut self,
        file: &File,
        parameters: &[(String, String)],
        imports: &dyn Imports,
    ) -> Result<Option<Message>, Abort> {
        self.run(file, parameters, imports, |value| (!value.is_unit()).then(|| shown(&value)))
    }

    pub fn position(&mut self, file: &File, imports: &dyn Imports) -> Result<AnyPosition, Abort> {
        let position = self.run(file, &[], imports, |value| {
            let hit_and_blow =
                value.read_lock().map(|view| AnyPosition::HitAndBlow(View::clone(&view)));
            let janken =
                value.read_lock().map(|game| AnyPosition::Janken(janken::Position::clone(&game)));
            hit_and_blow.or(janken).ok_or_else(|| show::described(&value))
        })?;
        Ok(position
            .map_err(|found| Diagnostic::with_help(message!("script-not-a-position", found)))?)
    }

    /// Makes `game` and `this` what a script had when it failed. False if the error is of another kind.
    pub fn inspect_failure(&mut self, abort: &Abort) -> bool {
        let Abort::Failed(diagnostic) = abort else { return false };
        let Some(failed) = diagnostic.failed_state.take() else { return false };
        self.define_game(failed.game);
        self.top_level.define(THIS, failed.state);
        true
    }

    pub fn set_game(&mut self, position: AnyPosition) {
        self.define_game(match position {
            AnyPosition::HitAndBlow(view) => Dynamic::from(view),
            AnyPosition::Janken(position) => Dynamic::from(position),
        });
    }

    fn define_game(&mut self, game: Dynamic) {
        if let Some(position) = game.read_lock::<janken::Position>() {
            self.points = position.rules().points;
        }
        self.top_level.define("game", game);
    }

    pub fn defines(&self, role: Role) -> bool {
        self.loader.program.entry(MAIN, role.name(), role.parameters().len()).is_some()
    }

    /// Of the entries since the last call.
    pub fn take_cost(&mut self) -> Cost {
        std::mem::take(&mut self.cost)
    }

    /// Frees the variables. If they are nested too deeply for the stack, the entries are blamed.
    pub fn close(self) {
        self.open_run("repl").watched(|| drop(self));
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.top_level.variables().any(|(found, _)| found == name)
    }

    /// The variables, constants and functions defined so far.
    pub fn names(&self) -> Vec<String> {
        let known = self.known();
        [known.everywhere, known.variables].concat()
    }

    /// What can follow the dot after each variable that holds a map or a value of the host.
    pub fn members(&self) -> BTreeMap<String, Vec<String>> {
        let members = |value: &Dynamic| match value.read_lock::<Map>() {
            Some(map) => map.keys().map(ToString::to_string).collect(),
            None => api::member_names(Some(self.loader.program.library.type_name(value))),
        };
        self.top_level
            .variables()
            .map(|(name, value)| (name.to_string(), members(value)))
            .filter(|(name, members)| name == THIS || !members.is_empty())
            .collect()
    }

    /// The constants, imports and functions defined so far, as one script.
    pub fn as_script(&self) -> String {
        self.definitions.script(&self.top_level.constants())
    }

    fn known(&self) -> Known {
        let mut known = Known::default();
        known.everywhere.extend(self.loader.functions.iter().map(|(name, _)| name.clone()));
        for (name, value) in self.top_level.variables() {
            if value.is_read_only() { &mut known.everywhere } else { &mut known.variables }
                .push(name.to_string());
        }
        known
    }

    fn open_run(&self, file: &str) -> Rc<RunContext> {
        let stream = Stream::new(self.seed, &[], 0, self.entries);
        let seat_config = SeatConfig { seat: 0, stream, console: self.console.clone() };
        RunContext::open(file, self.loader.limits, seat_config, Rc::default())
    }

    fn run<T>(
        &mut self,
        file: &File,
        parameters: &[(String, String)],
        imports: &dyn Imports,
        read: impl FnOnce(Dynamic) -> T,
    ) -> Result<T, Abort> {
        self.entries += 1;
        let run = self.open_run(&file.name);
        // Each entry reads its imports afresh, so that edits are picked up.
        self.loader.forget_imports();
        let (known, load) = (self.known(), Load { imports, run: &run });
        let parsed = self.loader.compile((file, MAIN), parameters, &known, load);
        // Trying the parameters has replaced the constants.
        if !parameters.is_empty() {
            self.publish_constants(&run);
        }
        self.cost.fuel += run.fuel_used.take();
        self.cost.memory += run.memory_used.get() + self.loader.bytes as i64;
        let parsed = parsed?;
        self.definitions.add(&parsed, &self.loader.map);

        let loader = &self.loader;
        run.memory_used.set(self.memory_used);
        run.points.set(self.points);
        let result = run.execute(Role::Typed, 0, loader.limits.fuel, || {
            self.top_level.run(&loader.program, &parsed).map(read)
        });
        self.cost.fuel += run.fuel_used.get();
        self.cost.memory += run.memory_used.get() - self.memory_used;
        // A variable that is over the limit must not block the entry that would free it.
        self.memory_used = run.memory_used.get().min(loader.limits.memory_bytes() * 9 / 10);
        self.points = run.points.get();
        self.publish_constants(&run);
        result.map_err(|failure| {
            run.watched(|| self.loader.explainer().call_error(&failure, Position::NONE))
        })
    }

    /// Makes functions see the constants that no later `let` hides.
    fn publish_constants(&mut self, run: &RunContext) {
        run.watched(|| self.loader.program_mut().set_constants(MAIN, self.top_level.constants()));
    }
}

/// A position or a set is described in the reader's language. Any other value looks like code.
fn shown(value: &Dynamic) -> Message {
    if let Some(view) = value.read_lock::<View>() {
        view.message()
    } else if let Some(position) = value.read_lock::<janken::Position>() {
        position.message()
    } else if let Some(set) = value.read_lock::<CodeSet>() {
        message!("script-set", count = set.len(), first = sets::first_codes(&set))
    } else {
        Message::verbatim(show::value(value))
    }
}
