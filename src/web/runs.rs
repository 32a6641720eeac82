//! A run is whatever a request needs scripts for. It waits in the queue, and its response is lines
//! of progress and then the result. A client that goes away stops it.

use std::cell::Cell;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use axum::response::Response;
use serde::Serialize;

use super::access::User;
use super::error::{Reply, Result};
use super::http::LineSender;
use super::queue::{Lane, Queue, Slot};
use crate::arena::{Observer, Progress};
use crate::messages::Language;
use crate::script::Console;
use crate::studio::{Job, Run, RunProgress};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

/// `job` restarts if it overruns while no slow slot is free.
pub(super) fn start<T: Serialize + 'static>(
    queue: &Arc<Queue>,
    user: User,
    lane: Lane,
    language: Language,
    job: Job<T>,
) -> Result<Response> {
    queue.admit(user)?;
    let (queue, (lines, response)) = (queue.clone(), LineSender::new());
    thread::Builder::new().spawn(move || {
        // A proxy gives up on a response that stays silent.
        let queued = Reply::Progress(RunProgress { waiting: true, ..RunProgress::default() });
        let waiting = || lines.send(&queued);
        waiting();
        let mut work = |slot: &Slot| job(&Run::new(&Watcher::new(slot, &lines), language));
        match queue.run(user, lane, (&lines.closed, &waiting), &mut work) {
            Ok(result) => lines.send(&Reply::Result(result)),
            Err(error) => lines.send(&Reply::Error(error.text(language))),
        }
    })?;
    Ok(response)
}

/// Passes a run's progress on, and tells it when to stop.
struct Watcher<'a> {
    slot: &'a Slot<'a>,
    lines: &'a LineSender,
    progress: Cell<RunProgress>,
    sent_at: Cell<Instant>,
}

impl<'a> Watcher<'a> {
    fn new(slot: &'a Slot<'a>, lines: &'a LineSender) -> Self {
        lines.send(&Reply::Progress(RunProgress::default()));
        let (progress, sent_at) = (Cell::default(), Cell::new(Instant::now()));
        Self { slot, lines, progress, sent_at }
    }
}

impl Console for Watcher<'_> {
    fn print(&self, _: &str) {}

    fn is_interrupted(&self) -> bool {
        // This goes on even without news, so that a proxy does not give up on the response.
        if self.sent_at.get().elapsed() > PROGRESS_INTERVAL {
            self.sent_at.set(Instant::now());
            self.lines.send(&Reply::Progress(self.progress.get()));
        }
        self.slot.should_stop()
    }

    fn is_background(&self) -> bool {
        self.slot.is_slow()
    }
}

impl Observer for Watcher<'_> {
    fn progress(&self, progress: Progress) {
        self.progress.set(progress.into());
    }
}
