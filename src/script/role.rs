//! The occasions on which the host runs a script's code.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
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

impl Role {
    pub const ALL: [Role; 9] = {
        use Role::*;
        [Guess, Secret, Answer, Play, Init, Test, TopLevel, Typed, CleanUp]
    };

    pub const MOVES: [Role; 4] = [Role::Guess, Role::Secret, Role::Answer, Role::Play];

    /// The roles that are a function with a fixed name.
    pub const FUNCTIONS: [Role; 5] =
        [Role::Guess, Role::Secret, Role::Answer, Role::Play, Role::Init];

    pub fn name(self) -> &'static str {
        match self {
            Role::Guess => "guess",
            Role::Secret => "secret",
            Role::Answer => "answer",
            Role::Play => "play",
            Role::Init => "init",
            Role::Test => "a test",
            Role::TopLevel => "its top level",
            Role::Typed => "the typed code",
            Role::CleanUp => "the clean-up of its state",
        }
    }

    pub(super) fn parameters(self) -> &'static [&'static str] {
        match self {
            Role::Answer => &["game", "guess"],
            _ => &["game"],
        }
    }

    /// As a script would define it: `answer(game, guess)`.
    pub fn signature(self) -> String {
        format!("{}({})", self.name(), self.parameters().join(", "))
    }
}
