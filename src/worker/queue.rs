//! The tasks that an executor has drawn and not yet handed back, kept in order.

use std::collections::{BTreeSet, VecDeque};
use std::mem;
use std::ops::ControlFlow;

use super::executor::{TaskSource, Work};
use crate::script::Console;
use crate::strategy::Fault;

/// How much printed text may wait behind a slow task before no more tasks are drawn.
const MAX_HELD_OUTPUT: usize = 64 << 20;

/// Tasks are numbered in the order in which they were drawn.
pub(super) struct Queue<W: Work> {
    slots: VecDeque<Slot<W>>,
    /// The number of the first slot.
    first: u64,
    /// The tasks that were put back, and wait for a worker again.
    unassigned: BTreeSet<u64>,
    held_output: usize,
    max_slots: usize,
}

struct Slot<W: Work> {
    task: W::Task,
    printed: Vec<String>,
    retried: bool,
    state: State<W::Outcome>,
}

enum State<Outcome> {
    Open,
    Skipped,
    Done(Result<Outcome, Fault>),
}

impl<W: Work> Queue<W> {
    pub fn new(max_slots: usize) -> Self {
        let (slots, unassigned) = (VecDeque::new(), BTreeSet::new());
        Self { slots, first: 0, unassigned, held_output: 0, max_slots }
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn task(&self, number: u64) -> &W::Task {
        &self.slots[(number - self.first) as usize].task
    }

    fn slot(&mut self, number: u64) -> &mut Slot<W> {
        &mut self.slots[(number - self.first) as usize]
    }

    /// The numbers of up to `size` tasks for one worker.
    pub fn next_job(&mut self, source: &mut dyn TaskSource<W>, size: usize) -> Vec<u64> {
        let mut job = Vec::new();
        while job.len() < size {
            if let Some(number) = self.unassigned.pop_first() {
                if source.wants(self.task(number)) {
                    job.push(number);
                } else {
                    self.slot(number).state = State::Skipped;
                }
            } else if self.slots.len() < self.max_slots
                && self.held_output < MAX_HELD_OUTPUT
                && let Some(task) = source.next_task()
            {
                job.push(self.first + self.slots.len() as u64);
                let slot = Slot { task, printed: Vec::new(), retried: false, state: State::Open };
                self.slots.push_back(slot);
            } else {
                break;
            }
        }
        job
    }

    pub fn add_printed(&mut self, number: u64, line: String) {
        self.held_output += line.len();
        self.slot(number).printed.push(line);
    }

    pub fn finish(&mut self, number: u64, result: Result<W::Outcome, Fault>) {
        self.slot(number).state = State::Done(result);
    }

    /// The tasks that a worker has not reached are put back.
    pub fn finish_job(&mut self, job: &[u64], results: Vec<Result<W::Outcome, Fault>>) {
        job.iter().skip(results.len()).for_each(|&number| self.put_back(number));
        job.iter().zip(results).for_each(|(&number, result)| self.finish(number, result));
    }

    /// Whether the task has yet to use its one second try, which it then has.
    pub fn use_retry(&mut self, number: u64) -> bool {
        !mem::replace(&mut self.slot(number).retried, true)
    }

    /// Lets another worker do the task from its start.
    pub fn put_back(&mut self, number: u64) {
        let printed = mem::take(&mut self.slot(number).printed);
        self.held_output -= printed.iter().map(String::len).sum::<usize>();
        self.unassigned.insert(number);
    }

    /// Gives the source the results that are next in order, each after what its task printed.
    pub fn hand_back(
        &mut self,
        source: &mut dyn TaskSource<W>,
        console: &dyn Console,
    ) -> ControlFlow<()> {
        while let Some(slot) = self.slots.pop_front_if(|slot| !matches!(slot.state, State::Open)) {
            self.first += 1;
            self.held_output -= slot.printed.iter().map(String::len).sum::<usize>();
            if let State::Done(result) = slot.state
                && source.wants(&slot.task)
            {
                slot.printed.iter().for_each(|line| console.print(line));
                source.finished(slot.task, result)?;
            }
        }
        ControlFlow::Continue(())
    }
}
