//! Descriptions of predictors, checked as they are put together.

use std::fmt;
use std::rc::Rc;

use super::context::{Anchor, Context};
use super::counts::Situation;
use super::error::{PredictError, within};
use super::named::Named;
use super::votes::Rule;

const MAX_DEPTH: usize = 32;
const MAX_INPUTS: usize = 4096;
const MAX_MIXER_INPUTS: usize = 512;
const MAX_SITUATIONS: usize = 3_usize.pow(12);
const MAX_WINDOW: usize = 100_000;

/// A number above zero and at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fraction(u32);

impl Fraction {
    fn new(what: &'static str, found: f64) -> Result<Self, PredictError> {
        let valid = (found > 0.0 && found <= 1.0).then(|| Self((found as f32).to_bits()));
        valid.ok_or(PredictError::NotAFraction { what, found })
    }

    pub fn get(self) -> f32 {
        f32::from_bits(self.0)
    }
}

/// One block, apart from its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Counts { situation: Situation, anchor: Anchor, decay: Fraction },
    LongestMatch { context: Context, max_length: u8, window: usize },
    Given(usize),
    Mirrored,
    Sharpened(Rule),
    Pool,
    Boldest,
    Experts { decay: Fraction },
    Average { decay: Fraction },
    Blend { decay: Fraction },
    Mixer { rate: Fraction },
}

pub(super) struct RecipeNode {
    pub kind: Kind,
    pub inputs: Vec<Recipe>,
    depth: usize,
}

/// A predictor that has not started. It never changes, so copies share it.
#[derive(Clone)]
pub(crate) struct Recipe(pub(super) Rc<RecipeNode>);

type RecipeResult = Result<Recipe, PredictError>;

impl Recipe {
    /// The hands that followed the last `order` rounds before, measured from the anchor.
    pub fn counts(context: &str, order: i64, decay: f64, anchor: &str) -> RecipeResult {
        let context = Context::parse(context)?;
        let order = within("order", order, 0..=MAX_SITUATIONS.ilog(context.symbols()) as usize)?;
        // At order 0 the context makes no difference, so all four share one block.
        let context = if order == 0 { Context::Theirs } else { context };
        Self::counts_by(Situation::Recent { context, order }, decay, anchor)
    }

    /// The hands thrown at this place in a cycle of `period` rounds, measured from the anchor.
    pub fn periodic(period: i64, decay: f64, anchor: &str) -> RecipeResult {
        let period = within("period", period, 1..=MAX_SITUATIONS)?;
        Self::counts_by(Situation::Phase { period }, decay, anchor)
    }

    pub fn longest_match(context: &str, max_length: i64, window: i64) -> RecipeResult {
        let context = Context::parse(context)?;
        let max_length = within("length", max_length, 1..=u8::MAX.into())? as u8;
        let window = within("window", window, 1..=MAX_WINDOW)?;
        Self::new(Kind::LongestMatch { context, max_length, window }, vec![])
    }

    /// A forecast that the caller supplies each round.
    pub fn given(index: i64) -> RecipeResult {
        Self::new(Kind::Given(within("index", index, 0..=MAX_INPUTS - 1)?), vec![])
    }

    /// An opponent who runs this predictor from their seat, and throws what beats its forecast.
    pub fn mirrored(self) -> RecipeResult {
        Self::new(Kind::Mirrored, vec![self])
    }

    pub fn sharpened(self, rule: &str) -> RecipeResult {
        Self::new(Kind::Sharpened(Rule::parse(rule)?), vec![self])
    }

    /// The sum of the inputs' votes.
    pub fn pool(inputs: Vec<Recipe>) -> RecipeResult {
        Self::combining(Kind::Pool, inputs, MAX_INPUTS)
    }

    /// Whichever input gives one hand the greatest share, or the last of several that do.
    pub fn boldest(inputs: Vec<Recipe>) -> RecipeResult {
        Self::combining(Kind::Boldest, inputs, MAX_INPUTS)
    }

    pub fn experts(inputs: Vec<Recipe>, decay: f64) -> RecipeResult {
        Self::combining(Kind::Experts { decay: Fraction::new("decay", decay)? }, inputs, MAX_INPUTS)
    }

    pub fn average(inputs: Vec<Recipe>, decay: f64) -> RecipeResult {
        Self::combining(Kind::Average { decay: Fraction::new("decay", decay)? }, inputs, MAX_INPUTS)
    }

    pub fn blend(inputs: Vec<Recipe>, decay: f64) -> RecipeResult {
        Self::combining(Kind::Blend { decay: Fraction::new("decay", decay)? }, inputs, MAX_INPUTS)
    }

    pub fn mixer(inputs: Vec<Recipe>, rate: f64) -> RecipeResult {
        let rate = Fraction::new("rate", rate)?;
        Self::combining(Kind::Mixer { rate }, inputs, MAX_MIXER_INPUTS)
    }

    fn counts_by(situation: Situation, decay: f64, anchor: &str) -> RecipeResult {
        let (anchor, decay) = (Anchor::parse(anchor)?, Fraction::new("decay", decay)?);
        Self::new(Kind::Counts { situation, anchor, decay }, vec![])
    }

    fn combining(kind: Kind, inputs: Vec<Recipe>, most: usize) -> RecipeResult {
        within("number of predictors", inputs.len() as i64, 1..=most)?;
        Self::new(kind, inputs)
    }

    fn new(kind: Kind, inputs: Vec<Recipe>) -> RecipeResult {
        let depth = 1 + inputs.iter().map(|input| input.0.depth).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Err(PredictError::TooDeep(MAX_DEPTH));
        }
        Ok(Self(Rc::new(RecipeNode { kind, inputs, depth })))
    }
}

/// As a script would write it, with lists cut down to their length.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = &self.0.inputs;
        let list = format!("[{} listed]", inputs.len());
        match self.0.kind {
            Kind::Counts { situation, anchor, decay } => {
                match situation {
                    Situation::Recent { context, order } => {
                        write!(f, "counts({:?}, {order}", context.name())?
                    }
                    Situation::Phase { period } => write!(f, "periodic({period}")?,
                }
                match anchor {
                    Anchor::Rock => write!(f, ", {:?})", decay.get()),
                    _ => write!(f, ", {:?}, {:?})", decay.get(), anchor.name()),
                }
            }
            Kind::LongestMatch { context, max_length, window } => {
                write!(f, "longest_match({:?}, {max_length}, {window})", context.name())
            }
            Kind::Given(index) => write!(f, "given({index})"),
            Kind::Mirrored => write!(f, "{}.mirrored()", inputs[0]),
            Kind::Sharpened(rule) => write!(f, "{}.sharpened({:?})", inputs[0], rule.name()),
            Kind::Pool => write!(f, "pool({list})"),
            Kind::Boldest => write!(f, "boldest({list})"),
            Kind::Experts { decay } => write!(f, "experts({list}, {:?})", decay.get()),
            Kind::Average { decay } => write!(f, "average({list}, {:?})", decay.get()),
            Kind::Blend { decay } => write!(f, "blend({list}, {:?})", decay.get()),
            Kind::Mixer { rate } => write!(f, "mixer({list}, {:?})", rate.get()),
        }
    }
}
