//! A request without its body, which is all that is read before it has been let in.

use std::net::IpAddr;

use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, Uri};

use crate::messages::Language;
use crate::studio::query_value;

#[derive(Clone)]
pub(in crate::web) struct Head {
    method: Method,
    pub uri: Uri,
    pub headers: HeaderMap,
    pub peer: IpAddr,
    /// The address of this machine that it came to.
    pub local: IpAddr,
}

impl Head {
    pub(super) fn new(parts: &Parts, [peer, local]: [IpAddr; 2]) -> Self {
        let Parts { method, uri, headers, .. } = parts.clone();
        Self { method, uri, headers, peer, local }
    }

    /// Whether it is a `GET` or a `HEAD`.
    pub fn only_reads(&self) -> bool {
        self.method.is_safe()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        // One that is not text must not pass for an absent one.
        self.headers.get(name).map(|value| value.to_str().unwrap_or("?"))
    }

    pub fn query(&self, name: &str) -> Option<String> {
        query_value(self.uri.query()?, name)
    }

    /// The pages name their language. Before that, it is the browser's first choice.
    pub fn language(&self) -> Language {
        match self.query("language").as_deref().or(self.header("accept-language")) {
            Some(wanted) if wanted.starts_with("ja") => Language::Japanese,
            _ => Language::English,
        }
    }
}
