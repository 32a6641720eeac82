//! A job is a list of tasks that a worker gets at once, so that a round trip costs little.

use std::sync::atomic::Ordering::Relaxed;

use super::executor::Work;
use super::protocol::Reply;
use crate::script::{self, heartbeat};

/// A worker whose scripts have leaked this much asks to be replaced.
const MAX_LEAKED_BYTES: i64 = 64 << 20;

/// Does at least one task. Cutting a job short keeps progress and failures flowing.
pub(super) fn do_job<W: Work>(
    work: &mut W,
    tasks: &[W::Task],
    has_done_enough: impl Fn() -> bool,
) -> Reply<W::Outcome> {
    let (mut results, mut wants_replacing) = (Vec::with_capacity(tasks.len()), false);
    for (index, task) in tasks.iter().enumerate() {
        heartbeat::current().task.store(index as u32, Relaxed);
        results.push(work.run(task));
        wants_replacing = script::leaked_bytes() > MAX_LEAKED_BYTES;
        if wants_replacing || has_done_enough() {
            break;
        }
    }
    heartbeat::current().task.store(0, Relaxed);
    Reply::Done { results, wants_replacing }
}
