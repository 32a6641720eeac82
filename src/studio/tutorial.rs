//! The tutorial: steps, each with a script to improve and a goal that a try judges.
//!
//! A step's texts are in `tutorial.ftl`. Its script is written like a diff: a line that starts
//! with `-` is only in the start, and one with `+` only in the solution.

use serde::Serialize;

use super::error::Result;
use super::views::Standing;
use crate::arena::{Game, Options};
use crate::messages::{Language, Message, message};
use crate::strategy::with_comments;

/// Few enough that a student in a class plays as many as anyone else.
const ROUNDS: u64 = 300;
const PREDICTABLE: &[&str] = &["rock", "sequential", "beat_last", "win_stay_lose_shift"];

macro_rules! steps {
    ($($name:ident: $goal:expr,)*) => {
        &[$(Step {
            name: stringify!($name),
            diff: include_str!(concat!("../../templates/tutorial/", stringify!($name), ".txt")),
            goal: $goal,
        }),*]
    };
}

const STEPS: &[Step] = steps! {
    step1_janken: Goal::Lead { lead: 250, rivals: &["rock"], noise: None },
    step2_janken: Goal::Lead { lead: 250, rivals: &["sequential"], noise: None },
    step3_janken: Goal::Lead { lead: 250, rivals: &["beat_last"], noise: None },
    step4_janken: Goal::Lead { lead: 250, rivals: &["rock", "sequential", "win_stay_lose_shift"], noise: None },
    step5_janken: Goal::Lead { lead: 250, rivals: PREDICTABLE, noise: None },
    step6_janken: Goal::Lead { lead: 120, rivals: PREDICTABLE, noise: Some("0.2") },
    step1_hit_blow: Goal::GuessesBelow(5.6),
    step2_hit_blow: Goal::GuessesBelow(5.4),
    step3_hit_blow: Goal::GuessesBelow(5.33),
    step4_hit_blow: Goal::GuessesBelow(5.3),
    step5_hit_blow: Goal::GuessesBelow(5.25),
};

pub(super) struct Step {
    /// Also the name of the student's copy of its script.
    name: &'static str,
    diff: &'static str,
    goal: Goal,
}

enum Goal {
    /// Wins minus losses in janken, against each of these rungs of the ladder.
    Lead { lead: u32, rivals: &'static [&'static str], noise: Option<&'static str> },
    /// The mean over all the secrets of Hit & Blow.
    GuessesBelow(f64),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TutorialStep {
    name: &'static str,
    game: Game,
    title: String,
    text: String,
    goal: String,
    hint: String,
    start: String,
    solution: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GoalResult {
    is_met: bool,
    /// The figure that decides it.
    text: String,
}

pub(super) fn steps(language: Language) -> Vec<TutorialStep> {
    STEPS.iter().map(|step| step.view(language)).collect()
}

impl Step {
    pub fn named(name: &str) -> Result<&'static Self> {
        let found = STEPS.iter().find(|step| step.name == name);
        Ok(found.ok_or_else(|| message!("studio-bad-field", field = "step"))?)
    }

    pub fn options(&self) -> Options {
        match self.goal {
            Goal::Lead { noise, .. } => Options {
                game: Some(Game::Janken),
                rounds: Some(ROUNDS),
                noise: noise.map(str::to_owned),
                ..Options::default()
            },
            Goal::GuessesBelow(_) => Options { game: Some(Game::HitAndBlow), ..Options::default() },
        }
    }

    /// By the rows of a try's table. A script that has failed has none.
    pub fn judge(&self, rows: &[&Standing], language: Language) -> GoalResult {
        let judged = self.goal.judge(rows);
        let (is_met, text) = judged.unwrap_or_else(|| (false, message!("tutorial-failed")));
        GoalResult { is_met, text: text.text(language) }
    }

    fn view(&self, language: Language) -> TutorialStep {
        let text = |part| Message::new(format!("tutorial-{}-{part}", self.name)).text(language);
        TutorialStep {
            name: self.name,
            game: self.options().game(),
            title: text("title"),
            text: text("text"),
            goal: self.goal.describe().text(language),
            hint: text("hint"),
            start: self.script_without('+', language),
            solution: self.script_without('-', language),
        }
    }

    fn script_without(&self, mark: char, language: Language) -> String {
        let kept = self.diff.lines().filter(|line| !line.starts_with(mark));
        let lines: Vec<_> = kept.map(|line| line.get(1..).unwrap_or_default()).collect();
        with_comments(&lines.join("\n"), language)
    }
}

impl Goal {
    fn describe(&self) -> Message {
        match *self {
            Self::Lead { lead, rivals: &[rival], .. } => {
                message!("tutorial-goal-lead", rounds = ROUNDS, lead, rival)
            }
            Self::Lead { lead, rivals, .. } => {
                let rivals = Message::list(rivals.iter().copied());
                message!("tutorial-goal-lead-each", rounds = ROUNDS, lead, rivals)
            }
            Self::GuessesBelow(most) => message!("tutorial-goal-guesses", most = most.to_string()),
        }
    }

    fn judge(&self, rows: &[&Standing]) -> Option<(bool, Message)> {
        match *self {
            Self::Lead { lead: wanted, rivals, .. } => {
                let against =
                    |&rival| Some((rival, rows.iter().find(|row| row.name == rival)?.mean?));
                let leads: Vec<(&str, f64)> = rivals.iter().map(against).collect::<Option<_>>()?;
                let (rival, least) = leads.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
                let lead = format!("{least:.1}");
                let text = match rivals {
                    [_] => message!("tutorial-lead", rival, lead),
                    _ => message!("tutorial-lead-least", rival, lead),
                };
                Some((least >= wanted.into(), text))
            }
            Self::GuessesBelow(most) => {
                let mean = rows.iter().find(|row| row.own)?.mean?;
                Some((mean < most, message!("tutorial-guesses", mean = format!("{mean:.3}"))))
            }
        }
    }
}
