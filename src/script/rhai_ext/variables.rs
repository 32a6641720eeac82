//! How a script finds a name that Rhai alone would miss or trip over.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, EvalContext, Module, ScriptFuncDef};

use super::function_hook;
use crate::script::Fallible;
use crate::script::api::{self, hands};
use crate::script::runtime::{heap, running};

/// One seat's read-only copies of the constants that are arrays or maps. Rhai would copy such a
/// constant whole each time that it is named.
#[derive(Default)]
pub(in crate::script) struct Tables(RefCell<Vec<(*const Dynamic, Dynamic)>>);

impl Tables {
    fn lend(&self, constant: &Dynamic) -> Dynamic {
        let mut tables = self.0.borrow_mut();
        match tables.iter().find(|(original, _)| std::ptr::eq(*original, constant)) {
            Some((_, table)) if table.is_locked() => constant.clone(),
            Some((_, table)) => table.clone(),
            None => heap::uncounted(|| {
                let table = constant.clone().into_read_only().into_shared();
                tables.push((constant, table.clone()));
                table
            }),
        }
    }
}

/// The callback for `Engine::on_var`. `None` leaves the variable to Rhai.
#[inline]
pub(in crate::script) fn resolve(
    name: &str,
    index: usize,
    context: EvalContext,
) -> Fallible<Option<Dynamic>> {
    let lent = function_hook::only_lends(name);
    if index > 0 && !lent {
        return Ok(None);
    }
    match context.scope().get(name) {
        Some(value)
            if lent && value.is_shared() && (api::is_handle(value) || value.is_read_only()) =>
        {
            Ok(Some(value.flatten_clone()))
        }
        Some(_) => Ok(None),
        None => Ok(constant(name, &context, lent)?
            .or_else(|| hands::constant(name).map(Dynamic::from))
            // The parser has left the name of a function to be looked up like a variable.
            .or_else(|| function_hook::pointer_to(name, &context).map(Dynamic::from))),
    }
}

/// A top-level constant of the file that is running.
fn constant(name: &str, context: &EvalContext, copied: bool) -> Fallible<Option<Dynamic>> {
    let Some(constants) = &context.global_runtime_state().constants else { return Ok(None) };
    match Rc::as_ref(constants).borrow().get(name) {
        Some(table) if !copied && (table.is_array() || table.is_map()) => {
            running::with(|seat| Ok(Some(seat.tables.lend(table))))
        }
        other => Ok(other.cloned()),
    }
}

/// A function of this name, with any number of parameters.
pub(in crate::script) fn definition<'a>(
    module: &'a Module,
    name: &str,
) -> Option<&'a Rc<ScriptFuncDef>> {
    const MAX_PARAMETERS: usize = 16;
    (0..MAX_PARAMETERS).find_map(|count| module.get_script_fn(name, count))
}
