//! A recipe laid out as a list of running blocks, each after its inputs.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::context::Round;
use super::forecast::Forecast;
use super::node::{Node, NodeSpec};
use super::recipe::{Kind, RecipeNode};
use super::{Recipe, Votes};
use crate::janken::Points;
use crate::messages::{Message, message};

const MAX_MEGABYTES: usize = 64;

/// The distinct blocks of a recipe. Equal parts become one, however they were written.
#[derive(Default)]
struct Layout {
    specs: Vec<NodeSpec>,
    /// A recipe for each spec: one with a name, if there is any.
    recipes: Vec<Recipe>,
    by_spec: FxHashMap<NodeSpec, usize>,
    /// Without this, parts that share their inputs would take exponential time to visit.
    by_address: FxHashMap<(*const RecipeNode, bool), usize>,
    bytes: usize,
}

impl Layout {
    fn add(&mut self, recipe: &Recipe, in_their_seat: bool) -> Result<usize, Message> {
        let address = (Rc::as_ptr(&recipe.0), in_their_seat);
        if let Some(&index) = self.by_address.get(&address) {
            return Ok(index);
        }
        let RecipeNode { kind, inputs, name, .. } = &*recipe.0;
        let seat_of_inputs = in_their_seat != (*kind == Kind::Mirrored);
        let inputs = inputs.iter().map(|input| self.add(input, seat_of_inputs));
        let inputs = inputs.collect::<Result<_, _>>()?;
        let spec = NodeSpec { kind: kind.clone(), inputs, in_their_seat };
        let index = *self.by_spec.entry(spec).or_insert_with_key(|spec| {
            self.bytes += spec.bytes();
            self.specs.push(spec.clone());
            self.recipes.push(recipe.clone());
            self.specs.len() - 1
        });
        if name.is_some() {
            self.recipes[index] = recipe.clone();
        }
        self.by_address.insert(address, index);
        if self.bytes > MAX_MEGABYTES << 20 {
            return Err(message!("janken-too-large", most = MAX_MEGABYTES));
        }
        Ok(index)
    }
}

/// An input that has a say in the last forecast.
pub(crate) struct Leader {
    pub input: Recipe,
    /// Its share. The shares of all leaders add up to at most one.
    pub weight: f64,
    /// How many steps along rock, paper, scissors its forecast was moved before use.
    pub rotation: usize,
}

#[derive(Clone)]
pub(super) struct Network {
    nodes: Vec<Node>,
    recipes: Rc<[Recipe]>,
    forecasts: Vec<Forecast>,
    /// How many forecasts the caller supplies.
    pub given_count: usize,
    /// Roughly what one round takes.
    pub nanoseconds: u64,
}

impl Network {
    pub fn new(recipe: &Recipe) -> Result<Self, Message> {
        let mut layout = Layout::default();
        layout.add(recipe, false)?;
        let given_counts = layout.specs.iter().map(|spec| match spec.kind {
            Kind::Given(index) => index + 1,
            _ => 0,
        });
        Ok(Self {
            given_count: given_counts.max().unwrap_or(0),
            nanoseconds: layout.specs.iter().map(|spec| spec.nanoseconds() as u64).sum(),
            forecasts: vec![Forecast::default(); layout.specs.len()],
            nodes: layout.specs.into_iter().map(Node::new).collect(),
            recipes: layout.recipes.into(),
        })
    }

    /// A given forecast that is missing counts as no opinion.
    pub fn forecast(&mut self, given: &[Votes], points: Points) -> Votes {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            // Most blocks are counts, whose forecast stays in registers on a path of its own.
            match node.as_counts() {
                Some(counts) => self.forecasts[index] = counts.forecast(),
                None => self.forecasts[index] = node.forecast(&self.forecasts, given, points),
            }
        }
        self.last_forecast()
    }

    pub fn last_forecast(&self) -> Votes {
        self.forecasts[self.nodes.len() - 1].votes
    }

    /// Takes in the round that was last forecast.
    pub fn learn(&mut self, round: Round) {
        self.nodes.iter_mut().for_each(|node| node.learn(round));
    }

    pub fn is_withholding(&self) -> bool {
        self.nodes[self.nodes.len() - 1].is_withholding()
    }

    /// Shares the last forecast out among the inputs, heaviest first. A combiner passes its share
    /// on to its own inputs, unless it has a name.
    pub fn leaders(&self) -> Vec<Leader> {
        let root = self.nodes.len() - 1;
        let mut shares = vec![[0.0; 3]; self.nodes.len()];
        shares[root][0] = 1.0;
        let mut leaders = Vec::new();
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let (recipe, own_shares) = (&self.recipes[index], shares[index]);
            let passes_on = index == root || recipe.0.name.is_none();
            let Some(influences) = node.influences(&self.forecasts).filter(|_| passes_on) else {
                let rotations =
                    own_shares.into_iter().enumerate().filter(|&(_, share)| share > 0.0);
                leaders.extend(rotations.map(|(rotation, weight)| Leader {
                    input: recipe.clone(),
                    weight,
                    rotation,
                }));
                continue;
            };
            let total: f64 = influences.iter().map(|influence| f64::from(influence.length())).sum();
            for (&input, influence) in node.inputs.iter().zip(influences).filter(|_| total > 0.0) {
                for (rotation, share) in own_shares.into_iter().enumerate() {
                    shares[input][(rotation + influence.nearest_hand().index()) % 3] +=
                        share * f64::from(influence.length()) / total;
                }
            }
        }
        leaders.reverse();
        leaders.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        leaders
    }
}
