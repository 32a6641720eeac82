//! The occasions on which the host runs a script's code.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    Guess,
    Secret,
    Answer,
    Play,
    Init,
    Test,
    TopLevel,
    Typed,
    CleanUp,
}

impl Stage {
    pub const ALL: [Stage; 9] = {
        use Stage::*;
        [Guess, Secret, Answer, Play, Init, Test, TopLevel, Typed, CleanUp]
    };

    pub const ROLES: [Stage; 4] = [Stage::Guess, Stage::Secret, Stage::Answer, Stage::Play];

    /// The stages that are a function with a fixed name.
    pub const FUNCTIONS: [Stage; 5] =
        [Stage::Guess, Stage::Secret, Stage::Answer, Stage::Play, Stage::Init];

    pub fn name(self) -> &'static str {
        match self {
            Stage::Guess => "guess",
            Stage::Secret => "secret",
            Stage::Answer => "answer",
            Stage::Play => "play",
            Stage::Init => "init",
            Stage::Test => "a test",
            Stage::TopLevel => "its top level",
            Stage::Typed => "the typed code",
            Stage::CleanUp => "the clean-up of its state",
        }
    }

    pub(super) fn parameters(self) -> &'static [&'static str] {
        match self {
            Stage::Answer => &["game", "guess"],
            _ => &["game"],
        }
    }

    /// As a script would define it: `answer(game, guess)`.
    pub fn signature(self) -> String {
        format!("{}({})", self.name(), self.parameters().join(", "))
    }
}
