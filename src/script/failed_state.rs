//! What a failed script was looking at, carried in its error for the REPL to show.

use std::cell::Cell;
use std::fmt;
use std::mem::ManuallyDrop;
use std::sync::Arc;

use rhai::Dynamic;
use send_wrapper::SendWrapper;

pub(super) struct FailedState {
    pub game: Dynamic,
    pub state: Dynamic,
}

/// Errors are cloned and cross threads, which a script's values cannot do. So the clones share one
/// state, and only the script's thread can take it. A state that nobody takes is never dropped:
/// that could overflow the stack with no script left to blame.
#[derive(Clone, Default)]
pub(super) struct Attachment(Option<Arc<Slot>>);

type Slot = ManuallyDrop<SendWrapper<Cell<Option<FailedState>>>>;

impl Attachment {
    pub fn new(state: FailedState) -> Self {
        Self(Some(Arc::new(ManuallyDrop::new(SendWrapper::new(Cell::new(Some(state)))))))
    }

    pub fn take(&self) -> Option<FailedState> {
        let slot = self.0.as_ref().filter(|slot| slot.valid())?;
        Cell::take(slot)
    }
}

impl fmt::Debug for Attachment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Attachment")
    }
}

/// It is no part of the message.
impl PartialEq for Attachment {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
