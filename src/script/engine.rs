//! The Rhai engine that runs scripts, and the state that it keeps between calls.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    Caches, Dynamic, Engine, EvalContext, FnResolutionCache, GlobalRuntimeState, Module,
    ModuleResolver, Position, Scope,
};

use super::{Fallible, account, api, body, meter, variables};

/// The module behind each `import` statement, all loaded before the script runs.
#[derive(Clone, Default)]
pub(super) struct ImportTable(Rc<RefCell<Vec<Import>>>);

struct Import {
    position: Position,
    path: String,
    module: Rc<Module>,
}

impl ImportTable {
    pub fn insert(&self, position: Position, path: &str, module: Rc<Module>) {
        self.0.borrow_mut().push(Import { position, path: path.to_owned(), module });
    }
}

impl ModuleResolver for ImportTable {
    fn resolve(
        &self,
        _: &Engine,
        _: Option<&str>,
        path: &str,
        position: Position,
    ) -> Fallible<Rc<Module>> {
        let imports = self.0.borrow();
        let import =
            imports.iter().rfind(|import| import.position == position && import.path == path);
        Ok(import.ok_or("an import must name its file in plain quotes")?.module.clone())
    }
}

/// Makes the names of closures, and so messages, the same in every run.
pub(super) fn fix_hashing() {
    // This fails only if the seed is already set.
    let _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4]));
}

pub(super) fn new(imports: ImportTable) -> Engine {
    fix_hashing();
    let mut engine = Engine::new_raw();
    api::register(&mut engine);
    body::register(&mut engine);
    engine.set_module_resolver(imports);
    // With interning, what a move allocates would depend on what ran before it.
    engine.set_max_strings_interned(0);
    // The meter counts depth.
    engine.set_max_call_levels(usize::MAX);
    engine.set_max_expr_depths(64, 64);
    engine.on_progress(|_| (!meter::tick()).then_some(Dynamic::UNIT));
    engine.on_print(print);
    engine.on_debug(|text, _, _| print(text));
    #[expect(deprecated, reason = "volatile rather than deprecated; the version is pinned")]
    engine.on_var(variables::resolve);
    engine
}

fn print(line: &str) {
    // Rhai takes no error from here, but the stop is raised again at the next operation.
    let _ = account::with(|account| account.print(line));
}

/// Where Rhai has found each function. It is kept from call to call, since finding them afresh
/// would cost more than a simple move.
#[derive(Default)]
pub(super) struct Lookups(FnResolutionCache);

impl Lookups {
    pub fn with_room() -> Self {
        let mut cache = FnResolutionCache::default();
        // Growing it later would be billed to whichever move came first.
        cache.dict.reserve(800);
        Self(cache)
    }
}

/// The stacks of running code. Each move gets new ones, so that what they allocate does not depend
/// on the moves before.
pub(super) struct Runtime {
    pub global: GlobalRuntimeState,
    caches: Caches,
    pub scope: Scope<'static>,
}

impl Runtime {
    #[inline]
    pub fn new(engine: &Engine, functions: Rc<Module>, lookups: Lookups) -> Self {
        let mut global = engine.new_global_runtime_state();
        global.lib.push(functions);
        let mut caches = Caches::new();
        *caches.fn_resolution_cache_mut() = lookups.0;
        Self { global, caches, scope: Scope::new() }
    }

    #[inline]
    pub fn take_lookups(&mut self) -> Lookups {
        self.caches.rewind_fn_resolution_caches(1);
        Lookups(std::mem::take(self.caches.fn_resolution_cache_mut()))
    }

    pub fn set_functions(&mut self, functions: Rc<Module>) {
        self.global.lib.clear();
        self.global.lib.push(functions);
        self.caches = Caches::new();
    }

    pub fn enter<T>(&mut self, engine: &Engine, run: impl FnOnce(&mut EvalContext) -> T) -> T {
        run(&mut EvalContext::new(
            engine,
            &mut self.global,
            &mut self.caches,
            &mut self.scope,
            None,
        ))
    }
}
