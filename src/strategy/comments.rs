//! The comments of the templates and the shipped scripts, which are in the catalogues.

use super::built_in_names;
use crate::messages::{Language, Message};
use crate::script::Metadata;

/// A template's source, with each comment `// @id` replaced by the lines of that message.
pub(crate) fn with_comments(template: &str, language: Language) -> String {
    let filled = |line: &str| match line.split_once('@') {
        Some((start, id)) => {
            let comment = Message::new(id.to_owned()).text(language);
            comment.lines().map(|text| format!("{start}{text}\n")).collect()
        }
        None => format!("{line}\n"),
    };
    template.lines().map(filled).collect()
}

impl Metadata {
    /// The first line of the description. A shipped script's is translated, unless it was edited.
    pub fn summary(&self) -> Option<Message> {
        let line = self.description.lines().next()?;
        let mut shipped =
            built_in_names().into_iter().map(|name| Message::new(format!("strategy-about-{name}")));
        Some(shipped.find(|about| about.to_string() == line).unwrap_or(Message::verbatim(line)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::Limits;
    use crate::strategy::{Finder, Strategy};

    #[test]
    fn a_template_is_the_same_script_in_every_language() {
        for template in [
            include_str!("../../templates/duel.rhai"),
            include_str!("../../templates/hit_and_blow.rhai"),
            include_str!("../../templates/janken.rhai"),
        ] {
            let [english, japanese] =
                Language::ALL.map(|language| with_comments(template, language));
            let mut comments = japanese.lines().filter(|line| line.contains("//"));
            assert!(comments.all(|line| !line.is_ascii()) && english.is_ascii(), "{japanese}");
            let hash = |text| {
                Strategy::in_memory("a", text, &Limits::DEFAULT).file().unwrap().token_hash()
            };
            assert_eq!(hash(&english), hash(&japanese));
        }
    }

    #[test]
    fn a_shipped_summary_is_translated_unless_it_was_edited() {
        for name in built_in_names() {
            let strategy = Finder::built_in(&name).unwrap();
            let summary = |description: &str| {
                let metadata = Metadata { description: description.into(), ..Metadata::default() };
                metadata.summary().unwrap().text(Language::Japanese)
            };
            let source = strategy.file().unwrap().text();
            assert!(!summary(source.trim_start_matches("//! ")).is_ascii(), "{name}");
            assert_eq!(summary("Mine."), "Mine.");
        }
    }
}
