//! A whole strategy, written out.

use super::super::{Code, Rules, Score};
use super::partition::Partition;

/// A guess, and how to go on after each answer other than the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree {
    pub guess: Code,
    /// Ascending by answer.
    pub branches: Vec<(Score, Tree)>,
}

impl Tree {
    /// The tree of a strategy that chooses from the guesses so far and the candidates.
    pub(super) fn grow(
        rules: Rules,
        codes: &[Code],
        choose: &mut dyn FnMut(&[Code], &[Code]) -> Code,
    ) -> Tree {
        Tree::grow_after(rules, &mut Vec::new(), codes, choose)
    }

    pub(super) fn guesses_to_find(&self, secret: Code) -> usize {
        let score = self.guess.score(secret);
        let branch = self.branches.iter().find(|branch| branch.0 == score);
        1 + branch.map_or(0, |(_, tree)| tree.guesses_to_find(secret))
    }

    fn grow_after(
        rules: Rules,
        history: &mut Vec<Code>,
        candidates: &[Code],
        choose: &mut dyn FnMut(&[Code], &[Code]) -> Code,
    ) -> Tree {
        let guess = choose(history, candidates);
        let mut partition = Partition::default();
        partition.divide(rules, guess, candidates);
        history.push(guess);
        let branch = |group: &[Code]| {
            (guess.score(group[0]), Tree::grow_after(rules, history, group, choose))
        };
        let mut branches: Vec<_> = partition.groups().map(branch).collect();
        history.pop();
        branches.sort_unstable_by_key(|(score, _)| *score);
        Tree { guess, branches }
    }
}
