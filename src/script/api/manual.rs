//! The API's documentation in its three forms: `help NAME`, the API page and editor definitions.

use super::Entry;
use crate::messages::{Language, Message, message};
use crate::script::parse::{HAND_CONSTANTS, hand_constant};
use crate::script::{Diagnostic, table};

fn entries() -> Vec<Entry> {
    super::entries(|_| true)
}

/// Rhai's own common functions and statements, which are not on the API page.
fn standard_entries() -> Vec<Entry> {
    let entry = |row: &table::Row| {
        let field = |key| row.get(key).unwrap_or_default();
        let example = (field("try"), field("gives"));
        Entry { section: "api-section-rhai", signature: field("item"), example }
    };
    table::rows(include_str!("standard.txt")).iter().map(entry).collect()
}

fn all_entries() -> Vec<Entry> {
    [entries(), standard_entries()].concat()
}

/// One entry of the manual, for an editor.
#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ApiEntry"))]
pub(crate) struct Topic {
    name: &'static str,
    /// Whether it follows a dot.
    member: bool,
    signature: &'static str,
    text: String,
    example: String,
    section: String,
}

/// The language in brief, in Markdown.
pub(crate) fn rhai_page(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../../docs/rhai.md"),
        Language::Japanese => include_str!("../../../docs/rhai.ja.md"),
    }
}

pub(crate) fn topics(language: Language) -> Vec<Topic> {
    let topic = |entry: &Entry| Topic {
        name: entry.name(),
        member: entry.owner().is_some(),
        signature: entry.signature,
        text: entry.text().text_on_page(language),
        example: example(entry),
        section: Message::new(entry.section).text(language),
    };
    all_entries().iter().map(topic).collect()
}

/// Every name that a script can use, or only those that can follow a dot.
pub(crate) fn names(members: bool) -> Vec<&'static str> {
    let is_wanted = |entry: &&Entry| !entry.is_indexer() && entry.owner().is_some() == members;
    let constants = HAND_CONSTANTS.into_iter().filter(|_| !members);
    all_entries().iter().filter(is_wanted).map(Entry::name).chain(constants).collect()
}

/// What `help TOPIC` shows, apart from the `commands` that a front end explains itself.
pub(crate) fn help(
    topic: &str,
    commands: &[&str],
    language: Language,
    text: fn(&Message, Language) -> String,
) -> Result<String, Diagnostic> {
    let on_rhai = || topic.eq_ignore_ascii_case("rhai").then(|| rhai_page(language).to_owned());
    api_help(topic, |message| text(&message, language)).or_else(on_rhai).ok_or_else(|| {
        Diagnostic::with_help(message!("script-unknown-topic", topic))
            .note(message!("script-rhai-topic"))
            .suggest(topic, [commands, &names(false), &names(true)].concat())
    })
}

/// Help on a function, a member or a whole type.
fn api_help(topic: &str, text: impl Fn(Message) -> String) -> Option<String> {
    let name = topic.trim_end_matches("()").rsplit('.').next()?;
    let name = if hand_constant(name).is_some() { "counter" } else { name };
    let entries = all_entries();
    let named = entries.iter().filter(|entry| !name.is_empty() && entry.name() == name);
    let page = |entry: &Entry| {
        format!("{}\n\n{}\n\n    {}\n", entry.signature, text(entry.text()), example(entry))
    };
    let pages: Vec<_> = named.map(page).collect();
    if !pages.is_empty() {
        return Some(pages.join("\n"));
    }
    let owns = |owner: &str| {
        owner.eq_ignore_ascii_case(name)
            || name == "game" && matches!(owner, "HitAndBlow" | "Janken")
    };
    let members = entries.iter().filter(|entry| entry.owner().is_some_and(owns));
    Some(members.map(|entry| format!("{}\n", entry.signature)).collect())
        .filter(|list: &String| !list.is_empty())
}

fn example(entry: &Entry) -> String {
    match entry.example {
        (code, "") => code.to_owned(),
        (code, result) => format!("{code}  // {result}"),
    }
}

/// The API page.
pub(crate) fn markdown(language: Language) -> String {
    let mut page = message!("api-page").text(language) + "\n";
    for section in entries().chunk_by(|a, b| a.section == b.section) {
        page += &format!("\n## {}\n", Message::new(section[0].section).text(language));
        for entry in section {
            let (text, example) = (entry.text().text(language), example(entry));
            page += &format!("\n### `{}`\n\n{text}\n\n```rhai\n{example}\n```\n", entry.signature);
        }
    }
    page
}

/// A `.d.rhai` file for the Rhai language server.
pub(crate) fn definitions(language: Language) -> String {
    let mut file = "module static;\n".to_owned();
    for name in HAND_CONSTANTS {
        file += &format!("\nconst {name}: int;\n");
    }
    for entry in entries() {
        let kind = match entry.parameters() {
            None => format!("get {}", entry.name()),
            Some(_) if entry.is_indexer() => "index get".to_owned(),
            Some(_) => entry.name().to_owned(),
        };
        let receiver = entry.owner().map(|owner| format!("{}: {owner}", owner.to_lowercase()));
        let listed = entry.parameters().unwrap_or_default().split_terminator(", ");
        let typed = |parameter: &str| match parameter.split_once(": ") {
            Some((name, kind)) => format!("{}: {kind}", name.trim_end_matches('?')),
            None => format!("{}: ?", parameter.trim_end_matches('?')),
        };
        let required = listed.clone().filter(|parameter| {
            !parameter.split(':').next().is_some_and(|name| name.ends_with('?'))
        });
        let mut overloads: Vec<Vec<_>> =
            vec![required.map(typed).collect(), listed.map(typed).collect()];
        overloads.dedup();
        for parameters in overloads {
            let parameters =
                receiver.iter().cloned().chain(parameters).collect::<Vec<_>>().join(", ");
            let (text, example) = (entry.text().text(language), example(&entry));
            file += &format!("\n/// {text}\n///\n/// ```rhai\n/// {example}\n/// ```\n");
            file += &format!("fn {kind}({parameters}) -> {};\n", entry.returns());
        }
    }
    file
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::script::{File, Imports, Limits, NoConsole, Session};

    struct BuiltIn;

    impl Imports for BuiltIn {
        fn read(&self, _: &File, path: &str) -> Result<File, Message> {
            let inside = path.replace("std/", "strategies/");
            let id = format!("{}/{inside}.rhai", env!("CARGO_MANIFEST_DIR"));
            let bytes = std::fs::read(&id).map_err(Message::verbatim)?;
            Ok(File { name: path.to_owned(), id: id.into(), bytes })
        }
    }

    #[test]
    fn every_example_gives_the_result_that_it_shows() {
        let mut wrong = Vec::new();
        for Entry { signature, example: (code, expected), .. } in all_entries() {
            let file =
                File { name: signature.to_owned(), id: "example".into(), bytes: code.into() };
            let mut session = Session::new(Limits::DEFAULT, 1, Rc::new(NoConsole));
            let value = session.evaluate(&file, &[], &BuiltIn);
            match value.map(|value| value.as_ref().map(Message::to_string)) {
                Ok(shown) if shown.as_deref().unwrap_or_default() == expected => {}
                other => wrong.push(format!("{code}: {other:?}")),
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }

    #[test]
    fn every_entry_and_section_has_a_text_of_its_own() {
        let mut ids = std::collections::HashSet::new();
        for entry in all_entries() {
            assert!(ids.insert(entry.text().id().map(str::to_owned)), "{}", entry.signature);
            for message in [entry.text(), Message::new(entry.section)] {
                assert_ne!(message.id(), Some(message.to_string().as_str()));
            }
        }
    }

    #[test]
    fn every_example_uses_the_item_that_it_is_for() {
        for entry in all_entries() {
            assert!(entry.example.0.contains(entry.name()), "{}", entry.signature);
        }
    }
}
