//! An error or warning about a strategy, as plain data that can cross between processes.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use super::failed_state::Attachment;
use super::role::Role;
use crate::messages::{Language, Message, message};
use crate::text;

/// Characters of source shown on each side of the caret.
const CONTEXT: usize = 200;
const MAX_TEXT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diagnostic {
    pub title: Message,
    place: Option<Box<Place>>,
    notes: Vec<Message>,
    help: Option<Message>,
    /// The function that the host had called, if a script has failed over a move.
    pub failed_role: Option<Role>,
    #[serde(skip)]
    pub(super) failed_state: Attachment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Place {
    file: String,
    line: usize,
    column: usize,
    before: String,
    after: String,
}

/// Where a diagnostic points, for an editor. Lines and columns count from 1, in characters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

impl Place {
    /// `line` and `column` count from 1, the column in characters.
    pub fn new(file: &str, line: usize, column: usize, source: &str) -> Self {
        let column = column.saturating_sub(1).min(source.chars().count());
        let visible = |c| if text::is_unsafe(c) { '\u{fffd}' } else { c };
        let skipped = column.saturating_sub(CONTEXT);
        Self {
            file: text::one_line(file),
            line,
            column: column + 1,
            before: source.chars().take(column).skip(skipped).map(visible).collect(),
            after: source.chars().skip(column).take(CONTEXT).map(visible).collect(),
        }
    }

    pub fn file_and_line(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    pub fn character(&self) -> Option<char> {
        self.after.chars().next()
    }

    /// The bytes of the word or character under the caret.
    fn span(&self) -> std::ops::Range<usize> {
        let is_word = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
        let word = self.after.chars().take_while(is_word).count();
        self.before.len()..self.before.len() + word.max(self.character().map_or(0, char::len_utf8))
    }
}

fn safe(text: impl Into<Message>) -> Message {
    text.into().map_verbatim(&|text| text::printable(&text::shorten(text, MAX_TEXT)))
}

impl From<Message> for Diagnostic {
    fn from(title: Message) -> Self {
        Self::new(title)
    }
}

impl Diagnostic {
    pub fn new(title: impl Into<Message>) -> Self {
        let (notes, failed_role, failed_state) = Default::default();
        Self { title: safe(title), place: None, notes, help: None, failed_role, failed_state }
    }

    /// Its help is the message that has the title's id and `-help`.
    pub fn with_help(title: Message) -> Self {
        Self::new(title.clone()).help(title.help())
    }

    pub(super) fn at(self, place: Option<Place>) -> Self {
        Self { place: place.map(Box::new), ..self }
    }

    pub fn note(mut self, note: impl Into<Message>) -> Self {
        self.notes.push(safe(note));
        self
    }

    pub fn help(self, help: impl Into<Message>) -> Self {
        Self { help: Some(safe(help)), ..self }
    }

    /// Adds "did you mean", if one of the `known` names is close to `typed`.
    pub fn suggest<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match text::closest(typed, known) {
            Some(name) => self.help(message!("script-suggestion", name)),
            None => self,
        }
    }

    /// With advice for a page, in place of advice that names flags.
    pub fn on_page(self) -> Self {
        let notes = self.notes.into_iter().map(Message::on_page).collect();
        Self { title: self.title.on_page(), notes, help: self.help.map(Message::on_page), ..self }
    }

    pub fn location(&self) -> Option<Location> {
        self.place.as_ref().map(|place| Location {
            file: place.file.clone(),
            line: place.line,
            column: place.column,
            length: place.after[..place.span().len()].chars().count(),
        })
    }

    pub fn help_message(&self) -> Option<&Message> {
        self.help.as_ref()
    }

    /// In English and without colours, as JSON and stored files have it.
    pub fn plain(&self) -> String {
        self.text(Language::English)
    }

    pub fn text(&self, language: Language) -> String {
        self.render(Level::ERROR, &Renderer::plain(), language)
    }

    pub fn warning_text(&self, language: Language) -> String {
        self.render(Level::WARNING, &Renderer::plain(), language)
    }

    pub fn styled_error(&self, language: Language) -> String {
        self.render(Level::ERROR, &Renderer::styled(), language)
    }

    pub fn styled_warning(&self, language: Language) -> String {
        self.render(Level::WARNING, &Renderer::styled(), language)
    }

    fn render(&self, level: Level<'_>, renderer: &Renderer, language: Language) -> String {
        let label = if level == Level::ERROR {
            message!("common-error")
        } else {
            message!("common-warning")
        };
        let excerpt = self.place.iter().map(|place| {
            Snippet::source(format!("{}{}", place.before, place.after))
                .path(&place.file)
                .line_start(place.line)
                .annotation(AnnotationKind::Primary.span(place.span()))
        });
        let line = |level: Level<'static>, label: Message, text: &Message| {
            level.with_name(label.text(language)).message(text.text(language))
        };
        let title = level.with_name(label.text(language)).primary_title(self.title.text(language));
        let notes = self.notes.iter().map(|note| line(Level::NOTE, message!("common-note"), note));
        let help = self.help.iter().map(|help| line(Level::HELP, message!("common-help"), help));
        renderer.render(&[Group::with_title(title).elements(excerpt).elements(notes.chain(help))])
    }
}
