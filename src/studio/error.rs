//! Why a request is not carried out, whether by the studio, a class or the server.

use super::game::GameError;
use crate::messages::{Language, Message, message};
use crate::script::{Abort, Diagnostic, Halt};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The cases are those that a page tells apart.
#[derive(Clone, Debug)]
pub(crate) enum Error {
    /// The request is at fault.
    Invalid(Message),
    NotFound(Message),
    /// What it would change is no longer as the page has seen it.
    Conflict(Message),
    Unauthorised(Message),
    Forbidden(Message),
    TooLarge(Message),
    TooOften(Message),
    TooSlow(Message),
    Busy(Message),
    Internal(Message),
    /// The request has no session.
    SignedOut,
    /// The observer has asked for it.
    Stopped,
    /// A script's failure, or what a lower layer has refused.
    Diagnosed(Box<Diagnostic>),
}

impl Error {
    pub fn internal(reason: impl ToString) -> Self {
        Self::Internal(message!("studio-internal", reason = reason.to_string()))
    }

    pub fn too_large(most_bytes: usize) -> Self {
        Self::TooLarge(message!("studio-too-large", kilobytes = most_bytes >> 10))
    }

    /// The number by which a page tells the cases apart. It is HTTP's.
    pub fn status(&self) -> u16 {
        match self {
            Self::Invalid(_) | Self::Stopped | Self::Diagnosed(_) => 400,
            Self::Unauthorised(_) | Self::SignedOut => 401,
            Self::Forbidden(_) => 403,
            Self::NotFound(_) => 404,
            Self::TooSlow(_) => 408,
            Self::Conflict(_) => 409,
            Self::TooLarge(_) => 413,
            Self::TooOften(_) => 429,
            Self::Internal(_) => 500,
            Self::Busy(_) => 503,
        }
    }

    /// Of a diagnostic, only the title.
    pub fn message(&self) -> Message {
        use Error::*;
        match self {
            Invalid(message)
            | NotFound(message)
            | Conflict(message)
            | Unauthorised(message)
            | Forbidden(message)
            | TooLarge(message)
            | TooOften(message)
            | TooSlow(message)
            | Busy(message)
            | Internal(message) => message.clone(),
            SignedOut => message!("web-signed-out"),
            Stopped => message!("studio-stopped"),
            Diagnosed(diagnostic) => diagnostic.title.clone(),
        }
    }

    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Diagnosed(diagnostic) => diagnostic.clone().on_page().text(language),
            _ => self.message().text_on_page(language),
        }
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Invalid(message)
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Diagnosed(Box::new(diagnostic))
    }
}

impl From<Abort> for Error {
    fn from(abort: Abort) -> Self {
        match abort {
            Abort::Failed(diagnostic) | Abort::Misused(diagnostic) => Self::Diagnosed(diagnostic),
            Abort::Halted(Halt::NoKeyboard) => message!("studio-asks-a-person").into(),
            Abort::Halted(_) => Self::Stopped,
        }
    }
}

impl From<GameError> for Error {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Refused(reason) => Self::Invalid(reason),
            GameError::Script(fault) => fault.abort.into(),
            GameError::Aborted(abort) => abort.into(),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::internal(error)
    }
}
