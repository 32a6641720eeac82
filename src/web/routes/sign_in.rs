//! Signing in and out.

use askama::Template;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;

use super::call::Call;
use crate::keys::new_key;
use crate::messages::{Language, Message};
use crate::web::access::User;
use crate::web::area::Area;
use crate::web::error::{Error, Result};
use crate::web::gate;
use crate::web::http::{Head, response};
use crate::web::site::Site;

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignInPage {
    language: Language,
    is_class: bool,
    problem: String,
    nonce: String,
}

#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NewLink {
    link: String,
}

impl SignInPage {
    fn say(&self, id: &'static str) -> String {
        Message::new(id).text(self.language)
    }
}

/// The bare address leads to one's own page, or asks for a code. That comes as the body of a `POST`,
/// so that it stays out of the browser's history.
pub(super) fn entrance(site: &Site, head: &Head, code: &[u8]) -> Result<Response> {
    if !head.only_reads() {
        let user = gate::by_code(site, &String::from_utf8_lossy(code), head)?;
        return Ok((gate::start_session(site, user, head)?, Json(())).into_response());
    }
    let areas = Area::ALL.into_iter().filter(|&area| area == Area::Studio || site.class().is_ok());
    Ok(match areas.into_iter().find(|&area| gate::by_cookie(site, area, head).is_some()) {
        Some(area) => Redirect::to(area.path()).into_response(),
        None => page(site, None, head),
    })
}

/// A refusal, as a page from which a student can try again.
pub(super) fn page(site: &Site, error: Option<Error>, head: &Head) -> Response {
    let (language, status) =
        (head.language(), error.as_ref().map_or(StatusCode::UNAUTHORIZED, Error::status_code));
    let error = error.filter(|error| !matches!(error, Error::SignedOut));
    let problem = error.map(|error| error.text(language)).unwrap_or_default();
    let page = SignInPage { language, is_class: site.class().is_ok(), problem, nonce: new_key() };
    (status, response::page_with_nonce(page.render().unwrap_or_default(), &page.nonce))
        .into_response()
}

/// Replaces the teacher's and the projector's tokens, and signs out every browser but this one.
pub(super) fn new_token(call: &Call) -> Result<(CookieJar, NewLink)> {
    let site = &call.site;
    call.class()?.store.replace_keys()?;
    site.sessions.end_all_of(User::Owner)?;
    site.sessions.end_all_of(User::Projector)?;
    Ok((gate::start_session(site, User::Owner, &call.head)?, NewLink { link: site.owner_link()? }))
}
