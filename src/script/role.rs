//! The occasions on which the host runs a script's code.

use serde::{Deserialize, Serialize};

use crate::hit_and_blow::Request;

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
    OnAttack,
    OnDefend,
    OnDouble,
}

impl Role {
    pub const ALL: [Role; 12] = {
        use Role::*;
        [
            Guess, Secret, Answer, Play, Init, Test, TopLevel, Typed, CleanUp, OnAttack, OnDefend,
            OnDouble,
        ]
    };

    pub const MOVES: [Role; 4] = [Role::Guess, Role::Secret, Role::Answer, Role::Play];

    /// The roles that are a function with a fixed name.
    pub const FUNCTIONS: [Role; 8] = {
        use Role::*;
        [Guess, Secret, Answer, Play, Init, OnAttack, OnDefend, OnDouble]
    };

    /// The roles of a duel with items, all of which are optional.
    pub const ITEMS: [Role; 3] = [Role::OnAttack, Role::OnDefend, Role::OnDouble];

    /// The role that makes this kind of move in a duel.
    pub fn for_request(request: Request) -> Role {
        match request {
            Request::Secret => Role::Secret,
            Request::Defence => Role::OnDefend,
            Request::Attack => Role::OnAttack,
            Request::Place => Role::OnDouble,
            Request::Guess => Role::Guess,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Role::Guess => "guess",
            Role::Secret => "secret",
            Role::Answer => "answer",
            Role::Play => "play",
            Role::Init => "init",
            Role::OnAttack => "on_attack",
            Role::OnDefend => "on_defend",
            Role::OnDouble => "on_double",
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
