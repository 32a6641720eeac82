//! The host's way into a script's functions.
//!
//! Rhai's own call would find the function and rebuild its surroundings each time, which costs as
//! much as a simple move. Here both are done once, and a call runs the body directly.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, Position, Scope, ScriptFuncDef,
};

use super::file_env::MAIN;
use super::function_hook::{self, Body};
use super::parse;
use crate::script::load::loader::{Loader, Unit};
use crate::script::{Fallible, Role};

pub(in crate::script) struct Function {
    pub start: Position,
    definition: Rc<ScriptFuncDef>,
    body: Rc<Body>,
}

pub(in crate::script) struct EntryPoints {
    functions: Vec<Function>,
    /// For each of [`Role::FUNCTIONS`], its place in `functions`.
    roles: [Option<usize>; Role::FUNCTIONS.len()],
    /// The script's functions, constants and imports. Each call gets a copy, and a new scope, so
    /// that what they allocate does not depend on the moves before.
    surroundings: GlobalRuntimeState,
    /// Where Rhai has found each function that the script calls.
    lookups: RefCell<Caches>,
}

impl EntryPoints {
    /// The top level of `unit` has run.
    pub fn new(loader: &Loader, unit: &Unit) -> Self {
        let link = |parsed: &parse::Function| {
            let definition =
                unit.functions.get_script_fn(parsed.name(), parsed.definition.params.len())?;
            let body = Body::behind(definition)?;
            Some(Function { start: parsed.position(), definition: definition.clone(), body })
        };
        let named = unit.parsed.functions.iter().filter(|function| !function.is_closure());
        let functions: Vec<_> = named.filter_map(link).collect();
        let roles = Role::FUNCTIONS.map(|role| {
            functions.iter().position(|found| found.is(role.name(), role.parameters().len()))
        });

        let mut surroundings = loader.engine.new_global_runtime_state();
        surroundings.level = 1;
        if let Some(env) = loader.envs.get(MAIN) {
            env.install(&mut surroundings);
        }

        let mut lookups = Caches::new();
        // Growing it later would be billed to whichever move came first.
        lookups.fn_resolution_cache_mut().dict.reserve(800);
        Self { functions, roles, surroundings, lookups: lookups.into() }
    }

    pub fn for_role(&self, role: Role) -> Option<&Function> {
        let index = Role::FUNCTIONS.iter().position(|&found| found == role)?;
        Some(&self.functions[self.roles[index]?])
    }

    pub fn test(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.is(name, 0))
    }

    pub fn call(
        &self,
        engine: &Engine,
        function: &Function,
        this: &mut Dynamic,
        arguments: impl IntoIterator<Item = Dynamic>,
    ) -> Fallible<Dynamic> {
        let (mut global, mut scope) = (self.surroundings.clone(), Scope::new());
        scope.extend(function.definition.params.iter().map(|name| name.as_str()).zip(arguments));
        let lookups = &mut self.lookups.borrow_mut();
        let context = &mut EvalContext::new(engine, &mut global, lookups, &mut scope, Some(this));
        function_hook::returned(function.body.run(context, false))
    }
}

impl Function {
    fn is(&self, name: &str, parameters: usize) -> bool {
        self.definition.name == name && self.definition.params.len() == parameters
    }
}
