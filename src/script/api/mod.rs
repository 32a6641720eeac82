//! Everything that the host gives to scripts. Each item is registered together with its
//! documentation, from which [`manual`] makes `help`, the API page and the editor definitions.

mod builder;
pub(super) mod codes;
pub(super) mod duel;
mod general;
pub(super) mod hands;
mod hit_and_blow;
pub(crate) mod manual;
mod predict;
mod printing;
mod ranking;
mod sets;
pub(super) mod show;
mod stdlib_limits;
mod sum_of;
mod testing;

use std::rc::Rc;

use rhai::packages::{Package, StandardPackage};
use rhai::{Dynamic, Engine, Module};

use self::builder::{Api, Entry, Printer};
use crate::hit_and_blow::{CodeSet, View};
use crate::janken::{History, Position};
use crate::script::Fallible;
use crate::script::runtime::heap;

struct Library {
    standard: Rc<Module>,
    host: Rc<Module>,
    entries: Vec<Entry>,
    printers: Vec<Printer>,
}

thread_local! {
    static LIBRARY: Library = heap::uncounted(|| {
        crate::script::rhai_ext::fix_hashing();
        let standard = StandardPackage::new().as_shared_module();
        let mut api = Api::default();
        general::register(&mut api);
        hit_and_blow::register(&mut api);
        ranking::register(&mut api);
        codes::register(&mut api);
        sets::register(&mut api);
        ranking::register_for_sets(&mut api);
        duel::register(&mut api);
        hands::register(&mut api);
        predict::register(&mut api);
        testing::register(&mut api);
        printing::register(&mut api);
        stdlib_limits::register(&mut api.module, standard.clone());
        Library { standard, host: Rc::new(api.module), entries: api.entries, printers: api.printers }
    });
}

pub(super) fn register(engine: &mut Engine) {
    LIBRARY.with(|library| {
        // The later module is searched first.
        engine
            .register_global_module(library.standard.clone())
            .register_global_module(library.host.clone());
    });
}

/// A host value as text.
pub(super) fn show(value: &Dynamic) -> Option<String> {
    LIBRARY.with(|library| library.printers.iter().find_map(|print| print(value)))
}

/// Whether the value is cheap to copy and cannot be changed.
pub(super) fn is_handle(value: &Dynamic) -> bool {
    value.is::<View>() || value.is::<CodeSet>() || value.is::<Position>() || value.is::<History>()
}

/// Whether a host property of this name gives a set or a history.
pub(super) fn yields_handle(property: &str) -> bool {
    let is_handle = |entry: &Entry| matches!(entry.returns(), "Set" | "History");
    LIBRARY.with(|library| {
        library.entries.iter().any(|entry| entry.name() == property && is_handle(entry))
    })
}

pub(super) fn has_method(engine: &Engine, name: &str, arguments: usize) -> bool {
    let matches = |found: rhai::FuncInfo| {
        (found.metadata.name == name && found.metadata.num_params == arguments + 1).then_some(())
    };
    !engine.collect_fn_metadata(None, matches, true).is_empty()
}

/// Rhai's standard functions and the host's.
pub(super) fn function_names(engine: &Engine) -> Vec<String> {
    let name = |found: rhai::FuncInfo| {
        Some(found.metadata.name.to_string()).filter(|name| rhai::is_valid_function_name(name))
    };
    engine.collect_fn_metadata(None, name, true)
}

/// The documented members of one type, or of all.
pub(super) fn member_names(owner: Option<&str>) -> Vec<String> {
    LIBRARY.with(|library| {
        let entries =
            library.entries.iter().filter(|entry| owner.is_none() || entry.owner() == owner);
        entries.map(|entry| entry.name().to_owned()).collect()
    })
}

/// How the host's items of this name are written.
pub(super) fn usage(name: &str) -> Option<String> {
    LIBRARY.with(|library| {
        let entries = library.entries.iter().filter(|entry| entry.name() == name);
        let signatures: Vec<_> = entries.map(|entry| format!("`{}`", entry.signature)).collect();
        (!signatures.is_empty()).then(|| format!("there is {}", signatures.join(" and ")))
    })
}

pub(super) fn out_of_range(index: i64, length: usize) -> String {
    format!("index {index} is out of range: the length is {length}")
}

/// The item at `index`, which counts from the end if it is negative.
fn item<T>(index: i64, length: usize, get: impl FnOnce(usize) -> Option<T>) -> Fallible<T> {
    let from_start = if index < 0 { index + length as i64 } else { index };
    usize::try_from(from_start).ok().and_then(get).ok_or_else(|| out_of_range(index, length).into())
}

/// An argument that says how many.
fn amount(number: i64) -> Fallible<usize> {
    usize::try_from(number)
        .map_err(|_| format!("a count cannot be negative, but this one is {number}").into())
}
