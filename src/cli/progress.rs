//! A progress bar on standard error, which appears only on a terminal and only for a long run.

use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::screen::{self, Screen};
use crate::arena::Monitor;
use crate::interrupt::Interrupt;
use crate::script::Console;

const DELAY: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

pub(super) struct ProgressLine {
    interrupt: Interrupt,
    started: Instant,
    /// `None` if the bar is never to be drawn.
    next_draw: Cell<Option<Instant>>,
    bar: OnceCell<ProgressBar>,
}

impl ProgressLine {
    pub fn new(wanted: bool, interrupt: &Interrupt) -> Self {
        let started = Instant::now();
        Self {
            interrupt: interrupt.clone(),
            started,
            next_draw: Cell::new((wanted && Screen::Aside.is_terminal()).then(|| started + DELAY)),
            bar: OnceCell::new(),
        }
    }

    pub fn show(&self, fraction: f64, message: impl FnOnce() -> String) {
        const STEPS: u64 = 1000;
        if self.next_draw.get().is_none_or(|next| Instant::now() < next) {
            return;
        }
        self.next_draw.set(Some(Instant::now() + REDRAW));
        let bar = self.bar.get_or_init(|| {
            let style =
                ProgressStyle::with_template("{bar:30} {percent:>3}%  {elapsed}  {wide_msg}");
            ProgressBar::new(STEPS)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                .with_elapsed(self.started.elapsed())
        });
        bar.set_position((fraction * STEPS as f64) as u64);
        bar.set_message(message());
    }
}

impl Console for ProgressLine {
    fn is_interrupted(&self) -> bool {
        self.interrupt.is_raised()
    }

    fn print(&self, line: &str) {
        match self.bar.get() {
            Some(bar) => bar.suspend(|| screen::aside(line)),
            None => screen::aside(line),
        }
    }
}

impl Monitor for ProgressLine {
    fn progress(&self, done: u64, total: u64) {
        self.show(done as f64 / total as f64, || format!("{done} of {total}"));
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
