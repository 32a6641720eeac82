//! The positions of a decision tree, and where two trees differ.

use crate::hit_and_blow::{Code, Score};

/// A guess, and what follows each answer to it.
pub(crate) struct Node {
    pub guess: Code,
    /// The secrets that lead here.
    pub candidates: u64,
    /// The guesses that those secrets take together, from this one on.
    pub total: u64,
    /// The most guesses that one of them takes, from this one on.
    pub max: usize,
    /// In the order of the answers. The winning answer has no child.
    pub children: Vec<(Score, Node)>,
}

/// A position that two guessers both reach, and in which they guess differently.
pub(crate) struct Divergence {
    pub history: Vec<(Code, Score)>,
    pub candidates: u64,
    pub guesses: [Code; 2],
    /// The guesses that each takes from here on, over all the candidates.
    pub totals: [u64; 2],
}

impl Divergence {
    /// How many more guesses the first takes.
    pub fn cost(&self) -> i64 {
        self.totals[0] as i64 - self.totals[1] as i64
    }
}

impl Node {
    pub(super) fn new(guess: Code) -> Self {
        Self { guess, candidates: 0, total: 0, max: 0, children: Vec::new() }
    }

    /// Adds the rest of one game. False if it has another guess here than the games before it.
    pub(super) fn add(&mut self, turns: &[(Code, Score)]) -> bool {
        let [(guess, score), later @ ..] = turns else { return true };
        self.candidates += 1;
        self.total += turns.len() as u64;
        self.max = self.max.max(turns.len());
        let Some(&(next_guess, _)) = later.first() else {
            return *guess == self.guess;
        };
        let place = self.children.partition_point(|(known, _)| known < score);
        if self.children.get(place).is_none_or(|(known, _)| known != score) {
            self.children.insert(place, (*score, Node::new(next_guess)));
        }
        *guess == self.guess && self.children[place].1.add(later)
    }

    /// The secrets that take the most guesses, in ascending order.
    pub fn hardest(&self) -> Vec<Code> {
        if self.max == 1 {
            return vec![self.guess];
        }
        let deepest = self.children.iter().filter(|(_, child)| child.max + 1 == self.max);
        let mut secrets: Vec<_> = deepest.flat_map(|(_, child)| child.hardest()).collect();
        secrets.sort();
        secrets
    }

    /// The turns of the game against this secret.
    pub fn game(&self, secret: Code) -> Vec<(Code, Score)> {
        let score = self.guess.score(secret);
        let child = self.children.iter().find(|(known, _)| *known == score);
        let later = child.map(|(_, child)| child.game(secret)).unwrap_or_default();
        [vec![(self.guess, score)], later].concat()
    }

    /// Every position in which the two first differ.
    pub fn divergences(&self, other: &Node) -> Vec<Divergence> {
        if self.guess != other.guess {
            return vec![Divergence {
                history: Vec::new(),
                candidates: self.candidates,
                guesses: [self.guess, other.guess],
                totals: [self.total, other.total],
            }];
        }
        let mut found = Vec::new();
        for ((score, own), (_, theirs)) in self.children.iter().zip(&other.children) {
            for mut divergence in own.divergences(theirs) {
                divergence.history.insert(0, (self.guess, *score));
                found.push(divergence);
            }
        }
        found
    }
}
