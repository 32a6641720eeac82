//! The texts, built into the program. A file is parsed when its first message is shown.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::language::Language;

pub(super) struct File {
    pub name: &'static str,
    /// In the order of [`Language::ALL`].
    pub sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        pub(super) static FILES: [File; [$($name),*].len()] = [$(File {
            name: $name,
            sources: [
                include_str!(concat!("en/", $name, ".ftl")),
                include_str!(concat!("ja/", $name, ".ftl")),
            ],
            bundles: [OnceLock::new(), OnceLock::new()],
        }),*];
    };
}

files![
    "api", "arena", "batch", "class", "cli", "code", "common", "hint", "janken", "page", "play",
    "repl", "report", "script", "strategy", "studio", "tutorial", "web", "worker",
];

/// An id that the catalogue lacks is shown as it is.
pub(super) fn text(language: Language, id: &str, arguments: &FluentArgs) -> String {
    let format = || {
        let bundle = file_of(id)?.bundle(language);
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    };
    format().unwrap_or_else(|| id.to_owned())
}

pub(super) fn has(id: &str) -> bool {
    file_of(id).is_some_and(|file| file.bundle(Language::English).has_message(id))
}

fn file_of(id: &str) -> Option<&'static File> {
    let (name, _) = id.split_once('-')?;
    FILES.iter().find(|file| file.name == name)
}

impl File {
    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
            // Those marks are for right-to-left text, and would show in a terminal.
            bundle.set_use_isolating(false);
            let source = self.sources[language as usize].to_owned();
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(read, _)| read),
            );
            bundle
        })
    }
}
