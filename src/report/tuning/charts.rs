//! The trials' means as scatter charts, in the coordinates of `templates/tuning.html`.

use crate::arena::Tuning;
use crate::report::table::rounded;
use crate::text::shorten;

const WIDTH: f64 = 300.0;
const HEIGHT: f64 = 150.0;
const X_LABELS: usize = 5;

type Point = (f64, f64);

pub(super) struct Chart {
    pub title: String,
    pub caption: String,
    pub dots: Vec<Point>,
    pub line: Vec<Point>,
    pub best: Point,
    /// The height of the defaults' mean.
    pub defaults: f64,
    pub x_labels: Vec<(f64, String)>,
    pub y_labels: Vec<(f64, String)>,
}

/// Draws charts that share one vertical axis, with the best mean at the top.
pub(super) struct Charts<'a> {
    tuning: &'a Tuning,
    top: f64,
    bottom: f64,
}

impl<'a> Charts<'a> {
    pub fn new(tuning: &'a Tuning) -> Self {
        let of_effects =
            tuning.effects.iter().flat_map(|effect| &effect.means).map(|&(_, mean)| mean);
        let means = tuning.trials.iter().filter_map(|trial| trial.mean()).chain(of_effects);
        let start = (tuning.default_mean, tuning.default_mean);
        let (low, high) = means.fold(start, |(low, high), mean| (low.min(mean), high.max(mean)));
        let (top, bottom) =
            if tuning.settings.labels().higher_is_better { (high, low) } else { (low, high) };
        Self { tuning, top, bottom }
    }

    /// The means against the parameter at this place.
    pub fn of_parameter(&self, index: usize, caption: String) -> Chart {
        let (range, trials) = (&self.tuning.ranges[index], &self.tuning.trials);
        let share = |value: &str| range.values.share_of(value).unwrap_or_default();
        let means = &self.tuning.effects[index].means;
        let labels = range.values.spread(X_LABELS).into_iter();
        Chart {
            line: means.iter().map(|(value, mean)| self.point(share(value), *mean)).collect(),
            x_labels: labels.map(|value| (x(share(&value)), shorten(&value, 8))).collect(),
            ..self.scatter(&range.name, caption, |trial| share(&trials[trial].parameters[index].1))
        }
    }

    /// The means in the order of the trials.
    pub fn of_search(&self, title: &str) -> Chart {
        let count = self.tuning.trials.len();
        let share = |trial: usize| trial as f64 / (count - 1).max(1) as f64;
        let chart = self.scatter(title, String::new(), share);
        let mut highest = HEIGHT;
        let best_so_far = |&(x, y): &Point| {
            highest = highest.min(y);
            (x, highest)
        };
        Chart {
            line: chart.dots.iter().map(best_so_far).collect(),
            x_labels: [0, count - 1].map(|trial| (x(share(trial)), (trial + 1).to_string())).into(),
            ..chart
        }
    }

    /// `share` tells how far to the right each trial lies, from 0 to 1.
    fn scatter(&self, title: &str, caption: String, share: impl Fn(usize) -> f64) -> Chart {
        let Tuning { trials, settings, best, default_mean, .. } = self.tuning;
        let dot = |trial: usize| Some(self.point(share(trial), trials[trial].mean()?));
        let label = |mean: f64| (self.point(0.0, mean).1, rounded(mean, settings.labels().places));
        Chart {
            title: title.to_owned(),
            caption,
            dots: (0..trials.len()).filter_map(dot).collect(),
            line: Vec::new(),
            best: dot(*best).unwrap_or_default(),
            defaults: self.point(0.0, *default_mean).1,
            x_labels: Vec::new(),
            y_labels: [self.top, self.top.midpoint(self.bottom), self.bottom].map(label).into(),
        }
    }

    fn point(&self, share: f64, mean: f64) -> Point {
        let is_flat = self.top == self.bottom;
        let down = if is_flat { 0.5 } else { (mean - self.top) / (self.bottom - self.top) };
        (x(share), (down * HEIGHT).round() + 0.0)
    }
}

fn x(share: f64) -> f64 {
    (share * WIDTH).round()
}
