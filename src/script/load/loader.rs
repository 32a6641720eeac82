//! Compiles a script's files and runs their top levels, each once.

use std::path::PathBuf;
use std::rc::Rc;

use rhai::Position;
use sha2::{Digest, Sha256};

use super::{lint, parameters};
use crate::messages::{Message, message};
use crate::script::compile::{Program, TopLevel};
use crate::script::errors::explain::Explainer;
use crate::script::parse::{Code, Function, Import, Known, Parsed, parse};
use crate::script::runtime::running::{CallError, RunContext};
use crate::script::runtime::state;
use crate::script::source::SourceMap;
use crate::script::{Abort, Diagnostic, File, Imports, Limits, Role, api};

/// The number of the script's own file.
pub(in crate::script) const MAIN: usize = 0;

pub(in crate::script) struct Loader {
    pub program: Rc<Program>,
    pub map: SourceMap,
    pub limits: Limits,
    /// The name and parameter count of each function of the script itself.
    pub functions: Vec<(String, usize)>,
    /// Each file that is imported or played, and its number.
    pub imported: Vec<(Origin, usize)>,
    /// Of the text of every file so far.
    pub digest: Sha256,
    pub asks: bool,
    /// Of the files that have been read.
    pub bytes: u64,
    /// The files whose imports are being loaded, outermost first.
    importers: Vec<PathBuf>,
}

#[derive(PartialEq)]
pub(in crate::script) struct Origin {
    pub id: PathBuf,
    /// `None` for a module.
    parameters: Option<Vec<(String, String)>>,
}

/// What every step of one load needs.
#[derive(Clone, Copy)]
pub(in crate::script) struct Load<'a> {
    pub imports: &'a dyn Imports,
    pub run: &'a Rc<RunContext>,
}

impl Loader {
    pub fn new(limits: Limits) -> Self {
        let mut program = Program::new(api::library());
        program.add_file(0, None);
        Self {
            program: Rc::new(program),
            map: SourceMap::default(),
            limits,
            functions: Vec::new(),
            imported: Vec::new(),
            digest: Sha256::new(),
            asks: false,
            bytes: 0,
            importers: Vec::new(),
        }
    }

    pub fn program_mut(&mut self) -> &mut Program {
        Rc::get_mut(&mut self.program).expect("only running code shares the program")
    }

    pub fn explainer(&self) -> Explainer<'_> {
        let Self { program, map, limits, functions, .. } = self;
        Explainer { program, map, limits, functions }
    }

    pub fn refuse(&self, diagnostic: Diagnostic, position: Position) -> Abort {
        match diagnostic.help_message().and_then(Message::id) {
            // This knows more than any hint that goes by the look of the code.
            Some("script-top-level-let") => diagnostic.at(self.map.place(position)).into(),
            _ => self.explainer().placed(diagnostic, position).into(),
        }
    }

    /// Makes the next file read its imports afresh, and count its size from nothing.
    pub fn forget_imports(&mut self) {
        self.imported.clear();
        self.bytes = 0;
    }

    /// Adds a file's functions to the program, with `parameters` in place of those constants.
    pub fn compile(
        &mut self,
        (file, number): (&File, usize),
        parameters: &[(String, String)],
        known: &Known,
        load: Load,
    ) -> Result<Parsed, Abort> {
        let mut parsed = self.read(file, known, load.run)?;
        self.importers.push(file.id.clone());
        let loaded = self.load_others((file, number), &parsed, load);
        self.importers.pop();
        loaded?;
        let untyped = parsed.named_functions().filter(|function| function.this_type().is_none());
        let own = untyped.map(|function| (function.name().to_owned(), function.parameters().len()));
        self.functions.extend(own.filter(|_| number == MAIN));
        let program = self.program_mut();
        let linked = load.run.execute(Role::TopLevel, 0, u64::MAX, || {
            program.add_functions(number, &parsed);
            Ok(())
        });
        linked.map_err(|failure| self.explain(&failure))?;
        if !parameters.is_empty() {
            self.evaluate(number, &parsed, load.run)?;
            parameters::set(&mut parsed, |name| self.program.constant(number, name), parameters)?;
            self.program_mut().set_constants(number, Default::default());
        }
        Ok(parsed)
    }

    /// Parses and checks a file.
    fn read(&mut self, file: &File, known: &Known, run: &Rc<RunContext>) -> Result<Parsed, Abort> {
        self.bytes += file.bytes.len() as u64;
        if self.bytes > self.limits.script_bytes() {
            let (name, megabytes) = (&file.name, self.limits.script_mb);
            let refusal = Diagnostic::new(message!("script-too-large", name, megabytes));
            return Err(refusal
                .help(message!("script-raise-limit", flag = "--script-size"))
                .into());
        }
        let text = file.text();
        self.digest.update(Sha256::digest(&text));
        let lines_before = self.map.add(&file.name, &text);
        let parsed = self.compiling(run, || parse(&text, lines_before, known))?;
        let parsed = parsed.map_err(|error| self.explainer().syntax(&error))?;
        let is_typed = known.is_session() && file.id.extension().is_none();
        let verdict =
            self.compiling(run, || lint::check(&parsed, known, is_typed, &self.program.library))?;
        verdict.map_err(|(diagnostic, position)| self.refuse(diagnostic, position))?;
        self.asks |= lint::calls(&parsed, "ask");
        Ok(parsed)
    }

    /// Compiling costs no fuel, but it can exhaust memory or the stack like any other step.
    fn compiling<T>(&self, run: &Rc<RunContext>, step: impl FnOnce() -> T) -> Result<T, Abort> {
        let result = run.execute(Role::TopLevel, 0, u64::MAX, || Ok(step()));
        result.map_err(|failure| self.explain(&failure))
    }

    fn explain(&self, failure: &CallError) -> Abort {
        self.explainer().call_error(failure, Position::NONE)
    }

    /// Loads what a file imports, and the strategies that it plays.
    fn load_others(
        &mut self,
        from: (&File, usize),
        parsed: &Parsed,
        load: Load,
    ) -> Result<(), Abort> {
        let outer: Vec<_> =
            parsed.top_level().outer_imports().map(|import| import.position).collect();
        for import in parsed.all_code().flat_map(Code::imports) {
            let Import { path: Some(path), position, .. } = &import else {
                let computed = Diagnostic::new(message!("script-computed-import"));
                return Err(self.refuse(computed, import.position));
            };
            let (file, is_outer) =
                (self.load_other(from, path, None, *position, load)?, outer.contains(position));
            self.program_mut().add_import(from.1, import, is_outer, file);
        }
        let is_own = |own: &Function| own.name() == "player" && own.parameters().len() == 1;
        if parsed.named_functions().any(is_own) || self.program.entry(from.1, "player", 1).is_some()
        {
            return Ok(());
        }
        for (written, position) in parsed.all_code().flat_map(Code::players) {
            let colon = written.find(':');
            let parameters =
                colon.map_or(Ok(Vec::new()), |colon| parameters::read_parameters(&written, colon));
            let parameters = parameters.map_err(|wrong| self.refuse(wrong, position))?;
            let path = &written[..colon.unwrap_or(written.len())];
            let file = self.load_other(from, path, Some(parameters), position, load)?;
            self.program_mut().add_player(from.1, written, file);
        }
        Ok(())
    }

    fn load_other(
        &mut self,
        (from, importer): (&File, usize),
        path: &str,
        parameters: Option<Vec<(String, String)>>,
        position: Position,
        load: Load,
    ) -> Result<usize, Abort> {
        let refuse = |reason: Message| {
            let path = format!("{path:?}");
            let title = match parameters {
                Some(_) => message!("script-cannot-play", path, reason),
                None => message!("script-cannot-import", path, reason),
            };
            self.refuse(Diagnostic::new(title), position)
        };
        let file = load.imports.read(from, path).map_err(refuse)?;
        if self.importers.contains(&file.id) {
            return Err(refuse(message!("script-import-cycle")));
        }
        let origin = Origin { id: file.id.clone(), parameters };
        if let Some((_, number)) = self.imported.iter().find(|(known, _)| *known == origin) {
            return Ok(*number);
        }
        let first_line = self.map.lines() + 1;
        let importer = origin.parameters.is_none().then_some(importer);
        let number = self.program_mut().add_file(first_line, importer);
        let parameters = origin.parameters.as_deref().unwrap_or_default();
        let parsed = self.compile((&file, number), parameters, &Known::default(), load);
        // A wrong parameter is this script's mistake, and not that of the command line.
        let parsed = parsed.map_err(|abort| match abort {
            Abort::Misused(wrong) => self.refuse(*wrong, position),
            other => other,
        })?;
        self.evaluate(number, &parsed, load.run)?;
        self.imported.push((origin, number));
        Ok(number)
    }

    /// Runs a top level, after which the file has its constants.
    pub fn evaluate(
        &mut self,
        file: usize,
        parsed: &Parsed,
        run: &Rc<RunContext>,
    ) -> Result<(), Abort> {
        let evaluated = run.execute(Role::TopLevel, 0, self.limits.fuel, || {
            let mut top_level = TopLevel::new(file);
            drop(top_level.run(&self.program, parsed)?);
            let exports = top_level.into_exports();
            let stateful = exports.iter().find(|(_, value)| state::is_shared(value));
            let stateful = stateful.map(|(name, _)| name.clone());
            self.program.set_exports(file, exports);
            Ok(stateful)
        });
        let stateful = evaluated.map_err(|failure| self.explain(&failure))?;
        let program = self.program_mut();
        run.watched(|| program.forget_code());
        let Some(name) = stateful else { return Ok(()) };
        let diagnostic = Diagnostic::with_help(message!("script-stateful-constant", name = &*name));
        let defined = parsed.top_level().declarations().find(|found| found.name == name.as_str());
        Err(self.refuse(diagnostic, defined.map_or(Position::NONE, |found| found.position)))
    }
}
