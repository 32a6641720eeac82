//! What the code of one file sees: its functions, its constants and its imports.
//!
//! Rhai sets these up for a call like `module::helper()`, but runs a closure or a function pointer
//! with those of whoever calls it. So the host keeps each file's own.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Dynamic, EvalContext, GlobalRuntimeState, ImmutableString, Module};
use rustc_hash::FxHashMap;

/// The number of the script's own file. Its modules follow.
pub(super) const MAIN: usize = 0;

type Constants = Rc<RefCell<BTreeMap<ImmutableString, Dynamic>>>;

pub(super) struct FileEnv {
    pub functions: Rc<Module>,
    pub constants: Option<Constants>,
    pub imports: Vec<(ImmutableString, Rc<Module>)>,
}

impl FileEnv {
    /// Returns the constants that were in force.
    pub fn install(&self, global: &mut GlobalRuntimeState) -> Option<Constants> {
        global.lib.push(self.functions.clone());
        for (alias, module) in &self.imports {
            global.push_import(alias.clone(), module.clone());
        }
        std::mem::replace(&mut global.constants, self.constants.clone())
    }
}

/// The environment of each file, by its number.
#[derive(Clone, Default)]
pub(in crate::script) struct FileEnvs(Rc<RefCell<FxHashMap<usize, Rc<FileEnv>>>>);

impl FileEnvs {
    pub(super) fn insert(&self, file: usize, env: FileEnv) {
        self.0.borrow_mut().insert(file, Rc::new(env));
    }

    pub(super) fn get(&self, file: usize) -> Option<Rc<FileEnv>> {
        self.0.borrow().get(&file).cloned()
    }

    pub(super) fn within<T>(
        &self,
        file: usize,
        context: &mut EvalContext,
        run: impl FnOnce(&mut EvalContext) -> T,
    ) -> T {
        let Some(env) = self.get(file) else { return run(context) };
        let global = context.global_runtime_state_mut();
        let (libraries, imports) = (global.lib.len(), global.num_imports());
        let constants = env.install(global);
        let result = run(context);
        let global = context.global_runtime_state_mut();
        global.lib.truncate(libraries);
        global.truncate_imports(imports);
        global.constants = constants;
        result
    }
}
