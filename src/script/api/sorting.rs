//! `sort`, `order` and `dedup` with a closure. Rhai's own hide every error in the closure, and take
//! a float from it for a tie.

use rhai::{Array, Dynamic, FnPtr, FuncRegistration, Module, NativeCallContext};

use super::general::number;
use crate::script::Fallible;

pub(super) fn register(module: &mut Module) {
    type InPlace = fn(NativeCallContext, &mut Array, FnPtr) -> Fallible<()>;
    let in_place: [(&str, InPlace); 3] = [("sort", sort), ("sort_by", sort), ("dedup", dedup)];
    for (name, function) in in_place {
        FuncRegistration::new(name).with_purity(false).set_into_module(module, function);
        let by_name = move |context: NativeCallContext, items: &mut Array, comparer: &str| {
            function(context, items, FnPtr::new(comparer)?)
        };
        FuncRegistration::new(name).with_purity(false).set_into_module(module, by_name);
    }
    for name in ["order", "order_by"] {
        FuncRegistration::new(name).set_into_module(module, order);
    }
}

fn sort(context: NativeCallContext, items: &mut Array, comparer: FnPtr) -> Fallible<()> {
    *items = order(context, items, comparer)?;
    Ok(())
}

fn order(context: NativeCallContext, items: &mut Array, comparer: FnPtr) -> Fallible<Array> {
    let mut is_before = |a: &Dynamic, b: &Dynamic| -> Fallible<bool> {
        let answer = comparer.call_raw(&context, None, [a.clone(), b.clone()])?;
        answer.as_bool().or_else(|_| number(&answer).map(|order| order < 0.0))
    };
    merge_sort(items.clone(), &mut is_before)
}

/// Stable. The standard library's sort cannot stop at an error, and panics on an inconsistent order.
fn merge_sort(
    mut items: Array,
    is_before: &mut impl FnMut(&Dynamic, &Dynamic) -> Fallible<bool>,
) -> Fallible<Array> {
    if items.len() < 2 {
        return Ok(items);
    }
    let mut merged = Array::with_capacity(items.len());
    let upper = items.split_off(items.len() / 2);
    let mut lower = merge_sort(items, is_before)?.into_iter().peekable();
    let mut upper = merge_sort(upper, is_before)?.into_iter().peekable();
    while let (Some(earlier), Some(later)) = (lower.peek(), upper.peek()) {
        merged.extend(if is_before(later, earlier)? { upper.next() } else { lower.next() });
    }
    merged.extend(lower.chain(upper));
    Ok(merged)
}

fn dedup(context: NativeCallContext, items: &mut Array, comparer: FnPtr) -> Fallible<()> {
    let mut result = Ok(());
    items.dedup_by(|later, earlier| {
        if result.is_err() {
            return false;
        }
        let answer = comparer.call_raw(&context, None, [earlier.clone(), later.clone()]);
        answer.map(|same| same.as_bool() == Ok(true)).unwrap_or_else(|error| {
            result = Err(error);
            false
        })
    });
    result
}
