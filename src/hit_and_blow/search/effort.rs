//! How thoroughly a set is searched.

/// Each effort gives a set one definite cost, whatever else has been searched and in whatever order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// All guesses, to the end. This gives the lowest cost.
    Exact,
    /// At most so many guesses for each set. This gives a real tree, so an upper bound.
    Width(u32),
    /// All guesses for so many moves, with floors in place of the rest. This gives a lower bound.
    Moves(u32),
}

impl Effort {
    /// The effort for the groups that a guess leaves.
    fn after_guess(self) -> Effort {
        match self {
            Effort::Moves(moves) => Effort::Moves(moves - 1),
            same => same,
        }
    }

    pub fn gives_tree(self) -> bool {
        !matches!(self, Effort::Moves(_))
    }

    /// A different number for each effort. Saved searches depend on these.
    pub fn number(self) -> u64 {
        match self {
            Effort::Exact => 0,
            Effort::Width(width) => 2 * u64::from(width),
            Effort::Moves(moves) => 2 * u64::from(moves) + 1,
        }
    }
}

/// How to search a set.
#[derive(Clone, Copy)]
pub(super) struct Task {
    /// The number of guesses that led to it.
    pub depth: usize,
    pub effort: Effort,
}

impl Task {
    pub fn opening(effort: Effort) -> Task {
        Task { depth: 0, effort }
    }

    pub fn with(self, effort: Effort) -> Task {
        Task { effort, ..self }
    }

    pub fn after_guess(self) -> Task {
        Task { depth: self.depth + 1, effort: self.effort.after_guess() }
    }
}
