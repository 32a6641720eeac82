//! `*` and `?` in file names, where no shell has expanded them: on Windows, and in the REPL.

use std::ffi::OsString;

use glob::MatchOptions;

/// The files that `word` matches, in order. As in a shell, a word that matches none stays.
pub(super) fn expand(word: OsString) -> Vec<OsString> {
    let Some(pattern) = word.to_str().filter(|word| word.contains(['*', '?'])) else {
        return vec![word];
    };
    // Brackets are common in the names of downloaded files, so they stand for themselves.
    let pattern = pattern.replace('[', "[[]");
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let paths = glob::glob_with(&pattern, options).into_iter().flatten().flatten();
    let paths: Vec<_> = paths.map(OsString::from).collect();
    if paths.is_empty() { vec![word] } else { paths }
}
