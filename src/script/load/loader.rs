//! Compiles a script's files and runs their top levels, each once.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use rhai::{
    AST, ASTFlags, ASTNode, Dynamic, Engine, Expr, Module, Position, Scope, ScriptFuncDef, Stmt,
};
use sha2::{Digest, Sha256};

use super::engine::{self, ImportTable};
use super::lint::{self, Known};
use super::literal;
use crate::script::api::show;
use crate::script::errors::explain::Explainer;
use crate::script::rhai_ext::file_env::{FileEnv, FileEnvs, MAIN};
use crate::script::rhai_ext::function_hook;
use crate::script::rhai_ext::parse::{Parsed, THIS, parse, visit};
use crate::script::runtime::running::RunContext;
use crate::script::runtime::state;
use crate::script::source::SourceMap;
use crate::script::{Abort, Diagnostic, Fallible, File, Imports, Limits, Role};

pub(in crate::script) struct Loader {
    pub engine: Engine,
    pub map: SourceMap,
    pub limits: Limits,
    /// The name and parameter count of each function of the script itself.
    pub functions: Vec<(String, usize)>,
    pub imported: Vec<(PathBuf, Rc<Module>)>,
    /// Of the text of every file so far.
    pub digest: Sha256,
    pub asks: bool,
    pub bytes: u64,
    pub envs: FileEnvs,
    table: ImportTable,
    exported_fns: Vec<ScriptFuncDef>,
    importers: Vec<PathBuf>,
    modules_linked: usize,
}

/// A parsed file whose imports are loaded.
pub(in crate::script) struct Unit {
    pub parsed: Parsed,
    pub functions: Rc<Module>,
    file: usize,
}

impl Loader {
    pub fn new(limits: Limits) -> Self {
        let (table, envs) = (ImportTable::default(), FileEnvs::default());
        Self {
            engine: engine::new(table.clone(), envs.clone()),
            map: SourceMap::default(),
            limits,
            functions: Vec::new(),
            imported: Vec::new(),
            digest: Sha256::new(),
            asks: false,
            bytes: 0,
            envs,
            table,
            exported_fns: Vec::new(),
            importers: Vec::new(),
            modules_linked: 0,
        }
    }

    pub fn explainer(&self) -> Explainer<'_> {
        Explainer {
            engine: &self.engine,
            map: &self.map,
            limits: &self.limits,
            functions: &self.functions,
            imported: &self.imported,
        }
    }

    pub fn refuse(&self, diagnostic: Diagnostic, position: Position) -> Abort {
        diagnostic.at(self.map.place(position)).into()
    }

    pub fn compile(
        &mut self,
        file: &File,
        known: &Known,
        imports: &dyn Imports,
        run: &Rc<RunContext>,
    ) -> Result<Unit, Abort> {
        self.bytes += file.bytes.len() as u64;
        if self.bytes > self.limits.script_bytes() {
            let title = format!(
                "{} is too large: a script and its imports may have {} MB",
                file.name, self.limits.script_mb
            );
            return Err(Diagnostic::new(title).help("raise the limit with --script-size").into());
        }
        let text = file.text();
        self.digest.update(Sha256::digest(&text));
        let lines_before = self.map.add(&file.name, &text);
        let outer_this = known.variables.iter().any(|name| name == THIS);
        let parsed = self.compiling(run, || Ok(parse(&text, lines_before, outer_this)))?;
        let parsed = parsed.map_err(|error| self.explainer().syntax(&error))?;
        let verdict = self.compiling(run, || Ok(lint::check(&parsed, known, &self.engine)))?;
        verdict.map_err(|(diagnostic, position)| self.refuse(diagnostic, position))?;
        self.asks |= lint::calls(&parsed, "ask");

        self.importers.push(file.id.clone());
        let loaded =
            import_paths(&parsed).iter().try_for_each(|path| self.import(file, path, imports, run));
        self.importers.pop();
        loaded?;

        let is_main = self.importers.is_empty();
        if is_main {
            let named = parsed.functions.iter().filter(|function| !function.is_closure());
            self.functions
                .extend(named.map(|function| {
                    (function.name().to_owned(), function.definition.params.len())
                }));
        } else {
            self.modules_linked += 1;
        }
        let file = if is_main { MAIN } else { self.modules_linked };
        let mut exported_fns = std::mem::take(&mut self.exported_fns);
        let functions = self
            .compiling(run, || function_hook::link(&parsed.functions, file, &mut exported_fns))?;
        self.exported_fns = exported_fns;
        Ok(Unit { parsed, functions: Rc::new(functions), file })
    }

    /// Compiling costs no fuel, but it can exhaust memory or the stack like any other step.
    fn compiling<T>(
        &self,
        run: &Rc<RunContext>,
        step: impl FnOnce() -> Fallible<T>,
    ) -> Result<T, Abort> {
        let result = run.run(Role::TopLevel, 0, u64::MAX, step);
        result.map_err(|failure| self.explainer().call_error(failure, Position::NONE))
    }

    fn import(
        &mut self,
        from: &File,
        path: &Expr,
        imports: &dyn Imports,
        run: &Rc<RunContext>,
    ) -> Result<(), Abort> {
        let position = path.start_position();
        let Expr::StringConstant(path, _) = path else {
            return Err(self.refuse(
                Diagnostic::new("an import must name its file in plain quotes"),
                position,
            ));
        };
        let refuse = |reason: &str| {
            self.refuse(Diagnostic::new(format!("cannot import {path:?}: {reason}")), position)
        };
        let file = imports.read(from, path).map_err(|reason| refuse(&reason))?;
        if self.importers.contains(&file.id) {
            return Err(refuse("the imports form a cycle"));
        }
        let module = match self.imported.iter().find(|(id, _)| *id == file.id) {
            Some((_, module)) => module.clone(),
            None => {
                let unit = self.compile(&file, &Known::default(), imports, run)?;
                let module = self.evaluate(&unit, run)?;
                self.imported.push((file.id, module.clone()));
                module
            }
        };
        self.table.insert(position, path, module);
        Ok(())
    }

    /// Runs a top level. The module holds its constants, and functions that can see them.
    pub fn evaluate(&self, unit: &Unit, run: &Rc<RunContext>) -> Result<Rc<Module>, Abort> {
        let mut statements = unit.parsed.statements.clone();
        for statement in &mut statements {
            if let Stmt::Var(_, flags, _) = statement
                && flags.contains(ASTFlags::CONSTANT)
            {
                flags.insert(ASTFlags::EXPORTED);
            }
        }
        self.envs.forget(unit.file);
        let ast = AST::new(statements, unit.functions.clone());
        let evaluated = run.run(Role::TopLevel, 0, self.limits.fuel, || {
            let module = Module::eval_ast_as_new(Scope::new(), &ast, &self.engine)?;
            let stateful =
                module.iter_var().find(|(_, value)| state::is_shared(&mut Dynamic::clone(value)));
            Ok((stateful.map(|(name, _)| name.to_owned()), module))
        });
        match evaluated.map_err(|failure| self.explainer().call_error(failure, Position::NONE))? {
            (None, module) => {
                self.envs.insert(unit.file, run.watched(|| unit.surroundings(&module)));
                Ok(Rc::new(module))
            }
            (Some(name), _) => {
                let diagnostic = Diagnostic::new(format!(
                    "`{name}` holds a closure that captures a variable"
                ))
                .help(
                    "constants are plain data: make it a function, or build the closure in `init`",
                );
                let defined = unit.constants().find(|(found, _)| *found == name);
                Err(self
                    .refuse(diagnostic, defined.map_or(Position::NONE, |(_, position)| position)))
            }
        }
    }

    /// Puts given values in place of constants. `defaults` tells their types.
    pub fn set_parameters(
        &self,
        unit: &mut Unit,
        defaults: &Module,
        parameters: &[(String, String)],
    ) -> Result<(), Abort> {
        for (name, text) in parameters {
            let names = || unit.constants().map(|(name, _)| name);
            let Some(default) =
                defaults.get_var(name).filter(|_| names().any(|found| found == name))
            else {
                let note = match names().collect::<Vec<_>>().join(", ") {
                    none if none.is_empty() => "it has no top-level constants".to_owned(),
                    list => format!("its parameters are {list}"),
                };
                let unknown =
                    Diagnostic::new(format!("the strategy has no parameter `{name}`")).note(note);
                return Err(Abort::misused(unknown.suggest(name, names())));
            };
            let value = literal::read_like(text, &default).map_err(|wanted| {
                let wrong =
                    Diagnostic::new(format!("the parameter `{name}` needs {wanted}, not `{text}`"));
                Abort::misused(wrong.note(format!("its default is {}", show::value(&default))))
            })?;
            for statement in &mut unit.parsed.statements {
                if let Stmt::Var(definition, flags, position) = statement
                    && flags.contains(ASTFlags::CONSTANT)
                    && definition.0.name == name
                {
                    definition.1 = Expr::DynamicConstant(Box::new(value.clone()), *position);
                }
            }
        }
        Ok(())
    }
}

impl Unit {
    /// `evaluated` is what its top level has left.
    fn surroundings(&self, evaluated: &Module) -> FileEnv {
        let constant = |(name, _): (&str, _)| Some((name.into(), evaluated.get_var(name)?));
        let import = |(alias, module): (&str, &Rc<Module>)| (alias.into(), module.clone());
        let constants: BTreeMap<_, _> = self.constants().filter_map(constant).collect();
        FileEnv {
            functions: self.functions.clone(),
            constants: (!constants.is_empty()).then(|| Rc::new(constants.into())),
            imports: evaluated.iter_sub_modules().map(import).collect(),
        }
    }

    /// The top-level constants, in order.
    pub fn constants(&self) -> impl Iterator<Item = (&str, Position)> {
        self.parsed.statements.iter().filter_map(|statement| match statement {
            Stmt::Var(definition, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                Some((definition.0.as_str(), definition.0.pos))
            }
            _ => None,
        })
    }
}

fn import_paths(parsed: &Parsed) -> Vec<Expr> {
    let mut paths = Vec::new();
    for code in parsed.functions.iter().map(|function| &function.body).chain([&parsed.statements]) {
        visit(code, &mut |node| {
            if let ASTNode::Stmt(Stmt::Import(import, _)) = node {
                paths.push(import.0.clone());
            }
        });
    }
    paths
}
