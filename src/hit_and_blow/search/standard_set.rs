//! A set of candidates under its standard labels.

use super::super::hash::Fingerprint;
use super::super::symmetry::{AlikeDigits, Census, Relabelling};
use super::super::{Code, Rules};

/// The search works on these, so that it solves only once what differs only in its labels.
pub(super) struct StandardSet {
    /// In no order until [`StandardSet::sort`].
    pub codes: Vec<Code>,
    pub fingerprint: Fingerprint,
    labels: Relabelling,
    /// Of the set as it was given.
    census: Census,
}

impl StandardSet {
    pub fn new(rules: Rules, candidates: &[Code]) -> StandardSet {
        let census = Census::of(rules, candidates);
        let labels = census.standard_labels();
        let mut codes = Vec::new();
        labels.apply_to_all(candidates, &mut codes);
        StandardSet { fingerprint: Fingerprint::of(&codes), codes, labels, census }
    }

    /// Makes whatever follows depend on the set alone, and not on how it was reached.
    pub fn sort(&mut self) {
        self.codes.sort_unstable();
    }

    /// A guess for this set, in the labels of the set as it was given.
    pub fn original(&self, guess: Code) -> Code {
        self.labels.inverse().apply(guess)
    }

    pub fn census(&self) -> Census {
        self.census.relabelled(&self.labels)
    }

    pub fn alike_digits(&self, rules: Rules) -> AlikeDigits {
        AlikeDigits::new(rules, &self.codes, &self.census())
    }
}
