//! What Unix and Windows have and a browser has not.

use std::alloc::{GlobalAlloc, Layout};

use libmimalloc_sys::{
    mi_free, mi_malloc, mi_malloc_aligned, mi_realloc_aligned, mi_zalloc_aligned,
};

/// A path as serde can write it. Its own form for a path refuses one that is not UTF-8.
pub(crate) type PathText = std::ffi::OsString;

pub(crate) struct Heap;

// SAFETY: every request goes to mimalloc unchanged.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: any size is allowed, and every block is aligned for a pointer. Asking for the
        // alignment takes a slower path.
        unsafe {
            match layout.align() <= align_of::<usize>() {
                true => mi_malloc(layout.size()).cast(),
                false => mi_malloc_aligned(layout.size(), layout.align()).cast(),
            }
        }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `alloc_zeroed`.
        unsafe { mi_zalloc_aligned(layout.size(), layout.align()).cast() }
    }

    #[inline]
    unsafe fn dealloc(&self, pointer: *mut u8, _: Layout) {
        // SAFETY: the caller upholds the contract of `dealloc`.
        unsafe { mi_free(pointer.cast()) }
    }

    #[inline]
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `realloc`.
        unsafe { mi_realloc_aligned(pointer.cast(), new_size, layout.align()).cast() }
    }
}
