//! How large a class may be. `docs/safety.md` states these.

pub(crate) const STUDENTS: usize = 1000;
pub(crate) const CONTESTS: usize = 100;
pub(crate) const NAME_CHARS: usize = 80;
pub(crate) const NICKNAME_CHARS: usize = 24;
pub(crate) const DRAFTS_EACH: usize = 50;
pub(crate) const DRAFT_BYTES: usize = 256 << 10;
