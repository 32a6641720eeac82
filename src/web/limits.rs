//! How much the server takes on. `docs/safety.md` states these, and each is above what a class needs.

use std::time::Duration;

pub(super) const CONNECTIONS: usize = 4000;
/// To send a request's head, and again to send its body. An idle connection is closed as soon.
pub(super) const SENDING_TIME: Duration = Duration::from_secs(20);
pub(super) const HEAD_BYTES: usize = 32 << 10;
pub(super) const OWNER_BODY_BYTES: usize = 16 << 20;
pub(super) const GUEST_BODY_BYTES: usize = 1 << 20;

/// So many at once, and then one more after each interval.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

pub(super) const REQUESTS: Rate = Rate { burst: 600, interval: Duration::from_millis(25) };
pub(super) const SUBMISSIONS: Rate = Rate { burst: 20, interval: Duration::from_secs(10) };
/// For each address. A whole school can share one, and mistype.
pub(super) const WRONG_KEYS: Rate = Rate { burst: 600, interval: Duration::from_millis(200) };
pub(super) const SIGN_IN_BODY_BYTES: usize = 1 << 10;

/// In a class, from signing in and from the last request.
pub(super) const SESSION_TIME: Duration = Duration::from_hours(12);
pub(super) const SESSION_IDLE_TIME: Duration = Duration::from_hours(2);
/// Beyond these, a user's least recently used session ends.
pub(super) const SESSIONS_EACH: usize = 50;

/// Runs that are waiting or under way.
pub(super) const RUNS: usize = 1000;
pub(super) const RUNS_EACH: usize = 4;
/// For all but the owner, from the moment that a run starts.
pub(super) const RUN_TIME: Duration = Duration::from_secs(120);
