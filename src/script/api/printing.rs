//! Arrays, maps and text on their way to `print`.
//!
//! Rhai's own formatting takes quadratic time on nested data and carries on past a limit.

use rhai::{Array, Dynamic, ImmutableString, Map, NativeCallContext};

use super::Api;
use crate::script::Fallible;
use crate::script::runtime::{meter, running};

pub(super) fn register(api: &mut Api) {
    for name in ["to_string", "to_debug", "print", "debug"] {
        let finish =
            move |text: String| if name.starts_with("to_") { Ok(text) } else { printable(text) };
        api.operator(name, move |context: NativeCallContext, items: &mut Array| {
            let mut text = String::new();
            write_array(&context, items, &mut text).and_then(|()| finish(text))
        });
        api.operator(name, move |context: NativeCallContext, map: &mut Map| {
            let mut text = String::new();
            write_map(&context, map, &mut text).and_then(|()| finish(text))
        });
    }
    api.operator("print", printable::<ImmutableString>);
}

/// Refusing here, and not when the line is shown, gives the error a place in the source.
fn printable<T: AsRef<str>>(line: T) -> Fallible<T> {
    running::with(|run| run.room_to_print(line.as_ref())).map(|()| line)
}

fn write(context: &NativeCallContext, value: &Dynamic, text: &mut String) -> Fallible<()> {
    meter::charge(1)?;
    if let Ok(items) = value.as_array_ref() {
        return write_array(context, &items, text);
    }
    if let Ok(map) = value.as_map_ref() {
        return write_map(context, &map, text);
    }
    text.push_str(&context.call_native_fn::<ImmutableString>("to_debug", (value.clone(),))?);
    Ok(())
}

fn write_array(context: &NativeCallContext, items: &Array, text: &mut String) -> Fallible<()> {
    text.push('[');
    for (index, item) in items.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { ", " });
        write(context, item, text)?;
    }
    text.push(']');
    Ok(())
}

fn write_map(context: &NativeCallContext, map: &Map, text: &mut String) -> Fallible<()> {
    text.push_str("#{");
    for (index, (key, item)) in map.iter().enumerate() {
        text.push_str(&format!("{}{:?}: ", if index == 0 { "" } else { ", " }, key.as_str()));
        write(context, item, text)?;
    }
    text.push('}');
    Ok(())
}
