//! Standard functions that could take huge amounts of memory or time in one operation. Each is
//! charged for the size of its arguments first, and then handed to Rhai's own version.

use std::any::TypeId;

use rhai::{Array, Blob, Dynamic, Engine, ImmutableString, Map};

use super::Api;
use crate::messages::message;
use crate::script::Fallible;
use crate::script::compile::{Guard, Guards};
use crate::script::runtime::{copying, meter};

const ITEM_BYTES: u64 = size_of::<Dynamic>() as u64;
/// An item that is a string of its own.
const PIECE_BYTES: u64 = 64;

pub(super) fn register(api: &mut Api) -> Guards {
    api.operator("parse_json", parse_json);
    let mut guards = Guards::default();
    let mut guard = |name, types: &[TypeId], check: Guard| guards.add(name, types, check);
    let [array, blob, text] =
        [TypeId::of::<Array>(), TypeId::of::<Blob>(), TypeId::of::<ImmutableString>()];
    let [int, letter, any] = [TypeId::of::<i64>(), TypeId::of::<char>(), TypeId::of::<Dynamic>()];

    guard("blob", &[int], |arguments| meter::reserve(size(arguments[0])));
    guard("blob", &[int, int], |arguments| meter::reserve(size(arguments[0])));
    guard("to_array", &[blob], |arguments| meter::reserve(size(arguments[0]) * ITEM_BYTES));
    guard("pad", &[blob, int, int], |arguments| meter::reserve(size(arguments[1])));
    guard("pad", &[array, int, any], |arguments| {
        let missing = size(arguments[1]).saturating_sub(size(arguments[0]));
        meter::reserve(missing.saturating_mul(footprint(arguments[2])))?;
        copying::charge_items(missing * copying::weight(arguments[2]))
    });
    guard("to_chars", &[text], |arguments| meter::reserve(size(arguments[0]) * ITEM_BYTES));
    for pattern in [text, letter] {
        guard("pad", &[text, int, pattern], |arguments| match size(arguments[2]) {
            0 if is_shorter(arguments[0], size(arguments[1])) => {
                Err(message!("script-pad-empty").into())
            }
            _ => meter::reserve(size(arguments[1])),
        });
        for name in ["split", "split_rev"] {
            guard(name, &[text, pattern], |arguments| {
                meter::reserve(occurrences(arguments)? * PIECE_BYTES)
            });
        }
        for replacement in [text, letter] {
            guard("replace", &[text, pattern, replacement], |arguments| {
                meter::reserve(occurrences(arguments)?.saturating_mul(size(arguments[2])))
            });
        }
    }
    guard("index_of", &[text, letter], |arguments| meter::charge(size(arguments[0]) / 64));
    for name in ["sort", "sort_desc"] {
        guard(name, &[array], |arguments| meter::charge(size(arguments[0])));
    }
    guard("reverse", &[array], |arguments| meter::charge(size(arguments[0]) / 32));
    for time in [int, TypeId::of::<f64>()] {
        guard("sleep", &[time], |_| Err(message!("script-unavailable", name = "sleep").into()));
    }
    guards
}

/// Rhai reads JSON as an expression, and would run any call in it. This engine has no functions.
fn parse_json(json: &str) -> Fallible<Map> {
    let mut engine = Engine::new_raw();
    engine.disable_symbol("eval").set_max_expr_depths(64, 64).set_max_strings_interned(0);
    engine.parse_json(json, true).map_err(|mut error| {
        // Its line and column are those of the JSON, not of the script.
        error.clear_position();
        message!("script-bad-json", error = error.to_string()).into()
    })
}

/// The length of a collection or text, or the value of a number that stands for one.
fn size(value: &Dynamic) -> u64 {
    let length = (value.as_array_ref().map(|items| items.len()))
        .or_else(|_| value.as_blob_ref().map(|bytes| bytes.len()))
        .or_else(|_| value.as_immutable_string_ref().map(|text| text.len()));
    value.as_int().map_or(length.unwrap_or(1) as u64, |number| number.max(0) as u64)
}

fn is_shorter(text: &Dynamic, length: u64) -> bool {
    text.as_immutable_string_ref().is_ok_and(|text| (text.chars().count() as u64) < length)
}

/// Roughly the bytes that a copy of the value takes.
fn footprint(value: &Dynamic) -> u64 {
    let entry = |item: &Dynamic| PIECE_BYTES + footprint(item);
    let contents = (value.as_array_ref().map(|items| items.iter().map(footprint).sum()))
        .or_else(|_| value.as_map_ref().map(|map| map.values().map(entry).sum()))
        .or_else(|_| value.as_blob_ref().map(|bytes| bytes.len() as u64));
    ITEM_BYTES + contents.unwrap_or(0)
}

/// How often the second argument occurs in the first.
fn occurrences(arguments: &[&mut Dynamic]) -> Fallible<u64> {
    let text = arguments[0].as_immutable_string_ref()?;
    meter::charge(text.len() as u64 / 16)?;
    Ok(text.matches(&arguments[1].to_string()).count() as u64)
}
