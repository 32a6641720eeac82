//! Command lines as a POSIX shell reads them.

pub(crate) const SHELL_EXPANDS_WILDCARDS: bool = true;

/// Quotes a word for the shell, if it needs it.
pub(crate) fn quote_word(word: &str) -> String {
    // `shlex` would also quote Japanese names and parameters such as `markov:ORDER=3`.
    let is_plain = |c: char| c.is_alphanumeric() || "_-./:=,+@%".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    let quoted = shlex::Quoter::new().allow_nul(true).quote(word);
    quoted.map_or_else(|_| word.to_owned(), String::from)
}

/// The words of a line, or `None` if a quote is not closed.
pub(crate) fn split_words(line: &str) -> Option<Vec<String>> {
    shlex::split(line)
}
