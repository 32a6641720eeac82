//! The Rhai engine that runs scripts.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, Engine, Module, ModuleResolver, Position};

use crate::script::rhai_ext::{self, FileEnvs};
use crate::script::runtime::{meter, running};
use crate::script::{Fallible, api};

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

pub(super) fn new(imports: ImportTable, envs: FileEnvs) -> Engine {
    rhai_ext::fix_hashing();
    let mut engine = Engine::new_raw();
    api::register(&mut engine);
    rhai_ext::register_function_hook(&mut engine, envs);
    rhai_ext::register_variable_resolver(&mut engine);
    engine.set_module_resolver(imports);
    // With interning, what a move allocates would depend on what ran before it.
    engine.set_max_strings_interned(0);
    // The meter counts depth.
    engine.set_max_call_levels(usize::MAX);
    engine.on_progress(|_| (!meter::tick(running::is_interrupted)).then_some(Dynamic::UNIT));
    engine.on_print(print);
    engine.on_debug(|text, _, _| print(text));
    engine
}

fn print(line: &str) {
    // Rhai takes no error from here, but the stop is raised again at the next operation.
    let _ = running::with(|run| run.print(line));
}
