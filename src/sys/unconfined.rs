//! Stands in for `seccomp` where there is none.

use super::common::Access;

pub(crate) fn confine(_access: Access) -> Result<(), String> {
    confinement()
}

pub(crate) fn confinement() -> Result<(), String> {
    Err("only Linux on x86-64 or 64-bit Arm can confine a process".to_owned())
}
