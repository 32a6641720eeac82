//! The host's way into a script's functions.
//!
//! Rhai's own call would find the function and rebuild its environment each time, which costs as
//! much as a simple move. Here both are done once, and a call runs the body directly.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, Position, Scope, ScriptFuncDef,
};

use super::file_env::FileEnvs;
use super::function_hook::{self, Body};
use super::link::LinkedFile;
use super::syntax::Function;
use crate::script::{Fallible, Role};

pub(in crate::script) struct EntryPoint {
    pub start: Position,
    definition: Rc<ScriptFuncDef>,
    body: Rc<Body>,
}

pub(in crate::script) struct EntryPoints {
    functions: Vec<EntryPoint>,
    /// For each of [`Role::FUNCTIONS`], its place in `functions`.
    roles: [Option<usize>; Role::FUNCTIONS.len()],
    /// The script's functions, constants and imports. Each call gets a copy, and a new scope, so
    /// that what they allocate does not depend on the moves before.
    global: GlobalRuntimeState,
    /// Where Rhai has found each function that the script calls.
    lookups: RefCell<Caches>,
}

impl EntryPoints {
    /// The top level of `file` has run.
    pub fn new(engine: &Engine, envs: &FileEnvs, file: &LinkedFile) -> Self {
        let untyped = file.parsed.named_functions().filter(|parsed| parsed.this_type().is_none());
        let functions: Vec<_> =
            untyped.filter_map(|parsed| EntryPoint::new(parsed, file)).collect();
        let roles = Role::FUNCTIONS.map(|role| {
            functions.iter().position(|found| found.is(role.name(), role.parameters().len()))
        });

        let mut global = engine.new_global_runtime_state();
        global.level = 1;
        if let Some(env) = envs.get(file.number) {
            env.install(&mut global);
        }

        let mut lookups = Caches::new();
        // Growing it later would be counted against whichever move came first.
        lookups.fn_resolution_cache_mut().dict.reserve(800);
        Self { functions, roles, global, lookups: lookups.into() }
    }

    #[inline]
    pub fn for_role(&self, role: Role) -> Option<&EntryPoint> {
        let index = Role::FUNCTIONS.iter().position(|&found| found == role)?;
        Some(&self.functions[self.roles[index]?])
    }

    pub fn test(&self, name: &str) -> Option<&EntryPoint> {
        self.functions.iter().find(|function| function.is(name, 0))
    }

    #[inline]
    pub fn call(
        &self,
        engine: &Engine,
        function: &EntryPoint,
        this: &mut Dynamic,
        arguments: impl IntoIterator<Item = Dynamic>,
    ) -> Fallible<Dynamic> {
        let (mut global, mut scope) = (self.global.clone(), Scope::new());
        scope.extend(function.definition.params.iter().map(|name| name.as_str()).zip(arguments));
        let lookups = &mut self.lookups.borrow_mut();
        let context = &mut EvalContext::new(engine, &mut global, lookups, &mut scope, Some(this));
        function_hook::returned(function.body.run(context, false))
    }
}

impl EntryPoint {
    fn new(parsed: &Function, file: &LinkedFile) -> Option<Self> {
        let mut stubs = file.functions.iter_script_fn_info().map(|(.., stub)| stub);
        let stub = stubs.find(|stub| {
            stub.name == parsed.name()
                && stub.params == parsed.definition.params
                && stub.this_type.is_none()
        })?;
        Some(Self { start: parsed.start(), definition: stub.clone(), body: Body::behind(stub)? })
    }

    fn is(&self, name: &str, parameters: usize) -> bool {
        self.definition.name == name && self.definition.params.len() == parameters
    }
}
