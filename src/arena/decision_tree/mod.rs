//! What a guesser that draws no random numbers does in every position.

mod node;

pub(crate) use node::{Divergence, Node};

use super::observer::{Observer, Progress};
use super::repeat::{Distribution, Secrets, repeat};
use super::request::RunOptions;
use crate::hit_and_blow::Rules;
use crate::messages::message;
use crate::script::{Abort, Console, Diagnostic};
use crate::strategy::Strategy;

/// A tree has about one position for each secret, and a page with more is too large to open.
const MAX_SECRETS: usize = 200_000;

pub(crate) struct DecisionTree {
    pub name: String,
    pub rules: Rules,
    pub root: Node,
    pub distribution: Distribution,
}

impl DecisionTree {
    /// Plays every secret. The usual limit of turns applies, which bounds the tree's depth.
    pub fn new(
        guesser: Strategy,
        rules: Rules,
        options: RunOptions,
        observer: &dyn Observer,
    ) -> Result<Self, Abort> {
        let secrets = rules.count();
        if secrets > MAX_SECRETS {
            let (rules, most) = (rules.message(), MAX_SECRETS);
            return Err(Abort::misused(message!("arena-tree-too-large", rules, secrets, most)));
        }
        // The host cannot see whether a program draws, so a program is judged by its guesses.
        let (name, is_program) = (guesser.name.clone(), guesser.is_program());
        let mut setup = options.setup(vec![guesser]);
        (setup.rules, setup.verbose) = (rules, true);
        let no_tree = Diagnostic::with_help(message!("arena-no-tree", name = &name));
        let (mut root, no_tree) = (None, no_tree.note(message!("arena-no-tree-note")));
        let distribution = repeat(&setup, Secrets::All, secrets as u64, observer, |played| {
            let turns: Vec<_> = played.moves.iter().filter_map(|one| one.turn(rules)).collect();
            let fits = turns.first().is_some_and(|&(first_guess, _)| {
                root.get_or_insert_with(|| Node::new(first_guess)).add(&turns)
            });
            let is_random = !fits || played.by_chance && !is_program;
            if is_random { Err(no_tree.clone().into()) } else { Ok(()) }
        })?;
        Ok(Self { name, rules, root: root.ok_or(no_tree)?, distribution })
    }
}

/// Where two guessers first differ, the costliest position for the first one first. `None` if a
/// tree would be too large or too deep.
pub(super) fn divergences(
    guessers: [&Strategy; 2],
    rules: Rules,
    options: RunOptions,
    observer: &dyn Observer,
) -> Result<Option<Vec<Divergence>>, Abort> {
    let mut roots = Vec::new();
    for guesser in guessers {
        match DecisionTree::new(guesser.clone(), rules, options, &WithoutPrints(observer)) {
            Ok(tree) => roots.push(tree.root),
            Err(halted @ Abort::Halted(_)) => return Err(halted),
            Err(_) => return Ok(None),
        }
    }
    let mut found = roots[0].divergences(&roots[1]);
    found.sort_by_key(|divergence| -divergence.cost());
    Ok(Some(found))
}

/// For games whose prints have been shown already.
struct WithoutPrints<'a>(&'a dyn Observer);

impl Console for WithoutPrints<'_> {
    fn print(&self, _line: &str) {}

    fn is_interrupted(&self) -> bool {
        self.0.is_interrupted()
    }
}

impl Observer for WithoutPrints<'_> {
    fn progress(&self, progress: Progress) {
        self.0.progress(progress);
    }
}
