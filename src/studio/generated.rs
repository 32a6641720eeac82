//! `generated.js`: what the pages import from the program itself.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;

use super::starters::EXAMPLES;
use super::tutorial;
use crate::arena::OptionField;
use crate::messages::{Language, page_texts};

pub(crate) static GENERATED_MODULE: LazyLock<String> = LazyLock::new(|| {
    let texts = Language::ALL.map(|language| (language.tag(), page_texts(language)));
    let steps = Language::ALL.map(|language| (language.tag(), tutorial::steps(language)));
    [
        export("texts", &BTreeMap::from(texts)),
        export("optionFields", &Vec::from_iter(OptionField::on_form())),
        export("examples", &EXAMPLES.map(|(name, _)| name)),
        export("tutorial", &BTreeMap::from(steps)),
    ]
    .concat()
});

fn export(name: &str, value: &impl Serialize) -> String {
    format!("export const {name} = {};\n", serde_json::to_string(value).unwrap_or_default())
}
