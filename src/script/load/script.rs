//! A script that is loaded and ready to take seats.

use std::rc::Rc;

use rhai::Position;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::loader::{Load, Loader, MAIN};
use crate::messages::{Message, message};
use crate::script::api::show;
use crate::script::parse::Known;
use crate::script::runtime::costs::Costs;
use crate::script::runtime::running::RunContext;
use crate::script::{Abort, Diagnostic, File, Imports, Limits, Role, SeatConfig, source};
use crate::text;

/// What can be said of a strategy without playing it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Metadata {
    pub description: String,
    /// Each function's name and number of parameters.
    pub functions: Vec<(String, usize)>,
    /// Each constant's name and value.
    pub parameters: Vec<(String, String)>,
    pub asks: bool,
    /// Their ids. A path would not be serialised unless it were UTF-8.
    pub imports: Vec<crate::sys::PathText>,
    /// Changes whenever the script or one of its imports does.
    pub digest: String,
}

impl Metadata {
    pub fn digest_text(hash: Sha256) -> String {
        hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn defines(&self, role: Role) -> bool {
        let wanted = (role.name(), role.parameters().len());
        self.functions.iter().any(|(name, count)| (name.as_str(), *count) == wanted)
    }

    /// The parameters without the tables, which are data that nobody sets by hand.
    pub fn settings(&self) -> impl Iterator<Item = &(String, String)> {
        self.parameters.iter().filter(|(_, value)| !is_table(value))
    }

    pub fn tests(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| name.starts_with("test_"))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.functions.iter().map(|(name, _)| name.as_str())
    }

    /// A function that looks like a failed attempt at the one for `role`.
    pub fn near_miss(&self, role: Role) -> Option<Message> {
        let found = text::closest(role.name(), self.names()).filter(|_| !self.defines(role))?;
        let signature = role.signature();
        Some(match found == role.name() {
            true => message!("script-wrong-parameter-count", found, signature),
            false => message!("script-misspelt-role", found, signature),
        })
    }

    /// Fails unless the strategy, shown as `name`, plays one of the `roles`, if there are any.
    pub fn require(&self, name: &str, roles: &[Role]) -> Result<(), Diagnostic> {
        if roles.is_empty() || roles.iter().any(|&role| self.defines(role)) {
            return Ok(());
        }
        let either = |write: fn(String) -> String| {
            let each = roles.iter().map(|role| Message::verbatim(write(role.signature())));
            each.reduce(|first, second| message!("script-or", first, second))
                .unwrap_or_else(|| Message::verbatim(""))
        };
        let functions = either(|signature| format!("`{signature}`"));
        let missing = Diagnostic::new(message!("script-no-role", name, functions));
        let slip = roles.iter().find_map(|&role| self.near_miss(role));
        let plays_another = Role::MOVES.into_iter().any(|role| self.defines(role));
        Err(missing.help(match slip {
            Some(slip) => slip,
            None if plays_another => message!("script-other-game"),
            None => {
                let functions = either(|signature| format!("`fn {signature} {{ ... }}`"));
                message!("script-no-role-help", functions)
            }
        }))
    }
}

/// Whether a printed value has rows, or is an array or a map that is too long for a line.
fn is_table(value: &str) -> bool {
    const LONGEST_ROW: usize = 60;
    let is_collection = |text: &str| text.starts_with('[') || text.starts_with("#{");
    value.strip_prefix('[').is_some_and(is_collection)
        || is_collection(value) && value.chars().count() > LONGEST_ROW
}

pub(crate) struct Script {
    pub metadata: Metadata,
    pub(in crate::script) file: String,
    pub(in crate::script) loader: Loader,
    /// The function for each of [`Role::ALL`], and where it starts.
    roles: [Option<(usize, Position)>; Role::ALL.len()],
    /// The bytes that its code and constants hold.
    pub memory_used: i64,
    costs: Rc<Costs>,
}

impl Script {
    /// `seat_config` tells whom to blame, and where the top level prints.
    pub fn load(
        file: &File,
        parameters: &[(String, String)],
        imports: &dyn Imports,
        limits: Limits,
        seat_config: SeatConfig,
    ) -> Result<Self, Abort> {
        let mut loader = Loader::new(limits);
        let run = RunContext::open(&file.name, limits, seat_config, Rc::default());
        let load = Load { imports, run: &run };
        let parsed = loader.compile((file, MAIN), parameters, &Known::default(), load)?;
        loader.evaluate(MAIN, &parsed, &run)?;
        let shown = |name: &str| {
            Some((name.to_owned(), show::value(&*loader.program.constant(MAIN, name)?)))
        };
        let metadata = Metadata {
            description: source::description(&file.text()),
            functions: loader.functions.clone(),
            parameters: run.watched(|| {
                parsed.constants().filter_map(|constant| shown(constant.name)).collect()
            }),
            asks: loader.asks,
            imports: loader.imported.iter().map(|(origin, _)| origin.id.clone().into()).collect(),
            digest: Metadata::digest_text(loader.digest.clone()),
        };
        let roles = Role::ALL.map(|role| entry(&loader, role.name(), role.parameters().len()));
        let (file, memory_used) = (file.name.clone(), run.memory_used.get());
        Ok(Self { metadata, file, loader, roles, memory_used, costs: Rc::default() })
    }

    #[inline]
    pub(in crate::script) fn role(&self, role: Role) -> Option<(usize, Position)> {
        self.roles[role as usize]
    }

    pub(in crate::script) fn test(&self, name: &str) -> Option<(usize, Position)> {
        entry(&self.loader, name, 0)
    }

    pub(in crate::script) fn open_context(&self, seat_config: SeatConfig) -> Rc<RunContext> {
        RunContext::open(&self.file, self.loader.limits, seat_config, self.costs.clone())
    }
}

fn entry(loader: &Loader, name: &str, arity: usize) -> Option<(usize, Position)> {
    let function = loader.program.entry(MAIN, name, arity)?;
    Some((function, loader.program.start_of(function)))
}
