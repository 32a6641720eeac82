//! A recipe laid out as a list of running blocks, each after its inputs.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::average::Average;
use super::blend::Blend;
use super::context::Round;
use super::counts::Counts;
use super::experts::Experts;
use super::forecast::Forecast;
use super::longest_match::LongestMatch;
use super::mixer::Mixer;
use super::recipe::{Kind, RecipeNode};
use super::votes::Rule;
use super::{PredictError, Recipe, Votes};

const MAX_MEGABYTES: usize = 64;

/// A block's place in the network.
#[derive(Clone, PartialEq, Eq, Hash)]
struct NodeSpec {
    kind: Kind,
    inputs: Vec<usize>,
    in_their_seat: bool,
}

impl NodeSpec {
    fn bytes(&self) -> usize {
        let inputs = self.inputs.len();
        let state = match self.kind {
            Kind::Counts { situation, .. } => Counts::bytes(situation),
            Kind::LongestMatch { window, .. } => LongestMatch::bytes(window),
            Kind::Experts { .. } => Experts::bytes(inputs),
            Kind::Average { .. } => Average::bytes(inputs),
            Kind::Blend { .. } => Blend::bytes(inputs),
            Kind::Mixer { .. } => Mixer::bytes(inputs),
            _ => 0,
        };
        size_of::<Node>() + inputs * size_of::<usize>() + state
    }

    /// Roughly what one round takes.
    fn nanoseconds(&self) -> usize {
        let inputs = self.inputs.len();
        match self.kind {
            Kind::Counts { .. } => 30,
            Kind::LongestMatch { window, .. } => 50 + window / 6,
            Kind::Experts { .. } => 20 + 20 * inputs,
            Kind::Average { .. } | Kind::Blend { .. } => 20 + 10 * inputs,
            Kind::Mixer { .. } => 100 + 10 * inputs + inputs * inputs / 3,
            _ => 10 + 3 * inputs,
        }
    }
}

/// The distinct blocks of a recipe. Equal parts become one, however they were written.
#[derive(Default)]
struct Layout {
    specs: Vec<NodeSpec>,
    by_spec: FxHashMap<NodeSpec, usize>,
    /// Without this, parts that share their inputs would take exponential time to visit.
    by_address: FxHashMap<(*const RecipeNode, bool), usize>,
    bytes: usize,
}

impl Layout {
    fn add(&mut self, recipe: &Recipe, in_their_seat: bool) -> Result<usize, PredictError> {
        let address = (Rc::as_ptr(&recipe.0), in_their_seat);
        if let Some(&index) = self.by_address.get(&address) {
            return Ok(index);
        }
        let RecipeNode { kind, ref inputs, .. } = *recipe.0;
        let seat_of_inputs = in_their_seat != (kind == Kind::Mirrored);
        let inputs = inputs.iter().map(|input| self.add(input, seat_of_inputs));
        let spec = NodeSpec { kind, inputs: inputs.collect::<Result<_, _>>()?, in_their_seat };
        let index = *self.by_spec.entry(spec).or_insert_with_key(|spec| {
            self.bytes += spec.bytes();
            self.specs.push(spec.clone());
            self.specs.len() - 1
        });
        self.by_address.insert(address, index);
        if self.bytes > MAX_MEGABYTES << 20 {
            return Err(PredictError::TooLarge(MAX_MEGABYTES));
        }
        Ok(index)
    }
}

#[derive(Clone)]
enum Block {
    Counts(Counts),
    LongestMatch(LongestMatch),
    Given(usize),
    Mirrored,
    Sharpened(Rule),
    Pool,
    Boldest,
    Experts(Experts),
    Average(Average),
    Blend(Blend),
    Mixer(Box<Mixer>),
}

#[derive(Clone)]
struct Node {
    block: Block,
    inputs: Vec<usize>,
    in_their_seat: bool,
}

impl Node {
    fn new(NodeSpec { kind, inputs, in_their_seat }: NodeSpec) -> Self {
        let block = match kind {
            Kind::Counts { situation, anchor, decay } => {
                Block::Counts(Counts::new(situation, anchor, decay.get()))
            }
            Kind::LongestMatch { context, max_length, window } => {
                Block::LongestMatch(LongestMatch::new(context, max_length, window))
            }
            Kind::Given(index) => Block::Given(index),
            Kind::Mirrored => Block::Mirrored,
            Kind::Sharpened(rule) => Block::Sharpened(rule),
            Kind::Pool => Block::Pool,
            Kind::Boldest => Block::Boldest,
            Kind::Experts { decay } => Block::Experts(Experts::new(inputs.len(), decay.get())),
            Kind::Average { decay } => Block::Average(Average::new(inputs.len(), decay.get())),
            Kind::Blend { decay } => Block::Blend(Blend::new(inputs.len(), decay.get())),
            Kind::Mixer { rate } => Block::Mixer(Box::new(Mixer::new(inputs.len(), rate.get()))),
        };
        Self { block, inputs, in_their_seat }
    }

    fn forecast(&mut self, forecasts: &[Forecast], given: &[Votes]) -> Forecast {
        let inputs = self.inputs.iter().map(|&input| forecasts[input]);
        let only_input = || forecasts[self.inputs[0]];
        match &mut self.block {
            Block::Counts(counts) => counts.forecast(),
            Block::LongestMatch(longest_match) => longest_match.forecast(),
            Block::Given(i) => Forecast::from_shares(given.get(*i).copied().unwrap_or_default()),
            Block::Mirrored => only_input().countered(),
            Block::Sharpened(rule) => Forecast::from_shares(only_input().votes.sharpened(*rule)),
            Block::Pool => Forecast::pooled(inputs),
            Block::Boldest => Forecast::boldest(inputs),
            Block::Experts(experts) => experts.forecast(inputs),
            Block::Average(average) => average.forecast(inputs),
            Block::Blend(blend) => blend.forecast(inputs),
            Block::Mixer(mixer) => mixer.forecast(inputs),
        }
    }

    fn learn(&mut self, round: Round) {
        let round = if self.in_their_seat { round.mirrored() } else { round };
        match &mut self.block {
            Block::Counts(counts) => counts.learn(round),
            Block::LongestMatch(longest_match) => longest_match.learn(round),
            Block::Experts(experts) => experts.learn(round.theirs),
            Block::Average(average) => average.learn(round.theirs),
            Block::Blend(blend) => blend.learn(round.theirs),
            Block::Mixer(mixer) => mixer.learn(round.theirs),
            _ => {}
        }
    }
}

#[derive(Clone)]
pub(super) struct Network {
    nodes: Vec<Node>,
    forecasts: Vec<Forecast>,
    /// How many forecasts the caller supplies.
    pub given_count: usize,
    /// Roughly what one round takes.
    pub nanoseconds: u64,
}

impl Network {
    pub fn new(recipe: &Recipe) -> Result<Self, PredictError> {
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
        })
    }

    /// A given forecast that is missing counts as no opinion.
    pub fn forecast(&mut self, given: &[Votes]) -> Votes {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            self.forecasts[index] = node.forecast(&self.forecasts, given);
        }
        self.forecasts[self.nodes.len() - 1].votes
    }

    /// Takes in the round that was last forecast.
    pub fn learn(&mut self, round: Round) {
        self.nodes.iter_mut().for_each(|node| node.learn(round));
    }
}
