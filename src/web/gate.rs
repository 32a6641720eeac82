//! Decides who a request is from.
//!
//! A link holds a token or a student's code. Opening it sets a cookie, which later requests carry.

use super::access::{User, code_as_typed, is_same_key};
use super::class::Student;
use super::http::{Address, Request};
use super::refusal::{Answer, Refusal};
use super::site::Site;

/// The first part of a path. Each has its own pages and its own kind of user.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Area {
    Studio,
    Teacher,
    Student,
    Projector,
}

/// A user who has been let in.
pub(super) struct Pass {
    pub user: User,
    /// The `Set-Cookie` header, if they came by a link.
    pub cookie: Option<String>,
}

impl Area {
    pub const ALL: [Area; 4] = [Area::Student, Area::Teacher, Area::Studio, Area::Projector];

    pub fn path(self) -> &'static str {
        match self {
            Area::Studio => "/studio",
            Area::Teacher => "/teacher",
            Area::Student => "/student",
            Area::Projector => "/projector",
        }
    }

    /// The area of a path, and what follows its name and a slash.
    pub fn of(path: &str) -> Option<(Area, &str)> {
        Area::ALL.into_iter().find_map(|area| match path.strip_prefix(area.path())? {
            "" => Some((area, "")),
            rest => Some((area, rest.strip_prefix('/')?)),
        })
    }

    pub fn link(self, address: &Address, key: &str) -> String {
        format!("{}{}?{}={key}", address.origin(), self.path(), self.parameter())
    }

    fn parameter(self) -> &'static str {
        if self == Area::Student { "code" } else { "token" }
    }
}

/// Only a page, and not what it asks for, can be opened by a link.
pub(super) fn identify(site: &Site, area: Area, is_page: bool, request: &Request) -> Answer<Pass> {
    match request.query(area.parameter()).filter(|_| is_page) {
        Some(code) if area == Area::Student => by_code(site, code, request),
        Some(token) => by_token(site, area, token, request),
        None => by_cookie(site, area, request).map(|user| Pass { user, cookie: None }),
    }
}

pub(super) fn by_cookie(site: &Site, area: Area, request: &Request) -> Answer<User> {
    let cookie = |user| request.cookie(&cookie_name(site, user));
    if area == Area::Student {
        let given = cookie(User::Student(0)).ok_or(Refusal::NoKey)?;
        let id = given.split('.').next().and_then(|id| id.parse().ok()).ok_or(Refusal::WrongKey)?;
        return match site.class()?.store.student(id) {
            Ok(student) if is_same_key(given, &cookie_value(&student)) => Ok(User::Student(id)),
            Ok(_) | Err(Refusal::NotFound) => Err(Refusal::WrongKey),
            Err(other) => Err(other),
        };
    }
    let holders = keys_for(site, area)?;
    let is_held =
        |(user, key): &&(User, String)| cookie(*user).is_some_and(|given| is_same_key(given, key));
    holders.iter().find(is_held).map(|(user, _)| *user).ok_or(Refusal::NoKey)
}

/// The `Set-Cookie` header that signs a user out.
pub(super) fn expired_cookie(site: &Site, user: User) -> String {
    format!("{}; Max-Age=0", cookie(site, user, ""))
}

/// A code is short enough to type, so after too many wrong ones even the right one has to wait.
fn by_code(site: &Site, code: &str, request: &Request) -> Answer<Pass> {
    let sender = site.address.sender(request);
    if !site.wrong_keys.take(sender) {
        return Err(Refusal::TooManyGuesses);
    }
    let student = site.class()?.store.student_with_code(&code_as_typed(code))?;
    let student = student.ok_or(Refusal::WrongKey)?;
    site.wrong_keys.give_back(&sender);
    let user = User::Student(student.id);
    Ok(Pass { user, cookie: Some(cookie(site, user, &cookie_value(&student))) })
}

/// A token is too long to guess, so the right one always passes and nobody can lock the teacher out.
fn by_token(site: &Site, area: Area, token: &str, request: &Request) -> Answer<Pass> {
    match keys_for(site, area)?.into_iter().find(|(_, key)| is_same_key(token, key)) {
        Some((user, key)) => Ok(Pass { user, cookie: Some(cookie(site, user, &key)) }),
        None if site.wrong_keys.take(site.address.sender(request)) => Err(Refusal::WrongKey),
        None => Err(Refusal::TooManyGuesses),
    }
}

/// Who may enter an area other than the students', and by which key.
fn keys_for(site: &Site, area: Area) -> Answer<Vec<(User, String)>> {
    let mut keys = vec![(User::Owner, site.owner_key.clone())];
    if area == Area::Projector {
        keys.push((User::Projector, site.class()?.store.terms()?.projector_key));
    }
    Ok(keys)
}

/// A browser keeps cookies by host and not by port, and a teacher may try a student's link.
fn cookie_name(site: &Site, user: User) -> String {
    let kind = if let User::Student(_) = user { "student".to_owned() } else { user.label() };
    format!("sandbox-{}-{kind}", site.address.port())
}

fn cookie_value(student: &Student) -> String {
    format!("{}.{}", student.id, student.key)
}

fn cookie(site: &Site, user: User, value: &str) -> String {
    let secure = if site.address.is_encrypted() { "; Secure" } else { "" };
    format!("{}={value}; Path=/; HttpOnly; SameSite=Lax{secure}", cookie_name(site, user))
}
