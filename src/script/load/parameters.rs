//! Puts the values of `markov:ORDER=3` in place of a script's constants.

use std::rc::Rc;

use rhai::Dynamic;

use super::literal;
use crate::messages::{Message, message};
use crate::script::api::show;
use crate::script::parse::Parsed;
use crate::script::{Abort, Diagnostic};

/// `defaults` is what the top level gives without parameters, and tells their types.
pub(super) fn set(
    parsed: &mut Parsed,
    defaults: impl Fn(&str) -> Option<Rc<Dynamic>>,
    parameters: &[(String, String)],
) -> Result<(), Abort> {
    let names: Vec<_> = parsed.constants().map(|constant| constant.name.to_owned()).collect();
    for (name, text) in parameters {
        let Some(default) = defaults(name).filter(|_| names.contains(name)) else {
            return Err(Abort::misused(unknown_parameter(name, &names)));
        };
        let value = literal::read_like(text, &default).map_err(|wanted| {
            let title = message!("script-parameter-type", name, wanted, text);
            let default = message!("script-parameter-default", value = show::value(&default));
            Abort::misused(Diagnostic::new(title).note(default))
        })?;
        parsed.set_constant(name, &value);
    }
    Ok(())
}

pub(crate) fn unknown_parameter(name: &str, known: &[String]) -> Diagnostic {
    let note = match known {
        [] => message!("script-no-parameters"),
        _ => message!("script-parameters", known = Message::list(known)),
    };
    Diagnostic::new(message!("script-no-parameter", name))
        .note(note)
        .suggest(name, known.iter().map(String::as_str))
}

/// Each name and value after the `colon` in `markov:ORDER=3,WEIGHTS=[1,4,1]`.
pub(crate) fn read_parameters(
    written: &str,
    colon: usize,
) -> Result<Vec<(String, String)>, Diagnostic> {
    let mut parameters: Vec<(String, String)> = Vec::new();
    for item in split_at_outer_commas(&written[colon + 1..]) {
        let pair = item.split_once('=').map(|(name, value)| (name.trim(), value.trim()));
        let Some((name, value)) = pair.filter(|(name, _)| !name.is_empty()) else {
            return Err(Diagnostic::with_help(message!("script-bad-parameter", item, written)));
        };
        if parameters.iter().any(|(earlier, _)| earlier == name) {
            return Err(Diagnostic::new(message!("script-parameter-given-twice", name)));
        }
        parameters.push((name.to_owned(), value.to_owned()));
    }
    Ok(parameters)
}

pub(crate) fn split_at_outer_commas(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0_i64, false);
    list.split(move |c| {
        match c {
            '"' => quoted = !quoted,
            '[' | '{' | '(' if !quoted => depth += 1,
            ']' | '}' | ')' if !quoted => depth -= 1,
            _ => {}
        }
        c == ',' && depth <= 0 && !quoted
    })
}
