//! Standard functions that could take huge amounts of memory or time in one operation. Each is
//! billed for the size of its arguments first, and then handed to Rhai's own version.

use std::any::TypeId;
use std::rc::Rc;

use rhai::{
    Array, Blob, Dynamic, Engine, FnPtr, FuncRegistration, ImmutableString, Module,
    NativeCallContext, Position, RhaiFunc,
};

use crate::script::Fallible;
use crate::script::runtime::meter;

type Guard = fn(&[&mut Dynamic]) -> Fallible<()>;

const ITEM_BYTES: u64 = size_of::<Dynamic>() as u64;
/// An item that is a string of its own.
const PIECE_BYTES: u64 = 64;

pub(super) fn register(module: &mut Module, standard: Rc<Module>) {
    let mut engine = Engine::new_raw();
    engine.register_global_module(standard).set_max_strings_interned(0);
    let engine = Rc::new(engine);
    let mut guard = |name: &'static str, types: &[TypeId], is_pure: bool, check: Guard| {
        let engine = engine.clone();
        let function = move |_: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
            check(arguments)?;
            let global = engine.new_global_runtime_state();
            let context = NativeCallContext::new_with_all_fields(
                &engine,
                name,
                None,
                &global,
                Position::NONE,
            );
            context.call_native_fn_raw(name, true, arguments)
        };
        let function = RhaiFunc::Method {
            func: Rc::new(function),
            has_context: false,
            is_pure,
            is_volatile: true,
        };
        FuncRegistration::new(name).set_into_module_raw(module, types, function);
    };
    let [array, blob, text] =
        [TypeId::of::<Array>(), TypeId::of::<Blob>(), TypeId::of::<ImmutableString>()];
    let [int, letter, any] = [TypeId::of::<i64>(), TypeId::of::<char>(), TypeId::of::<Dynamic>()];

    guard("blob", &[int], true, |arguments| meter::reserve(size(arguments[0])));
    guard("blob", &[int, int], true, |arguments| meter::reserve(size(arguments[0])));
    guard("to_array", &[blob], true, |arguments| meter::reserve(size(arguments[0]) * ITEM_BYTES));
    guard("pad", &[blob, int, int], false, |arguments| meter::reserve(size(arguments[1])));
    guard("pad", &[array, int, any], false, |arguments| {
        let missing = size(arguments[1]).saturating_sub(size(arguments[0]));
        meter::reserve(missing.saturating_mul(footprint(arguments[2])))
    });
    guard("to_chars", &[text], true, |arguments| meter::reserve(size(arguments[0]) * ITEM_BYTES));
    for pattern in [text, letter] {
        guard("pad", &[text, int, pattern], false, |arguments| match size(arguments[2]) {
            0 => Err("cannot pad with empty text".into()),
            _ => meter::reserve(size(arguments[1])),
        });
        for name in ["split", "split_rev"] {
            guard(name, &[text, pattern], true, |arguments| {
                meter::reserve(occurrences(arguments)? * PIECE_BYTES)
            });
        }
        for replacement in [text, letter] {
            guard("replace", &[text, pattern, replacement], false, |arguments| {
                meter::reserve(occurrences(arguments)?.saturating_mul(size(arguments[2])))
            });
        }
        guard("index_of", &[text, pattern], true, |arguments| {
            meter::charge(size(arguments[0]) / 64)
        });
    }
    for name in ["sort", "sort_desc"] {
        guard(name, &[array], false, |arguments| meter::charge(size(arguments[0])));
    }
    guard("reverse", &[array], false, |arguments| meter::charge(size(arguments[0]) / 32));
    for time in [int, TypeId::of::<f64>()] {
        guard("sleep", &[time], true, |_| Err("`sleep` is not available to strategies".into()));
    }
    for name in ["sort", "sort_by"] {
        FuncRegistration::new(name).with_purity(false).set_into_module(module, sort_by);
    }
}

/// The length of a collection or text, or the value of a number that stands for one.
fn size(value: &Dynamic) -> u64 {
    let length = (value.as_int().map(|number| number.max(0) as usize))
        .or_else(|_| value.as_array_ref().map(|items| items.len()))
        .or_else(|_| value.as_blob_ref().map(|bytes| bytes.len()))
        .or_else(|_| value.as_immutable_string_ref().map(|text| text.len()));
    length.unwrap_or(1) as u64
}

/// Roughly the bytes that a copy of the value takes.
fn footprint(value: &Dynamic) -> u64 {
    let contents = (value.as_array_ref().map(|items| items.iter().map(footprint).sum()))
        .or_else(|_| {
            value
                .as_map_ref()
                .map(|map| map.values().map(|item| PIECE_BYTES + footprint(item)).sum())
        })
        .or_else(|_| value.as_blob_ref().map(|bytes| bytes.len() as u64));
    ITEM_BYTES + contents.unwrap_or(0)
}

/// How often the second argument occurs in the first.
fn occurrences(arguments: &[&mut Dynamic]) -> Fallible<u64> {
    let text = arguments[0].as_immutable_string_ref()?;
    meter::charge(text.len() as u64 / 16)?;
    Ok(text.matches(&arguments[1].to_string()).count() as u64)
}

/// Rhai's version hides errors in the comparer, and gives up on one that answers a tie with `false`.
fn sort_by(context: NativeCallContext, items: &mut Array, comparer: FnPtr) -> Fallible<()> {
    let mut in_order = |a: &Dynamic, b: &Dynamic| -> Fallible<bool> {
        let answer = comparer.call_raw(&context, None, [a.clone(), b.clone()])?;
        answer.as_bool().or_else(|_| super::general::number(&answer).map(|order| order <= 0.0))
    };
    *items = merge_sort(items.clone(), &mut in_order)?;
    Ok(())
}

/// The standard library's sort cannot stop at an error, and panics on an inconsistent order.
fn merge_sort(
    mut items: Array,
    in_order: &mut impl FnMut(&Dynamic, &Dynamic) -> Fallible<bool>,
) -> Fallible<Array> {
    if items.len() < 2 {
        return Ok(items);
    }
    let mut merged = Array::with_capacity(items.len());
    let upper = items.split_off(items.len() / 2);
    let mut lower = merge_sort(items, in_order)?.into_iter().peekable();
    let mut upper = merge_sort(upper, in_order)?.into_iter().peekable();
    while let (Some(a), Some(b)) = (lower.peek(), upper.peek()) {
        merged.extend(if in_order(a, b)? { lower.next() } else { upper.next() });
    }
    merged.extend(lower.chain(upper));
    Ok(merged)
}
