//! The two comment lines at the top of a book, which say what it is for and how good it is.

use crate::hit_and_blow::{Rules, Solution};

const MARK: &str = "//! Written by `sandbox solve";
/// In the order in which they are written, after the other flags.
const GOAL_FLAGS: [&str; 3] = [" --max-guesses ", " --candidates-only", " --beat "];

/// What the heading of a book says. A part that somebody has edited is missing.
#[derive(Default)]
pub(crate) struct Heading {
    rules: Option<String>,
    goal_flags: String,
    total: Option<u64>,
    win_percent: Option<f64>,
    proven: bool,
}

impl Heading {
    /// `None` unless `solve` wrote this script.
    pub fn read(script: &str) -> Option<Heading> {
        let lines = || script.lines().take(3);
        let flags = lines().find_map(|line| line.strip_prefix(MARK))?;
        let flags = flags.rsplit_once(" --out ").map_or(flags, |(flags, _)| flags);
        let goal_start = GOAL_FLAGS.iter().find_map(|flag| flags.find(flag));
        let claim = lines().find(|line| line.starts_with("//! Finds all ")).unwrap_or_default();
        let between = |before, after| Some(claim.split_once(before)?.1.split_once(after)?.0);
        Some(Heading {
            rules: between(" secrets of ", " in ").map(str::to_owned),
            goal_flags: goal_start.map_or("", |start| &flags[start..]).to_owned(),
            total: between(" in ", " guesses").and_then(|total| total.parse().ok()),
            win_percent: between(" wins ", "%").and_then(|percent| percent.parse().ok()),
            proven: claim.contains(", the proven "),
        })
    }

    pub fn has_same_task(&self, other: &Heading) -> bool {
        self.rules == other.rules && self.goal_flags == other.goal_flags
    }

    /// For two books with the same task. A proof counts for more than an equal result without one.
    pub fn is_better_than(&self, other: &Heading) -> bool {
        let does_better = match (self.win_percent, self.total) {
            (Some(percent), _) => Some(percent) > other.win_percent,
            (None, Some(total)) => Some(total) < other.total,
            (None, None) => false,
        };
        !other.proven && (self.proven || does_better)
    }

    /// Such as "5625 guesses, proven".
    pub fn standing(&self) -> String {
        let proof = if self.proven { ", proven" } else { "" };
        match self.win_percent {
            Some(percent) => format!("{percent}% of wins{proof}"),
            None => format!("{} guesses{proof}", self.total.unwrap_or_default()),
        }
    }
}

/// `flags` are those that make `solve` find the tree again.
pub(super) fn write(rules: Rules, solution: &Solution, flags: &[String]) -> String {
    let result = match (solution.win_rate, solution.proven) {
        (None, true) => "the proven minimum".to_owned(),
        (None, false) => format!("where the minimum is at least {}", solution.lower_bound),
        (Some((rate, _)), true) => format!("and wins {:.6}%, the proven maximum", 100.0 * rate),
        (Some((rate, _)), false) => format!("and wins {:.6}%, perhaps not the most", 100.0 * rate),
    };
    let (count, total) = (rules.count(), solution.total);
    let flags: String = flags.iter().map(|flag| format!(" {flag}")).collect();
    format!(
        "//! Finds all {count} secrets of {rules} in {total} guesses, {result}.\n{MARK}{flags} --out FILE`.\n"
    )
}
