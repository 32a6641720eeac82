//! What differs between operating systems. Each alternative exports the same names.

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

#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "unconfined.rs"
)]
mod seccomp;
pub(crate) use seccomp::{confine, confinement};
