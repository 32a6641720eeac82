//! The groups into which a guess divides the candidates, in buffers that are used again.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::Level;

use super::super::kernel::sweep;
use super::super::{Code, Rules, Score};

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
