//! What `solve` has found.

use serde_json::{Value, json};

use crate::hit_and_blow::{Palette, Rules, Solution};

pub(crate) fn json(rules: Rules, solution: &Solution) -> Value {
    let Solution { total, max, proven, lower_bound, .. } = solution;
    let mean = mean(rules, solution);
    let mut fields = json!({"total": total, "mean": mean, "max": max, "proven": proven, "lower_bound": lower_bound});
    if let Some((rate, bound)) = solution.win_rate {
        fields["win_rate"] = rate.into();
        fields["win_rate_bound"] = bound.into();
    }
    fields
}

pub(crate) fn text(rules: Rules, palette: &Palette, solution: &Solution) -> String {
    let Solution { total, max, proven, lower_bound, .. } = solution;
    let mut lines = vec![
        format!("{}, {} secrets", palette.rules(rules), rules.count()),
        format!("total: {total}"),
        format!("mean: {:.4}", mean(rules, solution)),
        format!("max: {max}"),
    ];
    lines.extend(solution.win_rate.map(|(rate, _)| format!("win rate: {}", percent(rate))));
    lines.push(format!("proven: {proven}"));
    if !proven {
        lines.push(match solution.win_rate {
            Some((_, bound)) => format!("upper bound: {}", percent(bound)),
            None => format!("lower bound: {lower_bound} (a gap of {})", total - lower_bound),
        });
    }
    lines.join("\n")
}

/// One line for a search that is still running.
pub(crate) fn progress(best: &Solution) -> String {
    match best.win_rate {
        Some((rate, bound)) => {
            format!("best so far: {}, at most {}", percent(rate), percent(bound))
        }
        None => format!("best so far: {}, at least {}", best.total, best.lower_bound),
    }
}

fn mean(rules: Rules, solution: &Solution) -> f64 {
    solution.total as f64 / rules.count() as f64
}

fn percent(share: f64) -> String {
    format!("{:.3}%", 100.0 * share)
}
