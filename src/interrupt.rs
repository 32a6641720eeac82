//! A request to stop, from Ctrl-C or from a button on a page.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// Clones share one flag, which long work looks at now and then.
#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Lowers the flag, and returns whether it was raised.
    pub fn clear(&self) -> bool {
        self.0.swap(false, Relaxed)
    }
}

/// The flag itself, for a signal handler to set.
impl From<&Interrupt> for Arc<AtomicBool> {
    fn from(interrupt: &Interrupt) -> Self {
        interrupt.0.clone()
    }
}
