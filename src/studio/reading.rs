//! The API reference and the docs, as they are shown beside the editor.

use pulldown_cmark::{Options, Parser, html};
use serde::Serialize;

use super::error::Result;
use crate::messages::{Language, message};
use crate::script::manual::{self, Topic};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reference {
    entries: Vec<Topic>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Doc {
    html: String,
}

pub(crate) fn reference(language: Language) -> Reference {
    Reference { entries: manual::topics(language) }
}

pub(crate) fn doc(name: &str, language: Language) -> Result<Doc> {
    let markdown = match (name, language) {
        ("scripts", Language::English) => include_str!("../../docs/scripts.md"),
        ("scripts", Language::Japanese) => include_str!("../../docs/scripts.ja.md"),
        ("rhai", _) => manual::rhai_page(language),
        _ => return Err(message!("studio-bad-field", field = "name").into()),
    };
    let mut html = String::new();
    html::push_html(&mut html, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    Ok(Doc { html })
}
