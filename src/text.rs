//! Text from users: reading it, and making it safe and short enough to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file, in whichever encoding it was saved. A byte order mark is obeyed and removed;
/// line ends are left as they are.
///
/// One word that is not ASCII is too little to tell an encoding by, so a locale such as `ja-JP`
/// decides close cases. `None` means the system's, or Japan's where the system has none.
pub(crate) fn decode<'a>(bytes: &'a [u8], locale: Option<&str>) -> Cow<'a, str> {
    let locale = locale.map(str::to_owned).or_else(user_locale).unwrap_or_default();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(country(&locale).as_bytes()), Utf8Detection::Allow).decode(bytes).0
}

/// The system's locale, unless `LANGUAGE` or `LC_ALL` is set, which Windows and macOS would ignore.
pub(crate) fn user_locale() -> Option<String> {
    let tag_in = |variable| {
        let value = std::env::var(variable).ok()?;
        let first = value.split([':', '.', '@']).next().filter(|first| !first.is_empty())?;
        Some(first.replace('_', "-"))
    };
    tag_in("LANGUAGE").or_else(|| tag_in("LC_ALL")).or_else(sys_locale::get_locale)
}

/// The top-level domain of a locale's country, which is the hint that the detector takes.
fn country(locale: &str) -> String {
    let is_code = |part: &&str| part.len() == 2 && part.chars().all(|c| c.is_ascii_alphabetic());
    let code = locale.rsplit('-').find(is_code).filter(|_| !locale.starts_with("ja"));
    code.unwrap_or("jp").to_ascii_lowercase()
}

/// Writes out the characters that could drive a terminal or reorder a line. Newlines and tabs stay.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

pub(crate) fn is_unsafe(c: char) -> bool {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || (c.is_control() && c != '\n' && c != '\t')
}

/// Like [`printable`], for a place that has room for one line only.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', " ")
}

pub(crate) fn shorten(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 guess", "2 guesses".
pub(crate) fn counted(count: impl ToString, noun: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {}", plural(noun)),
    }
}

pub(crate) fn plural(noun: &str) -> String {
    let ending = if noun.ends_with("ss") || noun.ends_with("ch") { "es" } else { "s" };
    format!("{noun}{ending}")
}

/// The known name that `typed` is most likely a slip for.
pub(crate) fn closest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let tolerance = (typed.chars().count() / 3).clamp(1, 4);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= 3 * tolerance)
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= tolerance)
        // Leaving a letter out is the commoner slip.
        .min_by_key(|&(distance, name)| (distance, std::cmp::Reverse(name.len()), name))
        .map(|(_, name)| name)
}

pub(crate) use crate::sys::quote_word as shell_word;

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, UTF_8, WINDOWS_1252};

    use super::*;

    #[test]
    fn text_is_read_in_the_encoding_that_it_was_saved_in() {
        let (french, japanese) = ("//! Stratégie préférée\n", "//! いつもグーを出す\n");
        for (text, encoding) in
            [(french, WINDOWS_1252), (french, UTF_8), (japanese, SHIFT_JIS), (japanese, UTF_8)]
        {
            assert_eq!(decode(&encoding.encode(text).0, Some("en")), text, "{}", encoding.name());
        }
        let marked = format!("\u{feff}{japanese}");
        assert_eq!(decode(marked.as_bytes(), None), japanese);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&bytes, None), japanese);
        }
    }
}
