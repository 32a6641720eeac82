//! Looks into Rhai's tables of functions, and puts checks in front of its standard ones.

use std::any::TypeId;
use std::rc::Rc;

use rhai::{
    Dynamic, Engine, FuncInfo, FuncRegistration, Module, NativeCallContext, Position, RhaiFunc,
};

use crate::script::Fallible;

/// The name and the number of parameters of each of Rhai's standard functions and the host's.
/// Operators and properties are left out.
pub(in crate::script) fn native_functions(engine: &Engine) -> Vec<(String, usize)> {
    let signature = |found: FuncInfo| {
        let name = &found.metadata.name;
        rhai::is_valid_function_name(name).then(|| (name.to_string(), found.metadata.num_params))
    };
    engine.collect_fn_metadata(None, signature, true)
}

pub(in crate::script) fn has_function(module: &Module, name: &str) -> bool {
    module.iter_script_fn_info().any(|(_, _, found, ..)| found == name)
}

/// Looks at a function's arguments before it runs.
pub(in crate::script) type Guard = fn(&[&mut Dynamic]) -> Fallible<()>;

/// Registers functions that run a guard, and then the standard function of the same name.
pub(in crate::script) struct Guards<'a> {
    module: &'a mut Module,
    standard: Rc<Engine>,
}

impl<'a> Guards<'a> {
    pub fn new(module: &'a mut Module, standard: Rc<Module>) -> Self {
        let mut engine = Engine::new_raw();
        engine.register_global_module(standard).set_max_strings_interned(0);
        Self { module, standard: Rc::new(engine) }
    }

    /// A function is pure if it may be called on a constant.
    pub fn add(&mut self, name: &'static str, types: &[TypeId], is_pure: bool, guard: Guard) {
        let engine = self.standard.clone();
        let function = move |_: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
            guard(arguments)?;
            let global = engine.new_global_runtime_state();
            NativeCallContext::new_with_all_fields(&engine, name, None, &global, Position::NONE)
                .call_native_fn_raw(name, true, arguments)
        };
        let function = RhaiFunc::Method {
            func: Rc::new(function),
            has_context: false,
            is_pure,
            is_volatile: true,
        };
        FuncRegistration::new(name).set_into_module_raw(self.module, types, function);
    }
}
