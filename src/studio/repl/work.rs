//! In a worker: builds a session again, and runs one more entry in it.

use std::cell::Cell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::arena::{Game, Options, Rerun};
use crate::hit_and_blow::Duel;
use crate::janken;
use crate::messages::{Message, message};
use crate::script::{
    Abort, AnyPosition, Console, Diagnostic, File, Imports, Limits, Role, Session,
};
use crate::strategy::{Fault, Strategy};
use crate::text;
use crate::worker::Work;

/// An edit can make kept entries dearer, so they are run again up to this many times their allowance.
const LEEWAY: u32 = 2;
const QUOTED_CHARS: usize = 60;

#[derive(Serialize, Deserialize)]
pub(crate) struct ReplSetup {
    pub script: Option<Strategy>,
    /// All the entries as one script, which has read what they import.
    pub typed: Strategy,
    pub options: Options,
    /// Without one, `game` is the start of a game with the `options`.
    pub failed_game: Option<Rerun>,
    pub earlier: Vec<String>,
    pub entry: String,
    pub seed: u32,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Evaluation {
    pub result: Result<Option<Message>, Abort>,
    /// The first thing that went wrong before the entry.
    pub warning: Option<Diagnostic>,
    /// Whether all the entries, this one included, are cheap enough to be run again.
    pub can_repeat: bool,
}

pub(crate) struct ReplWork {
    setup: ReplSetup,
    console: Rc<Muted>,
}

impl Work for ReplWork {
    type Setup = ReplSetup;
    type Task = ();
    type Outcome = Evaluation;

    fn new(setup: ReplSetup, console: Rc<dyn Console>) -> Self {
        Self { setup, console: Rc::new(Muted { console, is_heard: Cell::new(false) }) }
    }

    fn run(&mut self, _: &()) -> Result<Evaluation, Fault> {
        let mut session = Session::new(self.setup.limits, self.setup.seed, self.console.clone());
        let evaluation = self.evaluate(&mut session);
        session.close();
        evaluation.map_err(|abort| Fault::new(0, abort))
    }
}

impl ReplWork {
    fn evaluate(&self, session: &mut Session) -> Result<Evaluation, Abort> {
        let ReplSetup { earlier, entry, limits, .. } = &self.setup;
        self.console.is_heard.set(false);
        let mut warning = self.load_script(session)?.or(self.set_game(session)?);
        // What these two cost does not grow with the entries.
        session.take_cost();
        let (mut fuel, mut memory) = (0, 0);
        let mut fits = |session: &mut Session, entries: usize, times: u32| {
            let cost = session.take_cost();
            (fuel, memory) = (fuel + cost.fuel, memory + cost.memory);
            fuel / u64::from(times) <= limits.match_fuel(entries as u64)
                && memory / i64::from(times) <= limits.memory_bytes()
        };
        for code in earlier {
            let quoted = text::shorten(&text::one_line(code), QUOTED_CHARS);
            let explain = |reason| message!("repl-earlier-fails", code = quoted, reason);
            warning = warning.or(as_warning(self.run_typed(session, code), explain)?);
            if !fits(session, earlier.len(), LEEWAY) {
                return Err(Diagnostic::with_help(message!("repl-earlier-too-dear")).into());
            }
        }
        self.console.is_heard.set(true);
        let result = self.run_typed(session, entry);
        Ok(Evaluation { result, warning, can_repeat: fits(session, earlier.len() + 1, 1) })
    }

    fn load_script(&self, session: &mut Session) -> Result<Option<Diagnostic>, Abort> {
        let Some(script) = &self.setup.script else { return Ok(None) };
        let Some(file) = script.file() else {
            return Ok(Some(message!("studio-no-script", name = &script.written).into()));
        };
        let loaded = session.evaluate(file, &[], &*script.imports);
        as_warning(loaded, |reason| message!("repl-script-fails", name = &file.name, reason))
    }

    /// Gives `game` and `this` their values.
    fn set_game(&self, session: &mut Session) -> Result<Option<Diagnostic>, Abort> {
        let options = &self.setup.options;
        session.set_game(start_of(options)?);
        if let Some(game) = &self.setup.failed_game {
            return match game.failure(self.console.clone()) {
                Some(halted @ Abort::Halted(_)) => Err(halted),
                Some(abort) if session.inspect_failure(&abort) => Ok(None),
                _ => Ok(Some(message!("repl-no-failure").into())),
            };
        }
        if !(session.defines(Role::Init) && session.defines(options.game().role())) {
            return Ok(None);
        }
        let started = self.run_typed(session, "this.init(game);");
        as_warning(started, |reason| message!("repl-init-fails", reason))
    }

    fn run_typed(&self, session: &mut Session, code: &str) -> Result<Option<Message>, Abort> {
        let file = File { name: "repl".to_owned(), id: "repl".into(), bytes: code.into() };
        session.evaluate(&file, &[], &TypedImports { entry: &file, typed: &self.setup.typed })
    }
}

fn start_of(options: &Options) -> Result<AnyPosition, Diagnostic> {
    Ok(match options.game() {
        Game::Janken => {
            let start = janken::Position::new(options.janken_rules()?, Some(options.rounds()));
            AnyPosition::Janken(start)
        }
        Game::HitAndBlow => {
            AnyPosition::HitAndBlow(options.guess_game(options.rules()?.0).view().clone())
        }
        Game::Duel => AnyPosition::HitAndBlow(Duel::new(options.duel_rules()?, 0).view(0)),
    })
}

/// The entry is run in spite of a failure before it, but not of a stop.
fn as_warning<T>(
    result: Result<T, Abort>,
    explain: impl FnOnce(Message) -> Message,
) -> Result<Option<Diagnostic>, Abort> {
    match result {
        Ok(_) => Ok(None),
        Err(Abort::Failed(mut error) | Abort::Misused(mut error)) => {
            error.title = explain(error.title);
            Ok(Some(*error))
        }
        Err(halted) => Err(halted),
    }
}

/// An entry finds its imports as the script of all the entries has found them.
struct TypedImports<'a> {
    entry: &'a File,
    typed: &'a Strategy,
}

impl Imports for TypedImports<'_> {
    fn read(&self, from: &File, path: &str) -> Result<File, Message> {
        let all = self.typed.file().filter(|_| from.id == self.entry.id);
        self.typed.imports.read(all.unwrap_or(from), path)
    }
}

/// Passes on only what the new entry prints.
struct Muted {
    console: Rc<dyn Console>,
    is_heard: Cell<bool>,
}

impl Console for Muted {
    fn print(&self, line: &str) {
        if self.is_heard.get() {
            self.console.print(line);
        }
    }

    fn is_interrupted(&self) -> bool {
        self.console.is_interrupted()
    }

    fn wants_failed_state(&self) -> bool {
        true
    }
}
