//! One seat's read-only copies of the constants that are arrays or maps. Rhai would copy such a
//! constant whole each time that it is named.

use std::cell::RefCell;

use rhai::{Dynamic, ImmutableString};

use super::heap;

#[derive(Default)]
pub(in crate::script) struct Tables(RefCell<Vec<Table>>);

struct Table {
    name: ImmutableString,
    /// Tells apart constants of one name, in two files or in two entries of the REPL.
    address: *const (),
    copy: Dynamic,
}

impl Tables {
    pub fn share(&self, name: &ImmutableString, constant: &Dynamic) -> Dynamic {
        let address = address_of_contents(constant);
        let mut tables = self.0.borrow_mut();
        match tables.iter().find(|table| table.address == address && table.name == *name) {
            Some(table) if table.copy.is_locked() => constant.clone(),
            Some(table) => table.copy.clone(),
            None => heap::uncounted(|| {
                let copy = constant.clone().into_read_only().into_shared();
                tables.push(Table { name: name.clone(), address, copy: copy.clone() });
                copy
            }),
        }
    }

    /// Must be called when constants are dropped, since new ones may get their addresses.
    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }
}

/// A `Dynamic` moves when another constant is defined, but the array or map in it does not.
fn address_of_contents(constant: &Dynamic) -> *const () {
    let array = constant.as_array_ref().map(|items| std::ptr::from_ref(&*items).cast());
    let map = |_| constant.as_map_ref().map(|map| std::ptr::from_ref(&*map).cast());
    array.or_else(map).unwrap_or(std::ptr::null())
}
