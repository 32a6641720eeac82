//! Finds the hint in `hints.txt` that fits an error, and the warnings that fit a file.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::bare_code::bare_code;
use crate::messages::{Message, message};
use crate::script::diagnostic::Place;
use crate::script::table::{self, Row};
use crate::script::{Diagnostic, File};

/// How many characters around an error are looked at, and how many before it for `earlier`.
const NEAR: usize = 400;
const EARLIER: usize = 20_000;

pub(in crate::script) static HINTS: LazyLock<Vec<Row>> =
    LazyLock::new(|| table::rows(include_str!("hints.txt")));

/// The errors that name something unknown, by the condition that lists such names.
const UNKNOWN: [(&str, [&str; 2]); 2] = [
    ("variable", ["script-no-variable", "script-no-module"]),
    ("function", ["script-no-function", "script-no-property"]),
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the tests compile every pattern of the tables")
}

/// An error in the source of its file.
struct Mistake<'a> {
    /// The title, or what follows "syntax error" in it.
    error: &'a Message,
    is_syntax: bool,
    code: String,
    /// The error's offset in `code`.
    caret: usize,
}

/// A hint that fits, and the code that it blames, if it can tell.
struct Fit {
    help: Message,
    title: Option<Message>,
    keeps_suggestion: bool,
    culprit: Option<Range<usize>>,
}

/// Gives a placed error the first hint that fits it. `source` is the text of its file.
pub(super) fn add_hint(mut diagnostic: Diagnostic, source: &str, is_syntax: bool) -> Diagnostic {
    let Some(location) = diagnostic.location() else { return diagnostic };
    let lines = source.split_inclusive('\n').take(location.line);
    let code = bare_code(&source[..lines.map(str::len).sum()]);
    let line_start = code.trim_end_matches('\n').rfind('\n').map_or(0, |end| end + 1);
    let caret = (line_start + location.column - 1).min(code.len());
    let error = diagnostic.title.argument("mistake").unwrap_or(&diagnostic.title);
    let mistake = Mistake { error, is_syntax, code, caret };
    let Some(fit) = HINTS.iter().find_map(|hint| mistake.fit(hint)) else { return diagnostic };

    let Some(culprit) = fit.culprit else {
        diagnostic.title = fit.title.unwrap_or(diagnostic.title);
        // A slip of the finger stays possible where the hint does not know the name itself.
        let slip = diagnostic.help_message().filter(|help| help.id() == Some("script-suggestion"));
        return match slip.filter(|_| fit.keeps_suggestion).cloned() {
            Some(slip) => diagnostic.note(slip).help(fit.help),
            None => diagnostic.help(fit.help),
        };
    };
    let word: String = source.chars().take(culprit.end).skip(culprit.start).collect();
    Diagnostic::new(message!("script-foreign-syntax", word))
        .at(Some(place(&location.file, source, culprit.start)))
        .help(fit.help)
}

/// The host's helper that would do the work of a line that uses much fuel.
pub(super) fn cheaper_way(line: &str, functions: &[(String, usize)]) -> Option<Message> {
    let code = bare_code(line);
    let fits = |hint: &&Row| {
        hint.get("role").is_none_or(|role| functions.iter().any(|(name, _)| name == role))
            && hint.get("dear").is_some_and(|dear| pattern(dear).is_match(&code))
    };
    HINTS.iter().find(fits)?.get("hint").map(Message::new)
}

impl Mistake<'_> {
    fn fit(&self, hint: &Row) -> Option<Fit> {
        if hint.get("warning").or(hint.get("dear")).is_some() {
            return None;
        }
        let name = self.error.argument("name").map(Message::to_string).unwrap_or_default();
        for (condition, ids) in UNKNOWN {
            if let Some(names) = hint.get(condition) {
                self.error.id().filter(|id| ids.contains(id))?;
                names.split(' ').find(|listed| *listed == name)?;
            }
        }
        if hint.get("error").is_some() {
            hint.all("error").find(|condition| self.is(condition))?;
        }
        let mut culprit = None;
        if let Some(syntax) = hint.get("syntax") {
            culprit = self.is_syntax.then(|| self.match_at_caret(syntax))??;
        }
        if let Some(code) = hint.get("code") {
            self.match_at_caret(code)?;
        }
        if let Some(earlier) = hint.get("earlier") {
            let before = &self.code[self.caret.saturating_sub(EARLIER)..self.caret];
            pattern(&earlier.replace("$1", &regex_lite::escape(&name))).find(before)?;
        }
        let help = Message::new(hint.get("hint")?).with("name", name);
        let title = hint.get("title").map(Message::new);
        Some(Fit { help, title, keeps_suggestion: hint.get("keep").is_some(), culprit })
    }

    /// `condition` is an id and patterns for arguments: `script-cannot-take name=min|max`.
    fn is(&self, condition: &str) -> bool {
        let mut words = condition.split(' ');
        let holds = |(name, wanted)| {
            self.error.argument(name).is_some_and(|value| {
                let value = value.id().map_or_else(|| value.to_string(), str::to_owned);
                pattern(&format!("^(?:{wanted})$")).is_match(&value)
            })
        };
        words.next() == self.error.id() && words.filter_map(|word| word.split_once('=')).all(holds)
    }

    /// Looks for a match that holds the caret or ends just before it, and gives its group 1.
    fn match_at_caret(&self, text: &str) -> Option<Option<Range<usize>>> {
        let near = &self.code[..self.code.len().min(self.caret + NEAR)];
        let is_blank =
            |line: &str| line.split("//").next().is_some_and(|code| code.trim().is_empty());
        let (pattern, mut start) = (pattern(text), self.caret.saturating_sub(NEAR));
        // Matches may overlap, so each search begins one character after the last one's start.
        while start <= self.caret {
            let found = pattern.captures_at(near, start)?;
            let whole = found.get(0).filter(|whole| whole.start() <= self.caret)?;
            if near.get(whole.end()..self.caret).is_none_or(|gap| gap.lines().all(is_blank)) {
                return Some(found.get(1).map(|group| group.range()));
            }
            start = whole.start() + 1;
        }
        None
    }
}

/// `offset` counts characters.
fn place(file: &str, source: &str, offset: usize) -> Place {
    let before: String = source.chars().take(offset).collect();
    let line = before.matches('\n').count();
    let column = before.chars().rev().take_while(|&c| c != '\n').count();
    Place::new(file, line + 1, column + 1, source.split('\n').nth(line).unwrap_or_default())
}

impl File {
    /// Code that runs, but hardly as it was meant to. Each kind is told once.
    pub(crate) fn warnings(&self) -> Vec<Diagnostic> {
        let source = self.text();
        let code = bare_code(&source);
        let warning = |hint: &Row| {
            let culprit = pattern(hint.get("warning")?).captures(&code)?.get(1)?;
            if hint.get("unless").is_some_and(|unless| pattern(unless).is_match(&code)) {
                return None;
            }
            let place = place(&self.name, &source, culprit.start());
            let id = hint.get("hint")?;
            let warning = Diagnostic::new(Message::new(format!("{id}-title")));
            Some(warning.at(Some(place)).help(Message::new(id)))
        };
        HINTS.iter().filter_map(warning).collect()
    }
}
