//! A refusal as a response.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::messages::{Language, message};
pub(super) use crate::studio::{Error, Result};

/// A line of a run's response, or the whole of a refusal's.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Reply<T> {
    Progress(T),
    Result(T),
    Error(T),
}

pub(super) fn not_found() -> Error {
    Error::NotFound(message!("web-not-found"))
}

impl Error {
    pub(super) fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    pub(super) fn response(&self, language: Language) -> Response {
        (self.status_code(), Json(Reply::Error(self.text(language)))).into_response()
    }
}
