//! Copies of a script's state that behave, and cost, as the original would.

use rhai::Dynamic;

use super::meter::FREE_BYTES;

/// Whether a copy of `value` would share a variable with it, through a closure.
pub(in crate::script) fn is_shared(value: &mut Dynamic) -> bool {
    has_part(value, Dynamic::is_shared)
}

/// Copies share their text until one of them changes it, and then pay for what the original would
/// have had for free. Only for short text is that below what the meter counts.
pub(in crate::script) fn can_be_copied(value: &mut Dynamic) -> bool {
    let is_long = |bytes: usize| bytes as u64 > FREE_BYTES / 4;
    !has_part(value, |part| {
        part.is_shared()
            || part.is_blob()
            || part.as_immutable_string_ref().is_ok_and(|text| is_long(text.len()))
    })
}

pub(in crate::script) fn copy(value: &Dynamic) -> Dynamic {
    let mut copy = value.clone();
    keep_room(value, &mut copy);
    copy
}

fn has_part(value: &mut Dynamic, test: impl Fn(&Dynamic) -> bool) -> bool {
    let mut found = false;
    value.deep_scan(|part| found |= test(part));
    found
}

/// A clone of an array has no spare room, so its next `push` would be charged for growing it.
fn keep_room(original: &Dynamic, copy: &mut Dynamic) {
    if let Ok(original) = original.as_array_ref()
        && let Ok(mut copy) = copy.as_array_mut()
    {
        copy.reserve_exact(original.capacity() - original.len());
        original.iter().zip(copy.iter_mut()).for_each(|(item, copy)| keep_room(item, copy));
    } else if let Ok(original) = original.as_map_ref()
        && let Ok(mut copy) = copy.as_map_mut()
    {
        original.values().zip(copy.values_mut()).for_each(|(item, copy)| keep_room(item, copy));
    }
}
