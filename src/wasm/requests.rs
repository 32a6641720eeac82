//! Answers a page's request as the server would.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::storage::Storage;
use crate::arena::{Observer, Progress};
use crate::messages::{Language, message};
use crate::script::{Console, Limits};
use crate::studio::{
    self, Error, GENERATED_MODULE, Handler, PageType, Result, Router, Run, RunProgress, RunRequest,
    Studio, StudioCall,
};
use crate::sys::call_page;

const WORKSPACE: &str = "static";

/// The status and the text of the answer.
pub(super) fn answer(path: &str, language: &str, body: &[u8]) -> (u16, String) {
    let (name, query) = path.split_once('?').unwrap_or((path, ""));
    let (source, id) = (Arc::new(Storage), WORKSPACE.to_owned());
    let studio = Studio { source, id, limits: Limits::DEFAULT, jobs: 1, is_guest: false };
    let language = Language::of_locale(language);
    match route(name, StudioCall { studio, language, query, body }) {
        Ok(answer) => (200, answer),
        Err(error) => (error.status(), json!({ "error": error.text(language) }).to_string()),
    }
}

fn route(name: &str, call: StudioCall) -> Result<String> {
    match name {
        "generated.js" => Ok(GENERATED_MODULE.clone()),
        "session" => {
            let built_in = studio::built_in_scripts(1)?;
            to_json(json!({ "user": "owner", "workspace": WORKSPACE, "built_in": built_in }))
        }
        // The body is why the last instance has ended.
        "crash" => Err(Error::internal(String::from_utf8_lossy(call.body))),
        _ => {
            let unknown = Err(Error::NotFound(message!("web-not-found")));
            let mut lookup = Lookup { name, call, answer: unknown };
            studio::add_routes(&mut lookup);
            lookup.answer
        }
    }
}

fn to_json(answer: impl Serialize) -> Result<String> {
    serde_json::to_string(&answer).map_err(Error::internal)
}

/// Calls the one route that has its name.
struct Lookup<'a> {
    name: &'a str,
    call: StudioCall<'a>,
    answer: Result<String>,
}

impl Router for Lookup<'_> {
    fn get<A: Serialize + PageType>(&mut self, name: &str, handler: Handler<A>) {
        if name == self.name {
            self.answer = handler(&self.call).and_then(to_json);
        }
    }

    fn post<A: Serialize + PageType>(&mut self, name: &str, handler: Handler<A>) {
        self.get(name, handler);
    }

    fn run<R: RunRequest<Answer: PageType> + PageType>(&mut self, name: &str) {
        self.get(name, |call| {
            let job = call.json::<R>()?.prepare(&call.studio)?;
            job(&Run::new(&Page, call.language))
        });
    }
}

struct Page;

impl Console for Page {
    fn print(&self, _: &str) {}
}

impl Observer for Page {
    fn progress(&self, progress: Progress) {
        // A bar shows no finer steps, and a call for each game would take longer than the game.
        if !progress.done.is_multiple_of(progress.total / 200 + 1) {
            return;
        }
        call_page(
            "progress",
            &serde_json::to_vec(&RunProgress::from(progress)).unwrap_or_default(),
        );
    }
}
