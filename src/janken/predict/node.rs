//! One running block of a predictor.

use super::Votes;
use super::average::Average;
use super::blend::Blend;
use super::complex::Complex;
use super::context::Round;
use super::counts::Counts;
use super::cued_counts::CuedCounts;
use super::experts::Experts;
use super::forecast::Forecast;
use super::lag_sums::LagSums;
use super::last_hands::LastHands;
use super::longest_match::LongestMatch;
use super::mixer::Mixer;
use super::recipe::Kind;
use super::regression::Regression;
use super::votes::Rule;
use super::wary::Wary;
use crate::janken::Points;

/// A block's place in the network.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct NodeSpec {
    pub kind: Kind,
    pub inputs: Vec<usize>,
    pub in_their_seat: bool,
}

impl NodeSpec {
    pub fn bytes(&self) -> usize {
        let inputs = self.inputs.len();
        let state = match self.kind {
            Kind::Counts { situation, .. } => Counts::bytes(situation),
            Kind::CuedCounts { ref cues, .. } => CuedCounts::bytes(cues.len()),
            Kind::LastHands { window } => window,
            Kind::LagSums { depth, .. } => LagSums::bytes(depth),
            Kind::LongestMatch { window, .. } => LongestMatch::bytes(window),
            Kind::Experts { .. } => Experts::bytes(inputs),
            Kind::Average { .. } => Average::bytes(inputs),
            Kind::Blend { .. } => Blend::bytes(inputs),
            Kind::Mixer { .. } => Mixer::bytes(inputs),
            Kind::Regression { .. } => Regression::bytes(inputs),
            _ => 0,
        };
        size_of::<Node>() + inputs * size_of::<usize>() + state
    }

    /// Roughly what one round takes.
    pub fn nanoseconds(&self) -> usize {
        let inputs = self.inputs.len();
        match self.kind {
            Kind::Counts { .. } | Kind::LastHands { .. } => 30,
            Kind::CuedCounts { ref cues, .. } => 30 + 5 * cues.len(),
            Kind::LagSums { depth, .. } => 50 + LagSums::rules(depth),
            Kind::LongestMatch { window, .. } => 50 + window / 6,
            Kind::Experts { .. } => 20 + 20 * inputs,
            Kind::Average { .. } | Kind::Blend { .. } => 20 + 10 * inputs,
            Kind::Mixer { .. } => 100 + 10 * inputs + inputs * inputs / 3,
            Kind::Regression { .. } => 50 + 25 * inputs,
            _ => 10 + 3 * inputs,
        }
    }
}

#[derive(Clone)]
enum Block {
    Counts(Counts),
    CuedCounts(Box<CuedCounts>),
    LastHands(LastHands),
    LagSums(Box<LagSums>),
    LongestMatch(LongestMatch),
    Given(usize),
    Mirrored,
    Sharpened(Rule),
    Wary(Wary),
    Pool,
    Boldest,
    Experts(Experts),
    Average(Average),
    Blend(Blend),
    Mixer(Box<Mixer>),
    Regression(Regression),
}

#[derive(Clone)]
pub(super) struct Node {
    block: Block,
    pub inputs: Vec<usize>,
    in_their_seat: bool,
}

impl Node {
    pub fn new(NodeSpec { kind, inputs, in_their_seat }: NodeSpec) -> Self {
        let block = match kind {
            Kind::Counts { situation, anchor, decay } => {
                Block::Counts(Counts::new(situation, anchor, decay.get()))
            }
            Kind::CuedCounts { cues, origin, decay } => {
                Block::CuedCounts(Box::new(CuedCounts::new(cues, origin, decay.get())))
            }
            Kind::LastHands { window } => Block::LastHands(LastHands::new(window)),
            Kind::LagSums { depth, decay } => {
                Block::LagSums(Box::new(LagSums::new(depth, decay.get())))
            }
            Kind::LongestMatch { context, max_length, window } => {
                Block::LongestMatch(LongestMatch::new(context, max_length, window))
            }
            Kind::Given(index) => Block::Given(index),
            Kind::Mirrored => Block::Mirrored,
            Kind::Sharpened(rule) => Block::Sharpened(rule),
            Kind::Wary => Block::Wary(Wary::default()),
            Kind::Pool => Block::Pool,
            Kind::Boldest => Block::Boldest,
            Kind::Experts { decay } => Block::Experts(Experts::new(inputs.len(), decay.get())),
            Kind::Average { decay } => Block::Average(Average::new(inputs.len(), decay.get())),
            Kind::Blend { decay } => Block::Blend(Blend::new(inputs.len(), decay.get())),
            Kind::Mixer { rate } => Block::Mixer(Box::new(Mixer::new(inputs.len(), rate.get()))),
            Kind::Regression { starts, rate } => {
                let starts = starts.iter().map(|(weight, offset)| (weight.get(), offset.get()));
                Block::Regression(Regression::new(starts, rate.get()))
            }
        };
        Self { block, inputs, in_their_seat }
    }

    #[inline]
    pub fn forecast(
        &mut self,
        forecasts: &[Forecast],
        given: &[Votes],
        points: Points,
    ) -> Forecast {
        let inputs = self.inputs.iter().map(|&input| forecasts[input]);
        let only_input = || forecasts[self.inputs[0]];
        match &mut self.block {
            Block::Counts(counts) => counts.forecast(),
            Block::CuedCounts(counts) => counts.forecast(),
            Block::LastHands(last_hands) => last_hands.forecast(),
            Block::LagSums(lag_sums) => lag_sums.forecast(),
            Block::LongestMatch(longest_match) => longest_match.forecast(),
            Block::Given(i) => Forecast::from_shares(given.get(*i).copied().unwrap_or_default()),
            Block::Mirrored => only_input().countered(),
            Block::Sharpened(rule) => {
                Forecast::from_shares(only_input().votes.sharpened(*rule, points))
            }
            Block::Wary(wary) => wary.forecast(only_input(), points),
            Block::Pool => Forecast::pooled(inputs),
            Block::Boldest => forecasts[self.inputs[Forecast::boldest(inputs)]],
            Block::Experts(experts) => experts.forecast(inputs, points),
            Block::Average(average) => average.forecast(inputs),
            Block::Blend(blend) => blend.forecast(inputs),
            Block::Mixer(mixer) => mixer.forecast(inputs),
            Block::Regression(regression) => regression.forecast(inputs),
        }
    }

    #[inline]
    pub fn learn(&mut self, round: Round) {
        let round = if self.in_their_seat { round.mirrored() } else { round };
        match &mut self.block {
            Block::Counts(counts) => counts.learn(round),
            Block::CuedCounts(counts) => counts.learn(round),
            Block::LastHands(last_hands) => last_hands.learn(round.theirs),
            Block::LagSums(lag_sums) => lag_sums.learn(round),
            Block::LongestMatch(longest_match) => longest_match.learn(round),
            Block::Wary(wary) => wary.learn(round.theirs, round.points),
            Block::Experts(experts) => experts.learn(round.theirs, round.points),
            Block::Average(average) => average.learn(round.theirs),
            Block::Blend(blend) => blend.learn(round.theirs),
            Block::Mixer(mixer) => mixer.learn(round.theirs),
            Block::Regression(regression) => regression.learn(round.theirs),
            _ => {}
        }
    }

    pub fn as_counts(&self) -> Option<&Counts> {
        if let Block::Counts(counts) = &self.block { Some(counts) } else { None }
    }

    pub fn is_withholding(&self) -> bool {
        matches!(&self.block, Block::Wary(wary) if wary.is_withholding())
    }

    /// For a block that weighs its inputs, what it made of each in the last forecast: the length
    /// is the input's weight, on any scale, and the direction is how it was rotated.
    pub fn influences(&self, forecasts: &[Forecast]) -> Option<Vec<Complex>> {
        let inputs = self.inputs.iter().map(|&input| forecasts[input]);
        let unrotated = |weight: f32| Complex { re: weight.abs(), im: 0.0 };
        let only = |chosen: Option<usize>| {
            (0..self.inputs.len()).map(|i| unrotated(f32::from(Some(i) == chosen))).collect()
        };
        Some(match &self.block {
            Block::Wary(wary) => only((!wary.is_withholding()).then_some(0)),
            Block::Pool => inputs.map(|input| unrotated(input.votes.total())).collect(),
            Block::Boldest => only(Some(Forecast::boldest(inputs))),
            Block::Experts(experts) => experts.influences().collect(),
            Block::Average(average) => average.weights().map(unrotated).collect(),
            Block::Blend(blend) => blend.influences().collect(),
            Block::Mixer(mixer) => mixer.influences().collect(),
            Block::Regression(regression) => regression.influences().map(unrotated).collect(),
            _ => return None,
        })
    }
}
