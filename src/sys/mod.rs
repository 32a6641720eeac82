//! What differs between systems. Unix and Windows export the same names, and a browser those that
//! the studio needs.

mod common;

pub(crate) use common::{ABORT_STATUS, Access, Ending, Received, Typing};

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub(crate) use unix::*;

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub(crate) use windows::*;

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(target_family = "wasm")]
pub(crate) use browser::*;

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::*;

#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "unconfined.rs"
)]
mod seccomp;
pub(crate) use seccomp::{confine, confinement};
