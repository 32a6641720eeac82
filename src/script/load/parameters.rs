//! Puts the values of `markov:ORDER=3` in place of a script's constants.

use rhai::Module;

use super::literal;
use crate::script::api::show;
use crate::script::rhai_ext::Parsed;
use crate::script::{Abort, Diagnostic};

/// `defaults` is what the top level gives without parameters, and tells their types.
pub(super) fn set(
    parsed: &mut Parsed,
    defaults: &Module,
    parameters: &[(String, String)],
) -> Result<(), Abort> {
    let names: Vec<_> = parsed.constants().map(|constant| constant.name.to_owned()).collect();
    for (name, text) in parameters {
        let Some(default) = defaults.get_var(name).filter(|_| names.contains(name)) else {
            return Err(Abort::misused(unknown(name, &names)));
        };
        let value = literal::read_like(text, &default).map_err(|wanted| {
            let title = format!("the parameter `{name}` needs {wanted}, not `{text}`");
            let default = format!("its default is {}", show::value(&default));
            Abort::misused(Diagnostic::new(title).note(default))
        })?;
        parsed.set_constant(name, &value);
    }
    Ok(())
}

fn unknown(name: &str, known: &[String]) -> Diagnostic {
    let note = match known {
        [] => "it has no top-level constants".to_owned(),
        _ => format!("its parameters are {}", known.join(", ")),
    };
    Diagnostic::new(format!("the strategy has no parameter `{name}`"))
        .note(note)
        .suggest(name, known.iter().map(String::as_str))
}
