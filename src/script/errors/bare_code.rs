//! Source text that patterns can be matched against without tripping over comments and text.

/// One ASCII byte for each character of `source`. The letters of comments, and of text that is
/// more than one word, become `_`, and so does every character that is not ASCII.
pub(super) fn bare_code(source: &str) -> String {
    let mut code = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let (open, inside, close) = comment_or_text(rest).unwrap_or((0, first.len_utf8(), 0));
        let (opening, contents) = rest[..open + inside].split_at(open);
        // Backticks hold code, within `${...}`.
        let is_kept = matches!(opening, "" | "`")
            || close == 1 && contents.chars().all(|c| c.is_ascii_alphanumeric());
        code += opening;
        code.extend(contents.chars().map(|c| match c {
            '\u{3000}' => ' ',
            '0'..='9' | ';' | ' ' | '\n' => c,
            _ if is_kept && c.is_ascii() => c,
            _ => '_',
        }));
        code += &rest[open + inside..][..close];
        rest = &rest[open + inside + close..];
    }
    code
}

/// If `rest` starts with one: the lengths in bytes of its opening, its contents and its closing.
fn comment_or_text(rest: &str) -> Option<(usize, usize, usize)> {
    if let Some(comment) = rest.strip_prefix("//") {
        return Some((2, comment.find('\n').unwrap_or(comment.len()), 0));
    }
    if let Some(comment) = rest.strip_prefix("/*") {
        return Some(comment.find("*/").map_or((2, comment.len(), 0), |end| (2, end, 2)));
    }
    let quote = rest.chars().next().filter(|first| matches!(first, '"' | '\'' | '`'))?;
    let mut characters = rest[1..].char_indices();
    loop {
        match characters.next()? {
            (end, found) if found == quote => return Some((1, end, 1)),
            (_, '\n') if quote != '`' => return None,
            (_, '\\') if quote != '`' => drop(characters.next()),
            _ => {}
        }
    }
}
