//! The groups into which a guess divides the candidates, in buffers that are used again.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::Level;

use super::super::kernel::sweep;
use super::super::{Code, Rules, Score};
use super::bounds::Bounds;
use super::goal::{Cost, Prices};

#[derive(Default)]
pub(super) struct Partition {
    answers: Vec<u8>,
    codes: Vec<Code>,
    groups: Vec<Range<usize>>,
}

impl Partition {
    pub fn divide(&mut self, rules: Rules, guess: Code, candidates: &[Code]) {
        self.answers.resize(candidates.len(), 0);
        sweep::answers(Level::new(), guess, candidates, &mut self.answers);
        let mut next = [0u32; Score::INDICES];
        let mut occurs = 0u128;
        for &answer in &self.answers {
            next[usize::from(answer)] += 1;
            occurs |= 1 << answer;
        }

        self.groups.clear();
        let mut start = 0;
        while occurs != 0 {
            let answer = occurs.trailing_zeros() as usize;
            occurs &= occurs - 1;
            let end = start + next[answer];
            if answer != rules.win().index() {
                self.groups.push(start as usize..end as usize);
            }
            next[answer] = start;
            start = end;
        }
        self.groups.sort_by_key(|group| Reverse(group.len()));

        self.codes.resize(candidates.len(), guess);
        for (&answer, &code) in self.answers.iter().zip(candidates) {
            let slot = &mut next[usize::from(answer)];
            self.codes[*slot as usize] = code;
            *slot += 1;
        }
    }

    /// Largest first and each ascending, without the win.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &[Code]> + ExactSizeIterator {
        self.groups.iter().map(|group| &self.codes[group.clone()])
    }
}

/// The most groups that a guess can leave: one for each answer to ten digits, but for the win.
const MAX_GROUPS: usize = 64;

/// The floors of the groups of one [`Partition`], as a search raises them.
pub(super) struct GroupFloors {
    floors: [Cost; MAX_GROUPS],
    sum: Cost,
    /// One bit for each group whose floor is known to be its cost.
    solved: u64,
}

impl GroupFloors {
    /// The floors that follow from the sizes.
    pub fn new(partition: &Partition, prices: &Prices) -> GroupFloors {
        let mut floors = GroupFloors { floors: [0; MAX_GROUPS], sum: 0, solved: 0 };
        for (index, group) in partition.groups().enumerate() {
            floors.raise(index, Bounds::at_least(prices.floors[group.len()]));
        }
        floors
    }

    pub fn of(&self, index: usize) -> Cost {
        self.floors[index]
    }

    pub fn sum(&self) -> Cost {
        self.sum
    }

    pub fn raise(&mut self, index: usize, known: Bounds) {
        self.sum = self.sum - self.floors[index] + known.floor;
        self.floors[index] = known.floor;
        self.solved |= u64::from(known.best().is_some()) << index;
    }

    /// The groups that are not solved by now, with their indices.
    pub fn open<'a>(
        &self,
        partition: &'a Partition,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a [Code])> + use<'a> {
        let solved = self.solved;
        partition.groups().enumerate().filter(move |(index, _)| solved >> index & 1 == 0)
    }
}
