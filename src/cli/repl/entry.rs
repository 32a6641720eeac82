//! Where one entry ends and the next begins, when lines are typed, pasted or piped.

use super::command_line::{CommandLine, starts_with_operator};
use super::input::Input;
use crate::script::{Halt, Session};

/// One command, or as many lines of code as belong together.
pub(super) fn read(input: &mut Input) -> Result<String, Halt> {
    let mut entry = input.line("sandbox> ")?;
    if CommandLine::parse(&entry).is_some() {
        return Ok(entry);
    }
    while goes_on(&entry, input) {
        match input.line("     ... ") {
            Ok(line) => entry = format!("{entry}\n{line}"),
            Err(Halt::EndOfInput) => break,
            Err(halt) => return Err(halt),
        }
    }
    Ok(entry)
}

fn goes_on(code: &str, input: &Input) -> bool {
    let last_line = code.lines().rfind(|line| is_code(line)).unwrap_or_default().trim_end();
    let has_open_block = code.matches('{').count() > code.matches('}').count();
    let may_be_continued = !last_line.is_empty() && (!last_line.ends_with(';') || has_open_block);
    let next = if may_be_continued || input.is_pasting() { input.peek(is_code) } else { None };
    let belongs = |next: String| {
        // The rest of a block must not run by itself, even if its start has a mistake.
        let is_in_block = has_open_block && next.starts_with([' ', '\t', '}']);
        // A pasted script runs as a whole, so that it can use a function before defining it.
        let is_in_script =
            input.is_pasting() && ends_statement(last_line) && CommandLine::parse(&next).is_none();
        is_in_block || is_in_script || continues_expression(&next)
    };
    next.is_some_and(belongs) || Session::is_unfinished(code)
}

fn is_code(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with("//")
}

fn ends_statement(line: &str) -> bool {
    let before_comment = line.split("//").next().unwrap_or_default();
    [line, before_comment.trim_end()].iter().any(|code| code.ends_with([';', '}']))
}

/// Whether `line` makes no sense as the start of an entry.
fn continues_expression(line: &str) -> bool {
    let code = line.trim();
    let first_word = code.split(|c: char| !c.is_alphanumeric() && c != '_').next();
    // `-3` alone asks for a value, which `-3;` and an indented `-3` do not.
    let is_signed_term = code.starts_with(['+', '-'])
        && (code.ends_with(';') || line.starts_with(char::is_whitespace));
    let is_product = code.starts_with(['*', '/', '%']) && !code.starts_with("/*");
    matches!(first_word, Some("else" | "catch"))
        || code.starts_with(['.', '?', ';'])
        || starts_with_operator(code)
        || is_signed_term
        || is_product
}
