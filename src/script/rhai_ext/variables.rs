//! Finds the names that Rhai alone would miss: a file's constants inside its functions, the hands,
//! and functions that a closure has captured.

use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalContext};

use super::function_hook::loan_to;
use super::hand_names::hand_constant;
use super::link::pointer_to;
use super::loans::{Loan, is_handle};
use crate::script::Fallible;
use crate::script::runtime::running;

pub(in crate::script) fn register_variable_resolver(engine: &mut Engine) {
    #[expect(deprecated, reason = "volatile rather than deprecated; the version is pinned")]
    engine.on_var(resolve);
}

/// `index` is above 0 for a local variable. `None` leaves the name to Rhai.
#[inline]
fn resolve(name: &str, index: usize, context: EvalContext) -> Fallible<Option<Dynamic>> {
    let loan = loan_to(name);
    if index > 0 && loan == Loan::default() {
        return Ok(None);
    }
    if let Some(value) = context.scope().get(name) {
        let is_lent = value.is_shared()
            && (loan.if_handle && is_handle(value) || loan.if_constant && value.is_read_only());
        return Ok(is_lent.then(|| value.flatten_clone()));
    }
    let function = || pointer_to(name, context.global_runtime_state().lib.last()?);
    Ok(constant(name, &context, loan)?
        .or_else(|| hand_constant(name).map(Dynamic::from))
        .or_else(|| function().map(Dynamic::from)))
}

/// A top-level constant of the file that is running.
fn constant(name: &str, context: &EvalContext, loan: Loan) -> Fallible<Option<Dynamic>> {
    let Some(constants) = &context.global_runtime_state().constants else { return Ok(None) };
    match Rc::as_ref(constants).borrow().get_key_value(name) {
        Some((name, table)) if !loan.if_constant && (table.is_array() || table.is_map()) => {
            running::with(|run| Ok(Some(run.tables.share(name, table))))
        }
        other => Ok(other.map(|(_, value)| value.clone())),
    }
}
