//! Command lines as people write them in PowerShell, where a backslash separates folders.

pub(crate) const SHELL_EXPANDS_WILDCARDS: bool = false;

/// Quotes a word for PowerShell, if it needs it.
pub(crate) fn quote_word(word: &str) -> String {
    // A comma would make an array, and a leading `-` or `@` a parameter.
    let is_plain = |c: char| c.is_alphanumeric() || r"_-./\:=+".contains(c);
    if !word.is_empty() && !word.starts_with('-') && word.chars().all(is_plain) {
        return word.to_owned();
    }
    let mut quoted = String::from('\'');
    for c in word.chars() {
        // PowerShell takes curly quotes for straight ones.
        if matches!(c, '\'' | '\u{2018}'..='\u{201b}') {
            quoted.push(c);
        }
        quoted.push(c);
    }
    quoted + "'"
}

/// The words of a line, or `None` if a quote is not closed.
pub(crate) fn split_words(line: &str) -> Option<Vec<String>> {
    // No path contains NUL, so it can hide the backslashes, which `shlex` takes for escapes.
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}
