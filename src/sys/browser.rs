//! WebAssembly in a browser, where the page stands in for the system.

#[path = "unix/shell.rs"]
mod shell;

pub(crate) use std::alloc::System as Heap;
use std::io;
use std::process::{Child, Command};

pub(crate) use shell::*;

/// Every path here is made from text.
pub(crate) type PathText = std::path::PathBuf;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the answer.
    fn call(name: *const u8, name_length: usize, bytes: *const u8, length: usize) -> usize;
    fn copy_answer(to: *mut u8);
}

/// Calls the function of this name in `pages/static/core.js`.
pub(crate) fn call_page(name: &str, bytes: &[u8]) -> Vec<u8> {
    // SAFETY: the page reads the two slices, and writes as many bytes as it has announced.
    unsafe {
        let mut answer = vec![0; call(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len())];
        if !answer.is_empty() {
            copy_answer(answer.as_mut_ptr());
        }
        answer
    }
}

pub(crate) fn exit_now(_status: i32) -> ! {
    std::process::abort()
}

/// Where `rand` gets its seeds, given `--cfg getrandom_backend="custom"`.
#[unsafe(no_mangle)]
unsafe fn __getrandom_v03_custom(to: *mut u8, length: usize) -> Result<(), getrandom::Error> {
    for index in 0..length {
        // SAFETY: the caller has room for `length` bytes.
        unsafe { to.add(index).write(call_page("randomByte", &[])[0]) };
    }
    Ok(())
}

/// These take the place of Rust's own for WebAssembly, which often miss the last digit. The C
/// libraries of other systems seldom do, and a script's choice between equal costs can hang on it.
macro_rules! correctly_rounded {
    ($($name:ident($($argument:ident),*) = $function:ident;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),*) -> f64 {
            pxfm::$function($($argument),*)
        }
    )*};
}

correctly_rounded! {
    exp(x) = f_exp;
    log(x) = f_log;
    log2(x) = f_log2;
    pow(x, y) = f_pow;
    sin(x) = f_sin;
    cos(x) = f_cos;
    tan(x) = f_tan;
    asin(x) = f_asin;
    acos(x) = f_acos;
    atan(x) = f_atan;
    atan2(y, x) = f_atan2;
}

// The standard library refuses to start an `exec:` program here, so there is none to look after.

pub(crate) struct Job;

impl Job {
    pub fn containing(_child: &Child) -> io::Result<Self> {
        Ok(Self)
    }
}

pub(crate) fn prepare_program(_command: &mut Command) {}

pub(crate) fn kill_group(_leader: u32) {}
