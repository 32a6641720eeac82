//! Every request by its name, for each front end that shows the pages.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::compare::CompareRequest;
use super::inspect::InspectRequest;
use super::play::{PlayRequest, WatchRequest};
use super::reading::{doc, reference};
use super::repl::ReplRequest;
use super::request::read_request;
use super::run::RunRequest;
use super::scripts::{ScriptName, unpack};
use super::starters::starter;
use super::tournament::TournamentRequest;
use super::try_script::TryRequest;
use super::tune::TuneRequest;
use super::{Result, Studio};
use crate::messages::{Language, message};

pub(crate) fn add_routes(router: &mut impl Router) {
    router.get("reference", |c| Ok(reference(c.language)));
    router.get("doc", |c| doc(&c.name()?, c.language));
    router.get("scripts", |c| c.studio.list());
    router.get("script", |c| c.studio.read(&ScriptName::new(&c.name()?)?));
    router.get("starter", |c| starter(&c.name()?, c.language));
    router.post("save", |c| c.studio.save(c.json()?));
    router.post("rename", |c| c.studio.rename(c.json()?));
    router.post("delete", |c| c.studio.delete(c.json()?));
    router.get("archive", |c| c.studio.archive());
    router.post("unpack", |c| unpack(&c.name()?, c.body, c.query("locale").as_deref()));
    router.run::<InspectRequest>("inspect");
    router.run::<TryRequest>("try");
    router.run::<CompareRequest>("compare");
    router.run::<TournamentRequest>("tournament");
    router.run::<TuneRequest>("tune");
    router.run::<ReplRequest>("repl");
    router.run::<WatchRequest>("watch");
    router.run::<PlayRequest>("play");
}

pub(crate) trait Router {
    /// A request that changes nothing.
    fn get<A: Serialize + PageType>(&mut self, name: &str, handler: Handler<A>);

    fn post<A: Serialize + PageType>(&mut self, name: &str, handler: Handler<A>);

    fn run<R: RunRequest<Answer: PageType> + PageType>(&mut self, name: &str);
}

pub(crate) type Handler<A> = fn(&StudioCall) -> Result<A>;

/// What a page can be sent or can send. A test writes these types out for the pages.
#[cfg(test)]
pub(crate) trait PageType: ts_rs::TS + 'static {}
#[cfg(test)]
impl<T: ts_rs::TS + 'static> PageType for T {}
#[cfg(not(test))]
pub(crate) use std::any::Any as PageType;

pub(crate) struct StudioCall<'a> {
    pub studio: Studio,
    pub language: Language,
    /// What follows the `?` of the request's path.
    pub query: &'a str,
    pub body: &'a [u8],
}

impl StudioCall<'_> {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        read_request(self.body)
    }

    fn query(&self, name: &str) -> Option<String> {
        query_value(self.query, name)
    }

    fn name(&self) -> Result<String> {
        Ok(self.query("name").ok_or(message!("web-malformed"))?)
    }
}

pub(crate) fn query_value(query: &str, name: &str) -> Option<String> {
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).ok()?;
    pairs.into_iter().find_map(|(found, value)| (found == name).then_some(value))
}
