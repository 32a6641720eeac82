//! The REPL's evaluator: variables, functions and `this` last from one entry to the next.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{
    Caches, Dynamic, EvalContext, Expr, GlobalRuntimeState, LexError, Map, Module, ParseErrorType,
    Position, Scope, Stmt,
};

use super::api::show;
use super::load::lint::Known;
use super::load::literal;
use super::load::loader::{Loader, Unit};
use super::rhai_ext::file_env::{FileEnv, MAIN};
use super::rhai_ext::function_hook::{self, Body};
use super::rhai_ext::parse::{THIS, parse};
use super::runtime::running::RunContext;
use super::{
    Abort, Console, Diagnostic, File, Imports, Limits, Role, SeatConfig, Stream, api, seat,
};
use crate::hit_and_blow::View;
use crate::janken;

pub(crate) enum AnyPosition {
    HitAndBlow(View),
    Janken(janken::Position),
}

pub(crate) struct Session {
    loader: Loader,
    global: GlobalRuntimeState,
    scope: Scope<'static>,
    functions: Module,
    /// The source of each import and function, by what it defines.
    definitions: BTreeMap<String, String>,
    console: Rc<dyn Console>,
    seed: u32,
    entries: u64,
    memory_used: i64,
}

impl Session {
    pub fn new(limits: Limits, seed: u32, console: Rc<dyn Console>) -> Self {
        seat::keep_wrecks();
        let loader = Loader::new(limits);
        let (global, mut scope) = (loader.engine.new_global_runtime_state(), Scope::new());
        scope.push(THIS, Map::new());
        let (functions, definitions) = (Module::new(), BTreeMap::new());
        Self {
            loader,
            global,
            scope,
            functions,
            definitions,
            console,
            seed,
            entries: 0,
            memory_used: 0,
        }
    }

    /// Whether more lines could complete `code`.
    pub fn is_unfinished(code: &str) -> bool {
        // On a line of its own, the end of input cannot be mistaken for the last token.
        let Err(error) = parse(&format!("{code}\n "), 0, true) else {
            // Only an open comment can swallow a stray bracket.
            return parse(&format!("{code}\n)"), 0, true).is_ok();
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
    ) -> Result<Option<String>, Abort> {
        self.run(file, parameters, imports, |value| (!value.is_unit()).then(|| show::value(&value)))
    }

    pub fn position(&mut self, file: &File, imports: &dyn Imports) -> Result<AnyPosition, Abort> {
        let position = self.run(file, &[], imports, |value| {
            let hit_and_blow =
                value.read_lock::<View>().map(|view| AnyPosition::HitAndBlow(view.clone()));
            let janken = value
                .read_lock::<janken::Position>()
                .map(|position| AnyPosition::Janken(position.clone()));
            hit_and_blow.or(janken).ok_or_else(|| show::described(&value))
        })?;
        position.map_err(|found| {
            let help =
                r#"make one with `new_game("numer0n")` or `new_game("janken")`, and `after`"#;
            Diagnostic::new(format!("a position is wanted, not {found}")).help(help).into()
        })
    }

    /// Makes `game` and `this` what a script had when it failed. False if none has failed.
    pub fn adopt_wreck(&mut self) -> bool {
        let Some(wreck) = seat::take_wreck() else { return false };
        self.scope.push_dynamic("game", wreck.game);
        self.scope.push_dynamic(THIS, wreck.state);
        true
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.scope.contains(name)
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
            None => api::member_names(Some(self.loader.engine.map_type_name(value.type_name()))),
        };
        let latest =
            |(name, ..): (&str, _, _)| Some((name.to_owned(), members(self.scope.get(name)?)));
        self.scope
            .iter_raw()
            .filter_map(latest)
            .filter(|(name, members)| name == THIS || !members.is_empty())
            .collect()
    }

    /// The constants, imports and functions defined so far, as one script.
    pub fn as_script(&self) -> String {
        let constants = self.constants().into_iter();
        let constants = constants.filter_map(|(name, value)| {
            Some(format!("const {name} = {};", literal::write(&value)?))
        });
        constants.chain(self.definitions.values().rev().cloned()).map(|line| line + "\n").collect()
    }

    fn constants(&self) -> BTreeMap<rhai::ImmutableString, Dynamic> {
        let visible = self.scope.clone_visible();
        visible
            .iter()
            .filter(|(_, constant, _)| *constant)
            .map(|(name, _, value)| (name.into(), value))
            .collect()
    }

    fn known(&self) -> Known {
        let mut known = Known::default();
        known.everywhere.extend(self.loader.functions.iter().map(|(name, _)| name.clone()));
        for (name, constant, _) in self.scope.iter_raw() {
            if constant { &mut known.everywhere } else { &mut known.variables }
                .push(name.to_owned());
        }
        known
    }

    fn run<T>(
        &mut self,
        file: &File,
        parameters: &[(String, String)],
        imports: &dyn Imports,
        read: impl FnOnce(Dynamic) -> T,
    ) -> Result<T, Abort> {
        self.entries += 1;
        let seat_config = SeatConfig {
            seat: 0,
            stream: Stream::new(self.seed, &[], 0, self.entries),
            console: self.console.clone(),
        };
        let run = RunContext::open(&file.name, self.loader.limits, seat_config, Rc::default());
        // Each entry reads its imports afresh, so that edits are picked up.
        self.loader.imported.clear();
        self.loader.bytes = 0;
        let mut unit = self.loader.compile(file, &self.known(), imports, &run)?;
        if !parameters.is_empty() {
            let defaults = self.loader.evaluate(&unit, &run)?;
            self.loader.set_parameters(&mut unit, &defaults, parameters)?;
        }
        self.remember(&unit);

        let captured = self.scope.iter_raw().filter(|(.., value)| value.is_shared());
        let captured = captured.map(|(name, ..)| name.into()).collect();
        let body = Body::new(unit.parsed.statements, MAIN, &unit.parsed.functions, captured);
        let Self { loader, global, scope, .. } = self;
        run.memory_used.set(self.memory_used);
        let result = run.run(Role::Typed, 0, loader.limits.fuel, || {
            let caches = &mut Caches::new();
            let context = &mut EvalContext::new(&loader.engine, global, caches, scope, None);
            function_hook::returned(body.run(context, true)).map(read)
        });
        // A variable that is over the limit must not block the entry that would free it.
        self.memory_used = run.memory_used.get().min(self.loader.limits.memory_bytes() * 9 / 10);
        self.global.constants = Some(Rc::new(run.watched(|| self.constants()).into()));
        result.map_err(|failure| {
            run.watched(|| self.loader.explainer().call_error(failure, Position::NONE))
        })
    }

    fn remember(&mut self, unit: &Unit) {
        self.functions.merge(&unit.functions).build_index();
        let functions = Rc::new(self.functions.clone());
        self.global.lib = [functions.clone()].into_iter().collect();
        let imports =
            self.global.scan_imports_raw().map(|(alias, module)| (alias.clone(), module.clone()));
        let (imports, constants) = (imports.collect(), self.global.constants.clone());
        self.loader.envs.insert(MAIN, FileEnv { functions, constants, imports });
        for function in unit.parsed.functions.iter().filter(|function| !function.is_closure()) {
            let definition = &function.definition;
            if let Some(body) =
                self.loader.map.excerpt(function.position(), definition.body.end_position())
            {
                let key = format!("fn {} {}", definition.name, definition.params.len());
                let head = format!("{}({})", definition.name, definition.params.join(", "));
                self.definitions.insert(key, format!("fn {head} {body}"));
            }
        }
        for statement in &unit.parsed.statements {
            if let Stmt::Import(import, _) = statement
                && let (Expr::StringConstant(path, _), alias) = &**import
                && !alias.name.is_empty()
            {
                self.definitions.insert(
                    format!("import {}", alias.name),
                    format!("import {path:?} as {};", alias.name),
                );
            }
        }
    }
}
