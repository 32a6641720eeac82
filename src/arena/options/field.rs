//! How one option is described.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;

use super::Game;

/// Declares `Options` and its description together, from entries `name: Type = description;`.
macro_rules! options {
    ($($(#[$attribute:meta])* $name:ident: $kind:ty = $description:expr;)*) => {
        /// What to play. `None` means the game's default.
        ///
        /// A class stores this as JSON, so a field is never renamed.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(default)]
        pub(crate) struct Options {
            $($(#[$attribute])* pub $name: $kind,)*
        }

        pub(super) static FIELDS: std::sync::LazyLock<Vec<OptionField>> =
            std::sync::LazyLock::new(|| vec![$($description.named(stringify!($name))),*]);

        impl Options {
            /// The words that follow the field's flag, or `None` if the option is not given.
            pub fn get(&self, field: &OptionField) -> Option<Vec<String>> {
                match field.name {
                    $(stringify!($name) => self.$name.words(),)*
                    _ => None,
                }
            }

            pub fn set(
                &mut self,
                field: &OptionField,
                words: Option<Vec<String>>,
            ) -> Result<(), $crate::arena::options::field::ParseError> {
                match field.name {
                    $(stringify!($name) => self.$name = TextValue::parse(words)?,)*
                    _ => {}
                }
                Ok(())
            }
        }
    };
}
pub(super) use options;

/// What an option decides, and so which commands take it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum OptionScope {
    /// Who meets whom, and how often.
    Contest,
    /// Which codes are legal.
    Codes,
    /// How one game goes.
    #[default]
    Play,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum FieldKind {
    Number,
    #[default]
    Text,
    Switch,
    Choice,
    /// Any of its choices: all as `true`, none as `false`, and some as a list with commas.
    Several,
    /// Several words. No form has one.
    #[serde(skip)]
    List,
}

pub(crate) struct Flag {
    /// `None` if the flag takes no value.
    pub value_name: Option<&'static str>,
    pub help: &'static str,
    pub alias: Option<&'static str>,
}

/// One field of `Options`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OptionField {
    /// Its key in JSON.
    pub name: &'static str,
    /// Its flag, without the leading dashes.
    #[serde(skip)]
    pub long: String,
    /// A message id. That of a choice adds a dash and the choice.
    pub label: String,
    pub kind: FieldKind,
    /// A number runs from 1 to this. Without it, the rules judge the number.
    pub most: Option<u64>,
    pub choices: Vec<&'static str>,
    pub games: &'static [Game],
    pub scope: OptionScope,
    /// `None` where it depends on the other options.
    pub default: Option<String>,
    pub example: Option<&'static str>,
    /// Whether a form shows it without being unfolded.
    pub is_main: bool,
    #[serde(skip)]
    pub is_flag_only: bool,
    #[serde(skip)]
    pub flag: Option<Flag>,
}

impl OptionField {
    pub(super) fn new(scope: OptionScope, games: &'static [Game]) -> Self {
        Self { games, scope, ..Default::default() }
    }

    pub(super) fn named(self, name: &'static str) -> Self {
        let dashed = name.replace('_', "-");
        let label = format!("arena-option-{dashed}");
        Self { name, label, long: if self.long.is_empty() { dashed } else { self.long }, ..self }
    }

    /// For a choice that shares its flag with another game's. The value tells which is meant.
    pub(super) fn long(self, long: &str) -> Self {
        Self { long: long.to_owned(), ..self }
    }

    pub(super) fn kind(self, kind: FieldKind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn number(self, most: u64) -> Self {
        Self { kind: FieldKind::Number, most: Some(most), ..self }
    }

    pub(super) fn choice(self, choices: impl Into<Vec<&'static str>>) -> Self {
        Self { kind: FieldKind::Choice, choices: choices.into(), ..self }
    }

    pub(super) fn default(self, value: impl ToString) -> Self {
        Self { default: Some(value.to_string()), ..self }
    }

    pub(super) fn example(self, text: &'static str) -> Self {
        Self { example: Some(text), ..self }
    }

    pub(super) fn flag(self, value_name: &'static str, help: &'static str) -> Self {
        Self { flag: Some(Flag { value_name: Some(value_name), help, alias: None }), ..self }
    }

    pub(super) fn switch(self, help: &'static str) -> Self {
        let flag = Some(Flag { value_name: None, help, alias: None });
        Self { kind: FieldKind::Switch, flag, ..self }
    }

    pub(super) fn alias(self, alias: &'static str) -> Self {
        Self { flag: self.flag.map(|flag| Flag { alias: Some(alias), ..flag }), ..self }
    }

    /// Keeps it off the forms, which have all the others.
    pub(super) fn flag_only(self) -> Self {
        Self { is_flag_only: true, ..self }
    }

    pub(super) fn main_on_form(self) -> Self {
        Self { is_main: true, ..self }
    }
}

/// A `Message` stays one inside it, and so can be shown in any language.
pub(crate) type ParseError = Box<dyn std::error::Error + Send + Sync>;

/// The type of a field, as the words after its flag. `None` means that the flag is absent.
pub(super) trait TextValue: Sized {
    fn words(&self) -> Option<Vec<String>>;

    fn parse(words: Option<Vec<String>>) -> Result<Self, ParseError>;
}

impl<T: FromStr<Err: Into<ParseError>> + Display> TextValue for Option<T> {
    fn words(&self) -> Option<Vec<String>> {
        self.as_ref().map(|value| vec![value.to_string()])
    }

    fn parse(words: Option<Vec<String>>) -> Result<Self, ParseError> {
        words.map(|words| words.concat().parse::<T>()).transpose().map_err(Into::into)
    }
}

impl TextValue for bool {
    fn words(&self) -> Option<Vec<String>> {
        self.then(Vec::new)
    }

    fn parse(words: Option<Vec<String>>) -> Result<Self, ParseError> {
        Ok(words.is_some())
    }
}

impl TextValue for Vec<String> {
    fn words(&self) -> Option<Vec<String>> {
        (!self.is_empty()).then(|| self.clone())
    }

    fn parse(words: Option<Vec<String>>) -> Result<Self, ParseError> {
        Ok(words.unwrap_or_default())
    }
}
