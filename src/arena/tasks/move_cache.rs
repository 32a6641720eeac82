//! Asks a deterministic guesser once per position, however many games pass through it.
//!
//! While a script has not drawn a random number, printed or asked, its next move and its state
//! depend on the answers alone. Those moves are kept as a tree that later games follow. From the
//! first move with such an effect, each game plays on by itself.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use crate::hit_and_blow::{Code, GuessGame, Score};
use crate::script::SeatConfig;
use crate::strategy::{Fault, Loaded, Player};

/// For all the trees of a worker together.
const MAX_BYTES: i64 = 512 << 20;
const NODE_BYTES: i64 = 1000;

/// A game, and the player just after it chose its next guess there.
struct Node {
    game: GuessGame,
    guess: Code,
    player: Player,
    children: RefCell<Vec<(Score, Rc<Node>)>>,
}

/// The tree of one strategy.
pub(super) struct MoveCache {
    root: OnceCell<Rc<Node>>,
    own_bytes: Cell<i64>,
    all_bytes: Rc<Cell<i64>>,
}

/// One game's way through a tree, or beyond it.
pub(super) struct CachedGame<'a> {
    cache: &'a MoveCache,
    seat_config: SeatConfig,
    step: Step,
}

enum Step {
    Shared(Rc<Node>),
    Own(Box<Node>),
}

impl Step {
    fn take(mut player: Player, game: GuessGame) -> Result<Self, Fault> {
        let guess = player.guess(game.view())?;
        let shared = player.can_fork();
        let node = Node { game, guess, player, children: RefCell::default() };
        Ok(if shared { Self::Shared(Rc::new(node)) } else { Self::Own(Box::new(node)) })
    }

    fn node(&self) -> &Node {
        match self {
            Self::Shared(node) => node,
            Self::Own(node) => node,
        }
    }
}

impl MoveCache {
    /// `all_bytes` counts what this tree and the worker's others hold.
    pub fn new(all_bytes: Rc<Cell<i64>>) -> Self {
        Self { root: OnceCell::new(), own_bytes: Cell::new(0), all_bytes }
    }

    /// Starts a game, and gets its first guess.
    pub fn start(
        &self,
        loaded: &Loaded,
        seat_config: SeatConfig,
        game: GuessGame,
    ) -> Result<CachedGame<'_>, Fault> {
        let step = match self.root.get() {
            Some(root) => Step::Shared(root.clone()),
            None => Step::take(loaded.player(seat_config.clone()), game)?,
        };
        if let Step::Shared(root) = &step {
            self.root.get_or_init(|| root.clone());
        }
        Ok(CachedGame { cache: self, seat_config, step })
    }

    /// Counts the node's memory, unless it is not worth keeping or there is no room.
    fn reserve(&self, node: &Node) -> bool {
        let candidates = node.game.position().candidates().len();
        // Most positions have one candidate, and no game for another secret comes that way.
        if candidates == 1 {
            return false;
        }
        let bytes =
            NODE_BYTES + (candidates * size_of::<Code>()) as i64 + node.player.memory_used();
        let fits = self.all_bytes.get() + bytes <= MAX_BYTES;
        if fits {
            self.own_bytes.update(|own| own + bytes);
            self.all_bytes.update(|all| all + bytes);
        }
        fits
    }
}

impl Drop for MoveCache {
    fn drop(&mut self) {
        self.all_bytes.update(|all| all - self.own_bytes.get());
    }
}

impl CachedGame<'_> {
    pub fn game(&self) -> &GuessGame {
        &self.step.node().game
    }

    pub fn guess(&self) -> Code {
        self.step.node().guess
    }

    pub fn player(&self) -> &Player {
        &self.step.node().player
    }

    /// Gives the guess its answer, and gets the next guess.
    pub fn answer(&mut self, score: Score) -> Result<(), Fault> {
        match self.step {
            Step::Own(ref mut node) => {
                node.game.play(node.guess, score);
                node.guess = node.player.guess(node.game.view())?;
            }
            Step::Shared(ref node) => self.step = self.child_of(node, score)?,
        }
        Ok(())
    }

    fn child_of(&self, node: &Node, score: Score) -> Result<Step, Fault> {
        let mut children = node.children.borrow_mut();
        if let Some((_, child)) = children.iter().find(|(known, _)| *known == score) {
            return Ok(Step::Shared(child.clone()));
        }
        let mut game = node.game.clone();
        game.play(node.guess, score);
        let step = Step::take(node.player.fork(self.seat_config.clone()), game)?;
        if let Step::Shared(child) = &step
            && self.cache.reserve(child)
        {
            children.push((score, child.clone()));
        }
        Ok(step)
    }
}
