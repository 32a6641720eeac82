//! Runs the code outside functions: a file's once, or the REPL's entries one after another.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rhai::{
    AST, Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, ImmutableString, Module, Scope,
};

use super::file_env::{FileEnv, FileEnvs};
use super::function_hook::{self, Body};
use super::link::LinkedFile;
use super::loans::Loans;
use crate::script::Fallible;
use crate::script::runtime::heap;

pub(in crate::script) struct TopLevel {
    pub scope: Scope<'static>,
    global: GlobalRuntimeState,
    envs: FileEnvs,
}

impl TopLevel {
    pub fn new(engine: &Engine, envs: FileEnvs) -> Self {
        let mut global = engine.new_global_runtime_state();
        // Rhai adds each constant as it is defined.
        global.constants = Some(Rc::default());
        Self { scope: Scope::new(), global, envs }
    }

    /// Runs the top level of `file`, which can call `functions`. What it defines stays.
    pub fn run(
        &mut self,
        engine: &Engine,
        file: &LinkedFile,
        functions: Rc<Module>,
    ) -> Fallible<Dynamic> {
        self.global.lib = [functions.clone()].into_iter().collect();
        self.publish(file, functions.clone());
        let captured = self.scope.iter_raw().filter(|(.., value)| value.is_shared());
        let captured = captured.map(|(name, ..)| name.into()).collect();
        let statements = &file.parsed.statements;
        let body = heap::uncounted(|| {
            let loans = Loans::find(statements, captured, &file.assigners);
            Body::new(statements.clone(), file.number, loans)
        });

        let caches = &mut Caches::new();
        let context =
            &mut EvalContext::new(engine, &mut self.global, caches, &mut self.scope, None);
        let result = function_hook::returned(body.run(context, true));
        heap::uncounted(|| drop(body));
        self.publish(file, functions);
        result
    }

    /// Lets the file's functions see what is defined so far, from wherever they are called.
    fn publish(&self, file: &LinkedFile, functions: Rc<Module>) {
        let imports = self.global.scan_imports_raw();
        let imports = imports.map(|(alias, module)| (alias.clone(), module.clone())).collect();
        let constants = self.global.constants.clone();
        self.envs.insert(file.number, FileEnv { functions, constants, imports });
    }

    /// The constants that no later `let` hides.
    pub fn visible_constants(&self) -> BTreeMap<ImmutableString, Dynamic> {
        let mut seen = BTreeSet::new();
        let latest = self.scope.iter_raw().filter(|(name, ..)| seen.insert(*name));
        let constants = latest.filter(|(_, is_constant, _)| *is_constant);
        constants.map(|(name, _, value)| (name.into(), value.flatten_clone())).collect()
    }

    /// Makes the functions of later entries see [`Self::visible_constants`] and no others.
    pub fn refresh_constants(&mut self) {
        self.global.constants = Some(Rc::new(self.visible_constants().into()));
    }

    /// What an `import` of the file gives: its functions, imports, constants and exports.
    pub fn into_module(self, engine: &Engine, file: &LinkedFile) -> Fallible<Module> {
        let only_functions = AST::new([], file.functions.clone());
        let mut module = Module::eval_ast_as_new(Scope::new(), &only_functions, engine)?;
        for (alias, import) in self.global.scan_imports_raw() {
            module.set_sub_module(alias.as_str(), import.clone());
        }
        for constants in self.global.constants.iter() {
            constants.borrow_mut().values_mut().for_each(unshare_constants);
        }
        for (name, value, mut aliases) in self.scope {
            if value.is_read_only() && !aliases.iter().any(|alias| *alias == name) {
                aliases.push(name.into());
            }
            let Some(last) = aliases.pop() else { continue };
            let mut value = value.flatten();
            unshare_constants(&mut value);
            for alias in aliases {
                module.set_var(alias.as_str(), value.clone());
            }
            module.set_var(last.as_str(), value);
        }
        module.build_index();
        Ok(module)
    }
}

/// Gives each closure in `value` its own copy of the constants that it has captured. What is still
/// shared after that is a variable, and could carry state from one match to the next.
fn unshare_constants(value: &mut Dynamic) {
    value.deep_scan(|part| {
        if part.is_shared() && part.is_read_only() {
            *part = part.flatten_clone();
        }
    });
}
