//! Turns Rhai's errors and the meter's stops into messages that say what to do.

use rhai::{Dynamic, EvalAltResult, LexError, ParseError, ParseErrorType, Position};
use unicode_normalization::UnicodeNormalization;

use super::from_rhai;
use super::hints::{add_hint, cheaper_way};
use super::profile::Profile;
use crate::messages::{Message, message};
use crate::script::api::show;
use crate::script::compile::{Library, Program};
use crate::script::diagnostic::Place;
use crate::script::parse;
use crate::script::runtime::meter::Stop;
use crate::script::runtime::running::CallError;
use crate::script::source::SourceMap;
use crate::script::{Abort, Diagnostic, Halt, Limits, api};
use crate::text;

const MAX_CALLERS: usize = 6;
const MAX_DEAR_LINES: usize = 3;
/// In percent.
const MIN_DEAR_SHARE: f64 = 5.0;

pub(in crate::script) struct Explainer<'a> {
    pub program: &'a Program,
    pub map: &'a SourceMap,
    pub limits: &'a Limits,
    /// The script's own functions, for suggestions.
    pub functions: &'a [(String, usize)],
}

impl Explainer<'_> {
    /// `start` is where the code that was called begins.
    pub fn call_error(&self, failure: &CallError, start: Position) -> Abort {
        let mut calls = Vec::new();
        let mut cause = failure.error.as_deref();
        while let Some(EvalAltResult::ErrorInFunctionCall(name, _, inner, position)) = cause {
            calls.push((name.as_str(), *position));
            cause = Some(inner);
        }
        let innermost = cause.map(EvalAltResult::position);
        let positions = failure.stop.map(|(_, position)| position).into_iter().chain(innermost);
        let mut positions = positions.chain(calls.iter().rev().map(|call| call.1)).chain([start]);
        let position = positions.find(|&position| self.map.place(position).is_some());

        let mut diagnostic = match (failure.stop, cause) {
            (Some((Stop::Halt(halt), _)), _) if halt != Halt::NoKeyboard => {
                return Abort::Halted(halt);
            }
            (Some((stop, _)), _) => self.limit(stop),
            (None, Some(cause)) => self.error(cause),
            (None, None) => Diagnostic::new(message!("script-stopped")),
        };
        let mut callers: Vec<_> =
            calls.iter().rev().filter_map(|&(name, at)| self.caller(name, at)).collect();
        callers.dedup();
        for caller in callers.into_iter().take(MAX_CALLERS) {
            diagnostic = diagnostic.note(caller);
        }
        let position = position.unwrap_or(Position::NONE);
        if let Some((Stop::Fuel | Stop::MatchFuel(_), _)) = failure.stop {
            let profile = Profile::of(&failure.spending, self.program, self.map);
            diagnostic = with_dearest_lines(diagnostic, &profile, self.functions);
        }
        self.placed(diagnostic, position).into()
    }

    /// Points an error at its place in the source, and adds the hint that fits it there.
    pub fn placed(&self, diagnostic: Diagnostic, position: Position) -> Diagnostic {
        let source = self.map.text_around(position).unwrap_or_default();
        add_hint(diagnostic.at(self.map.place(position)), source, false)
    }

    fn caller(&self, name: &str, position: Position) -> Option<Message> {
        let place = self.map.place(position)?.file_and_line();
        Some(match parse::is_valid_function_name(name) {
            true => message!("script-in-function", name, place),
            false => message!("script-in-closure", place),
        })
    }

    fn limit(&self, stop: Stop) -> Diagnostic {
        let Limits { fuel, memory_mb: megabytes, depth, output_kb: kilobytes, .. } = self.limits;
        match stop {
            Stop::Fuel => Diagnostic::with_help(message!("script-out-of-fuel", fuel)),
            Stop::MatchFuel(allowed) => {
                Diagnostic::with_help(message!("script-out-of-match-fuel", allowed))
            }
            Stop::Memory => Diagnostic::with_help(message!("script-out-of-memory", megabytes)),
            Stop::Depth => Diagnostic::with_help(message!("script-too-deep", depth)),
            Stop::Output => Diagnostic::with_help(message!("script-too-much-output", kilobytes)),
            Stop::Halt(_) => Diagnostic::with_help(message!("script-no-keyboard")),
        }
    }

    fn error(&self, error: &EvalAltResult) -> Diagnostic {
        use EvalAltResult::*;
        match error {
            ErrorRuntime(thrown, _) => Diagnostic::new(thrown_message(thrown)),
            ErrorFunctionNotFound(signature, _) => self.missing_function(signature),
            ErrorDotExpr(message, _) => missing_property(message, &self.program.library),
            ErrorUnboundThis(_) => Diagnostic::with_help(message!("script-no-this")),
            ErrorDataRace(name, _) => Diagnostic::with_help(message!("script-in-use", name)),
            ErrorArrayBounds(length, index, _) => {
                Diagnostic::new(api::out_of_range(*index, *length))
            }
            ErrorAssignmentToConstant(..) | ErrorNonPureMethodCallOnConstant(..) => {
                Diagnostic::with_help(message!("script-constant-changed"))
            }
            ErrorMismatchDataType(wanted, found, _) => {
                let engine = &self.program.library.engine;
                let (wanted, found) = (engine.map_type_name(wanted), engine.map_type_name(found));
                Diagnostic::new(message!("script-wrong-type", found, wanted))
            }
            ErrorVariableNotFound(name, _) => Diagnostic::new(message!("script-no-variable", name)),
            other => Diagnostic::new(from_rhai::evaluation(other)),
        }
    }

    fn missing_function(&self, signature: &str) -> Diagnostic {
        if signature.starts_with("anon$") {
            return Diagnostic::new(message!("script-closure-parameters"));
        }
        // Rhai reports this as a missing function.
        if signature.ends_with("cannot be sorted") {
            return Diagnostic::new(from_rhai::unsortable(signature));
        }
        let (name, arguments) = signature.split_once(" (").unwrap_or((signature, ")"));
        let types = arguments
            .strip_suffix(')')
            .unwrap_or(arguments)
            .replace("&str | ImmutableString | String", "string")
            .replace("i64", "int")
            .replace("f64", "float");
        let natives = self.program.library.signatures();
        let mut known: Vec<_> = natives.into_iter().map(|(name, _)| name).collect();
        known.extend(self.functions.iter().map(|(name, _)| name.clone()));
        let mismatch = Diagnostic::new(message!("script-cannot-take", name, types = &types));
        let exists = known.iter().any(|found| found == name) || !name.contains(char::is_alphabetic);
        if types.contains("()") && exists {
            mismatch.help(message!("script-unset-argument"))
        } else if let Some((_, count)) = self.functions.iter().find(|(found, _)| found == name) {
            mismatch.help(message!("script-argument-count", name, count))
        } else if api::is_property(&types, name) {
            mismatch.help(message!("script-is-property", name))
        } else if let Some(usage) = api::usage(name) {
            mismatch.help(usage)
        } else if exists {
            mismatch
        } else if self.program.is_in_a_module(name) {
            Diagnostic::with_help(message!("script-in-module", name))
        } else {
            known.extend(api::member_names(None));
            Diagnostic::new(message!("script-no-function", name))
                .suggest(name, known.iter().map(String::as_str))
        }
    }

    pub fn syntax(&self, error: &ParseError) -> Diagnostic {
        let place = self.map.place(error.position());
        let source = self.map.text_around(error.position()).unwrap_or_default();
        let diagnostic = match (error.err_type(), place.as_ref().and_then(Place::character)) {
            (_, Some(found)) if !found.is_ascii() && !source.contains('\0') => {
                return foreign_character(found).at(place);
            }
            _ if source.contains('\0') => {
                return Diagnostic::with_help(message!("script-not-text")).at(place);
            }
            (ParseErrorType::Reserved(word), _)
            | (ParseErrorType::BadInput(LexError::ImproperSymbol(word, _)), _)
                if word == "eval" =>
            {
                Diagnostic::new(message!("script-unavailable", name = word))
            }
            (ParseErrorType::Reserved(word), _) if word.chars().all(char::is_alphabetic) => {
                Diagnostic::with_help(message!("script-reserved-word", word))
            }
            (ParseErrorType::ExprExpected(what), _) if what.contains("literal") => {
                Diagnostic::with_help(message!("script-switch-case"))
            }
            (other, _) => Diagnostic::new(from_rhai::syntax(other)),
        };
        add_hint(diagnostic.at(place), source, true)
    }
}

fn with_dearest_lines(
    mut diagnostic: Diagnostic,
    profile: &Profile,
    functions: &[(String, usize)],
) -> Diagnostic {
    let dear: Vec<_> = profile.shares().take_while(|(_, share)| *share >= MIN_DEAR_SHARE).collect();
    for (line, share) in profile.shares().take(dear.len().clamp(1, MAX_DEAR_LINES)) {
        let (share, code) = (format!("{share:.0}"), text::shorten(&line.code, 60));
        let (file, line) = (&line.file, line.line);
        diagnostic = diagnostic.note(message!("script-fuel-share", share, file, line, code));
    }
    let helper = dear.iter().find_map(|(line, _)| cheaper_way(&line.code, functions));
    match (helper, diagnostic.help_message().cloned()) {
        (Some(helper), Some(usual)) => diagnostic.note(usual).help(helper),
        _ => diagnostic,
    }
}

fn missing_property(error: &str, library: &Library) -> Diagnostic {
    let quoted: Vec<_> = error.split('\'').skip(1).step_by(2).collect();
    let &[name, owner, ..] = quoted.as_slice() else {
        return Diagnostic::new(from_rhai::sentence(error));
    };
    if error.starts_with("No writable") {
        return Diagnostic::with_help(message!("script-read-only", name, owner));
    }
    let shown =
        if owner == "i64" { message!("script-an-integer") } else { Message::verbatim(owner) };
    let missing = Diagnostic::new(message!("script-no-property", owner = shown, name));
    let members = api::member_names(Some(owner));
    let members = || members.iter().map(String::as_str).filter(|name| !name.is_empty());
    let is_method = match members().next() {
        Some(_) => members().any(|member| member == name),
        None => library.signatures().iter().any(|(function, _)| function == name),
    };
    if owner == "()" {
        missing.help(message!("script-unset-owner"))
    } else if is_method {
        missing.help(message!("script-is-function", name))
    } else if members().next().is_none() || text::closest(name, members()).is_some() {
        missing.suggest(name, members())
    } else {
        let members = Message::list(members().map(|name| format!("`{name}`")));
        missing.help(message!("script-members", members))
    }
}

fn foreign_character(found: char) -> Diagnostic {
    let narrow: String = found.nfkc().collect();
    let (kind, plain) = match found {
        '“' | '”' | '„' | '「' | '」' => {
            (message!("script-character-quotation-mark"), "\"")
        }
        '‘' | '’' => (message!("script-character-curly-quote"), "'"),
        '、' => (message!("script-character-ideographic-comma"), ","),
        '。' => (message!("script-character-ideographic-full-stop"), "."),
        'ー' | '−' | '–' | '—' | '‐' => (message!("script-character-dash"), "-"),
        '\u{ff01}'..='\u{ff5e}' => (message!("script-character-full-width"), narrow.as_str()),
        _ if found.is_whitespace() => (message!("script-character-special-space"), " "),
        _ => (message!("script-character-other"), ""),
    };
    let number = format!("U+{:04X}", u32::from(found));
    let diagnostic = Diagnostic::new(message!("script-foreign-character", kind, found, number));
    match plain {
        "" if "グチパぐちぱ".contains(found) => {
            diagnostic.help(message!("script-hand-in-kana"))
        }
        "" => diagnostic.help(message!("script-only-ascii")),
        " " => diagnostic.help(message!("script-type-space")),
        _ => diagnostic.help(message!("script-type-instead", plain)),
    }
}

/// The host's functions throw a [`Message`], and a script may throw anything.
fn thrown_message(thrown: &Dynamic) -> Message {
    let text = || thrown.as_immutable_string_ref().ok().map(|text| Message::verbatim(&*text));
    match thrown.read_lock::<Message>().map(|message| message.clone()).or_else(text) {
        Some(message) => message.map_verbatim(&|text| text::shorten(text, 1000)),
        None => message!("script-threw", value = show::described(thrown)),
    }
}
