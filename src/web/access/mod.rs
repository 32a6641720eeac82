//! Who is asking, and how often they may.

mod keys;
mod throttle;

pub(super) use keys::{code_as_typed, digest, is_same_key, new_code, new_key, show_code};
pub(super) use throttle::Throttle;

/// A student's row in the class's database.
pub(super) type StudentId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum User {
    /// Whoever started the server: the studio's user, or the teacher.
    Owner,
    Student(StudentId),
    /// A screen that shows the leaderboard.
    Projector,
}

impl User {
    /// How a page says for whom it was loaded.
    pub fn label(self) -> String {
        match self {
            User::Owner => "owner".to_owned(),
            User::Student(id) => format!("student-{id}"),
            User::Projector => "projector".to_owned(),
        }
    }
}
