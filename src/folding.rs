//! Removing the differences in typed text that never change its meaning.

use unicode_normalization::UnicodeNormalization;

/// The text in lower case and ordinary widths, without outer spaces and invisible marks.
pub(crate) fn normalised(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}');
    text.nfkc().filter(|c| !is_invisible(c)).collect::<String>().trim().to_lowercase()
}

/// Like [`normalised`], with hiragana as katakana: an input method gives either for one word.
pub(crate) fn folded(text: &str) -> String {
    const TO_KATAKANA: u32 = 'ア' as u32 - 'あ' as u32;
    let katakana = |c: char| match c {
        'ぁ'..='ゖ' => char::from_u32(c as u32 + TO_KATAKANA).unwrap_or(c),
        _ => c,
    };
    normalised(text).chars().map(katakana).collect()
}

/// Whether people put this character between or around numbers and colours. `ー` is what a
/// Japanese input method makes of `-`.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",、.。・·-ー−‐–—/=:;|>→()[]「」\"'".contains(c)
}

/// The pieces between separators.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The meaning of the longest of the spellings that `text` starts with, and the text after it.
///
/// Each meaning's spellings are separated by `|`. An English one must be a whole word.
pub(crate) fn leading_word<'a, T: Copy>(
    text: &'a str,
    vocabulary: &[(T, &str)],
) -> Option<(T, &'a str)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let matches = vocabulary.iter().flat_map(|&(meaning, spellings)| {
        spellings.split('|').filter_map(move |spelling| {
            let rest = text.strip_prefix(spelling)?;
            let cuts_a_word = spelling.ends_with(is_letter) && rest.starts_with(is_letter);
            (!cuts_a_word).then_some((meaning, rest))
        })
    });
    matches.min_by_key(|(_, rest)| rest.len())
}

/// The meaning of a line that is one of the spellings, apart from punctuation.
pub(crate) fn whole_word<T: Copy>(line: &str, vocabulary: &[(T, &str)]) -> Option<T> {
    let line = folded(line);
    let (meaning, rest) = leading_word(&line, vocabulary)?;
    rest.chars().all(|c| is_separator(c) || "!?".contains(c)).then_some(meaning)
}
