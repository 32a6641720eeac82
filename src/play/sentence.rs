//! How the reason for refusing a line is shown by itself.

use crate::messages::{Language, Message, message};
/// A clause as a sentence of its own.
pub(crate) fn sentence(clause: Message, language: Language) -> String {
    let text = message!("play-sentence", clause).text(language);
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    // A Japanese sentence may start with a word that is typed in lower case.
    if language == Language::English { first.to_uppercase() + rest } else { text }
}
