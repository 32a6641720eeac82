//! Predictors as text: how one was built, and what it is listening to now.

use std::fmt;
use std::rc::Rc;

use super::context::Anchor;
use super::counts::Situation;
use super::cue::Origin;
use super::named::Named;
use super::network::Leader;
use super::recipe::Kind;
use super::{Predictor, Recipe};

const SHOWN_LEADERS: usize = 3;
/// Anything lighter would be shown as 0%.
const MIN_SHOWN_WEIGHT: f64 = 0.005;

/// Its name, or else as a script would write it, with lists cut down to their length.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.0.name {
            return f.write_str(name);
        }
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
                write_decay_and_anchor(f, decay.get(), Origin::Anchor(anchor))
            }
            Kind::CuedCounts { ref cues, origin, decay } => {
                write!(f, "counts({:?}", cues.iter().map(ToString::to_string).collect::<Vec<_>>())?;
                write_decay_and_anchor(f, decay.get(), origin)
            }
            Kind::LastHands { window } => write!(f, "last_hands({window})"),
            Kind::LagSums { depth, decay } => write!(f, "lag_sums({depth}, {:?})", decay.get()),
            Kind::LongestMatch { context, max_length, window } => {
                write!(f, "longest_match({:?}, {max_length}, {window})", context.name())
            }
            Kind::Given(index) => write!(f, "given({index})"),
            Kind::Mirrored => write!(f, "{}.mirrored()", inputs[0]),
            Kind::Sharpened(rule) => write!(f, "{}.sharpened({:?})", inputs[0], rule.name()),
            Kind::Wary => write!(f, "{}.wary()", inputs[0]),
            Kind::Pool => write!(f, "pool({list})"),
            Kind::Boldest => write!(f, "boldest({list})"),
            Kind::Experts { decay } => write!(f, "experts({list}, {:?})", decay.get()),
            Kind::Average { decay } => write!(f, "average({list}, {:?})", decay.get()),
            Kind::Blend { decay } => write!(f, "blend({list}, {:?})", decay.get()),
            Kind::Mixer { rate } => write!(f, "mixer({list}, {:?})", rate.get()),
            Kind::Regression { rate, .. } => write!(f, "regression({list}, {:?})", rate.get()),
        }
    }
}

fn write_decay_and_anchor(f: &mut fmt::Formatter<'_>, decay: f32, origin: Origin) -> fmt::Result {
    match origin {
        Origin::Anchor(Anchor::Rock) => write!(f, ", {decay:?})"),
        _ => write!(f, ", {decay:?}, \"{origin}\")"),
    }
}

impl fmt::Display for Leader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rotation = ["", " a step up", " a step down"][self.rotation];
        write!(f, "{:.0}% {}{rotation}", 100.0 * self.weight, self.input)
    }
}

/// Its recipe and, once it has run, its last forecast with the inputs that led it.
impl fmt::Display for Predictor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.recipe().fmt(f)?;
        let Some(network) = self.network() else { return Ok(()) };
        if network.is_withholding() {
            return f.write_str(" withholds its forecast, which the opponent keeps beating");
        }
        let [rock, paper, scissors] = network.last_forecast().probabilities().map(|p| 100.0 * p);
        write!(f, " expects rock {rock:.0}%, paper {paper:.0}%, scissors {scissors:.0}%")?;
        let leaders = network.leaders();
        let shown = leaders.iter().filter(|leader| {
            leader.weight >= MIN_SHOWN_WEIGHT && !Rc::ptr_eq(&leader.input.0, &self.recipe().0)
        });
        for (place, leader) in shown.take(SHOWN_LEADERS).enumerate() {
            write!(f, "{} {leader}", if place == 0 { "; led by" } else { "," })?;
        }
        Ok(())
    }
}
