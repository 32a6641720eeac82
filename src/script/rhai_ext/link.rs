//! Optimises each file's functions, and puts the function hook in place of their bodies.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    AST, ASTFlags, ASTNode, Dynamic, Engine, Expr, FnPtr, Module, OptimizationLevel, Scope,
    ScriptFuncDef, Stmt,
};

use super::file_env::MAIN;
use super::function_hook::{Body, KEYWORD};
use super::loans::{Assigners, Loans};
use super::syntax::{Function, Parsed, visit};
use crate::script::Fallible;

/// A parsed file whose functions are ready to be called.
pub(in crate::script) struct LinkedFile {
    pub parsed: Parsed,
    pub functions: Rc<Module>,
    pub(super) number: usize,
    pub(super) assigners: Assigners,
}

/// Links the files of one script, each after the modules that it imports.
#[derive(Default)]
pub(in crate::script) struct Linker {
    modules: usize,
    /// A module can hand out closures and pointers. Their targets wait here for the script's own
    /// file, whose functions are in reach of all code.
    exported: Vec<ScriptFuncDef>,
    assigners: Assigners,
}

impl Linker {
    pub fn link_module(&mut self, parsed: Parsed) -> Fallible<LinkedFile> {
        self.modules += 1;
        let (number, mut functions) = (self.modules, Module::new());
        let id = number.to_string();
        for stub in self.stubs(&parsed.functions, number)? {
            let mut exported = stub.clone();
            if rhai::is_valid_function_name(&stub.name) {
                exported.name = exported_name(&id, &stub.name).into();
                functions.set_script_fn(exported.clone());
            }
            self.exported.push(exported);
            functions.set_script_fn(stub);
        }
        functions.set_id(id);
        Ok(self.finish(parsed, functions, number))
    }

    pub fn link_main(&mut self, parsed: Parsed) -> Fallible<LinkedFile> {
        let mut functions = Module::new();
        let stubs = self.stubs(&parsed.functions, MAIN)?;
        for stub in stubs.into_iter().chain(self.exported.drain(..)) {
            functions.set_script_fn(stub);
        }
        Ok(self.finish(parsed, functions, MAIN))
    }

    fn finish(&self, parsed: Parsed, mut functions: Module, number: usize) -> LinkedFile {
        functions.build_index();
        let assigners = self.assigners.clone();
        LinkedFile { parsed, functions: Rc::new(functions), number, assigners }
    }

    fn stubs(&mut self, functions: &[Function], file: usize) -> Fallible<Vec<ScriptFuncDef>> {
        self.assigners.add(functions);
        let next_body = Rc::new(RefCell::new(Dynamic::UNIT));
        let engine = stub_compiler(next_body.clone());
        let mut plain = Module::new();
        let (as_written, to_optimise): (Vec<_>, Vec<_>) =
            functions.iter().partition(|function| hides_a_constant(function));
        for function in to_optimise {
            plain.set_script_fn(function.definition.clone());
        }
        // `Full` would fold calls of random functions into constants.
        let optimised =
            engine.optimize_ast(&Scope::new(), AST::new([], plain), OptimizationLevel::Simple);

        let mut stubs = Vec::new();
        let as_written = as_written.into_iter().map(|function| &function.definition);
        for definition in optimised.iter_fn_def().map(Rc::as_ref).chain(as_written) {
            let Function { definition, body } = Function::new(definition.clone());
            let loans = Loans::find(&body, Vec::new(), &self.assigners);
            *next_body.borrow_mut() = Dynamic::from(Body::new(body, file, loans));
            for stub in engine.compile(format!("fn stub() {{ {KEYWORD} }}"))?.iter_fn_def() {
                stubs.push(ScriptFuncDef { body: stub.body.clone(), ..definition.clone() });
            }
        }
        Ok(stubs)
    }
}

/// Whether the variable of a `for` or a `catch` is named like a local constant. Rhai's optimiser
/// would put the constant's value in its place.
fn hides_a_constant(function: &Function) -> bool {
    let (mut constants, mut variables) = (Vec::new(), Vec::new());
    visit(&function.body, &mut |node| match node {
        ASTNode::Stmt(Stmt::Var(definition, flags, _)) if flags.contains(ASTFlags::CONSTANT) => {
            constants.push(definition.0.name.clone());
        }
        ASTNode::Stmt(Stmt::For(parts, _)) => {
            variables
                .extend([&parts.0].into_iter().chain(&parts.1).map(|ident| ident.name.clone()));
        }
        ASTNode::Stmt(Stmt::TryCatch(parts, _)) => {
            if let Expr::Variable(variable, ..) = &parts.expr {
                variables.push(variable.1.clone());
            }
        }
        _ => {}
    });
    constants.iter().any(|constant| variables.contains(constant))
}

/// An engine that stores `next_body` in the next hook keyword that it parses.
fn stub_compiler(next_body: Rc<RefCell<Dynamic>>) -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_optimization_level(OptimizationLevel::None);
    engine.register_custom_syntax_with_state_raw(
        KEYWORD,
        move |_, _, state| {
            *state = next_body.take();
            Ok(None)
        },
        false,
        |_, _, _| Ok(Dynamic::UNIT),
    );
    engine
}

/// The name by which a pointer finds a function of a module, wherever it is called.
fn exported_name(module: &str, function: &str) -> String {
    format!("anon${module}${function}")
}

/// A pointer to one of a file's `functions`, which works in any file.
pub(super) fn pointer_to(name: &str, functions: &Module) -> Option<FnPtr> {
    let exported = functions.id().map(|module| exported_name(module, name));
    let name = exported.as_deref().unwrap_or(name);
    let definitions = functions.iter_script_fn_info().map(|(.., definition)| definition);
    let overloads = definitions.filter(|definition| definition.name == name);
    overloads.min_by_key(|definition| definition.params.len()).cloned().map(FnPtr::from)
}
