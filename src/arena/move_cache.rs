//! Asks a deterministic guesser once per position, however many games pass through it.
//!
//! While a script has not drawn a random number, printed or asked, its next move and its state
//! depend on the answers alone. Those moves are kept as a tree that later games follow. From the
//! first move with such an effect, each game plays on by itself.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;
use std::rc::Rc;

use crate::hit_and_blow::{Code, Score, View};
use crate::script::SeatConfig;
use crate::strategy::{Fault, Loaded, Player};

const MAX_BYTES: i64 = 512 << 20;
const NODE_BYTES: i64 = 1000;

/// A position, and the player just after it moved there.
struct Node {
    view: View,
    guess: Code,
    player: Player,
    children: RefCell<Vec<(Score, Rc<Node>)>>,
}

/// One tree for each strategy.
pub(super) struct MoveCache {
    /// A move_cache lasts as long as its worker, whose end frees it faster than dropping would.
    roots: ManuallyDrop<Vec<Option<Rc<Node>>>>,
    bytes: Cell<i64>,
}

/// One game's way through a tree, or beyond it.
pub(super) struct Walk<'a> {
    move_cache: &'a MoveCache,
    seat_config: SeatConfig,
    step: Step,
}

enum Step {
    Shared(Rc<Node>),
    Own(Node),
}

impl Step {
    fn take(mut player: Player, view: View) -> Result<Self, Fault> {
        let guess = player.guess(&view)?;
        let shared = player.can_fork();
        let node = Node { view, guess, player, children: RefCell::default() };
        Ok(if shared { Self::Shared(Rc::new(node)) } else { Self::Own(node) })
    }

    fn node(&self) -> &Node {
        match self {
            Self::Shared(node) => node,
            Self::Own(node) => node,
        }
    }
}

impl MoveCache {
    pub fn new(strategies: usize) -> Self {
        Self { roots: ManuallyDrop::new(vec![None; strategies]), bytes: Cell::new(0) }
    }

    pub fn walk(
        &mut self,
        strategy: usize,
        loaded: &Loaded,
        seat_config: SeatConfig,
        start: View,
    ) -> Result<Walk<'_>, Fault> {
        let step = match &self.roots[strategy] {
            Some(root) => Step::Shared(root.clone()),
            None => Step::take(loaded.player(seat_config.clone()), start)?,
        };
        if let Step::Shared(root) = &step {
            self.roots[strategy] = Some(root.clone());
        }
        Ok(Walk { move_cache: self, seat_config, step })
    }

    /// Most positions have one candidate, and no game for another secret comes that way.
    fn makes_room_for(&self, node: &Node) -> bool {
        let candidates = node.view.position.candidates().len();
        if candidates == 1 {
            return false;
        }
        let candidates = candidates * size_of::<Code>();
        let bytes = self.bytes.get() + NODE_BYTES + candidates as i64 + node.player.memory_used();
        self.bytes.set(bytes.min(MAX_BYTES));
        bytes <= MAX_BYTES
    }
}

impl Walk<'_> {
    pub fn view(&self) -> &View {
        &self.step.node().view
    }

    pub fn guess(&self) -> Code {
        self.step.node().guess
    }

    pub fn player(&self) -> &Player {
        &self.step.node().player
    }

    /// Gives the guess its answer, and gets the next guess.
    pub fn after(self, score: Score) -> Result<Self, Fault> {
        let next_view = |node: &Node| View::from(node.view.position.after(node.guess, score));
        let step = match self.step {
            Step::Own(mut node) => {
                node.view = next_view(&node);
                node.guess = node.player.guess(&node.view)?;
                Step::Own(node)
            }
            Step::Shared(node) => {
                let mut children = node.children.borrow_mut();
                match children.iter().find(|(known, _)| *known == score) {
                    Some((_, child)) => Step::Shared(child.clone()),
                    None => {
                        let step = Step::take(
                            node.player.fork(self.seat_config.clone()),
                            next_view(&node),
                        )?;
                        if let Step::Shared(child) = &step
                            && self.move_cache.makes_room_for(child)
                        {
                            children.push((score, child.clone()));
                        }
                        step
                    }
                }
            }
        };
        Ok(Self { step, ..self })
    }
}
