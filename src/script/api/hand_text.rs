//! Makes a hand equal to its name, so that `game.their_last == "rock"` is not silently false.

use rhai::{Dynamic, ImmutableString, NativeCallContext};

use super::builder::Api;
use crate::janken::Hand;
use crate::script::Fallible;
use crate::script::rhai_ext::{EQUALS_BY_NAME, NOT_EQUALS_BY_NAME};

pub(super) fn register(api: &mut Api) {
    api.equality(|hand: &i64, name: &ImmutableString| Ok(is_named(*hand, name)));
    api.equality(|name: &ImmutableString, hand: &i64| Ok(is_named(*hand, name)));
    api.equality(|hand: &i64, letter: &char| Ok(is_named(*hand, &letter.to_string())));
    api.equality(|letter: &char, hand: &i64| Ok(is_named(*hand, &letter.to_string())));
    // Rhai reaches those for `in` and within arrays, but for its operators only by this detour.
    for (name, operator) in [(EQUALS_BY_NAME, "=="), (NOT_EQUALS_BY_NAME, "!=")] {
        api.operator(name, move |context: NativeCallContext, a: Dynamic, b: Dynamic| {
            compare(&context, operator, a, b)
        });
    }
}

fn is_named(hand: i64, name: &str) -> bool {
    name.parse::<Hand>().is_ok_and(|named| named.index() as i64 == hand)
}

fn compare(context: &NativeCallContext, operator: &str, a: Dynamic, b: Dynamic) -> Fallible<bool> {
    // The commonest cases skip the second call, and so its time and fuel.
    let equal = if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int()) {
        Some(a == b)
    } else if let (Ok(a), Ok(b)) = (a.as_immutable_string_ref(), b.as_immutable_string_ref()) {
        Some(*a == *b)
    } else {
        None
    };
    match equal {
        Some(equal) => Ok(equal == (operator == "==")),
        None => context.call_native_fn(operator, (a, b)),
    }
}
