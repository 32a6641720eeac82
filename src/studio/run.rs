//! Requests that run scripts, and what they share while they do.

use std::cell::RefCell;
use std::collections::VecDeque;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Studio;
use super::error::Result;
use crate::arena::{Observer, Progress};
use crate::messages::Language;
use crate::script::Console;

const PRINTED_BYTES: usize = 64 << 10;

pub(crate) trait RunRequest: DeserializeOwned + Send + 'static {
    type Answer: Serialize;

    /// Whether it is known to take more than a moment.
    const IS_SLOW: bool = false;

    /// Checks the request and reads its scripts, so that later edits do not change the job.
    fn prepare(self, studio: &Studio) -> Result<Job<Self::Answer>>;
}

/// A front end may stop a job and start it again.
pub(crate) type Job<T> = Box<dyn Fn(&Run) -> Result<T> + Send>;

/// One start of a job. It keeps the last prints, and leaves the rest to the front end's observer.
pub(crate) struct Run<'a> {
    pub language: Language,
    observer: &'a dyn Observer,
    prints: RefCell<Prints>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Prints {
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    lines: VecDeque<String>,
    /// Earlier lines have been dropped.
    cut: bool,
    #[serde(skip)]
    bytes: usize,
}

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Progress"))]
pub(crate) struct RunProgress {
    pub waiting: bool,
    pub done: u64,
    pub total: u64,
}

impl From<Progress<'_>> for RunProgress {
    fn from(Progress { done, total, .. }: Progress) -> Self {
        Self { waiting: false, done, total }
    }
}

impl<'a> Run<'a> {
    pub fn new(observer: &'a dyn Observer, language: Language) -> Self {
        Self { language, observer, prints: RefCell::default() }
    }

    /// What has been printed since the last call.
    pub fn take_prints(&self) -> Prints {
        self.prints.take()
    }
}

impl Console for Run<'_> {
    fn print(&self, line: &str) {
        let prints = &mut *self.prints.borrow_mut();
        let line = &line[..line.floor_char_boundary(PRINTED_BYTES / 2)];
        prints.bytes += line.len() + 1;
        prints.lines.push_back(line.to_owned());
        while prints.bytes > PRINTED_BYTES {
            prints.bytes -= prints.lines.pop_front().map_or(0, |line| line.len() + 1);
            prints.cut = true;
        }
    }

    fn is_interrupted(&self) -> bool {
        self.observer.is_interrupted()
    }

    fn is_background(&self) -> bool {
        self.observer.is_background()
    }
}

impl Observer for Run<'_> {
    fn progress(&self, progress: Progress) {
        self.observer.progress(progress);
    }
}
