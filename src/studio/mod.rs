//! What a page can ask, as typed requests and answers. It knows no HTTP and no class.
//!
//! A front end makes a [`Studio`] for each person, over their [`ScriptSource`]. A [`RunRequest`]
//! becomes a [`Job`], which the front end runs where it likes, with an observer of its own.

// Each group uses only the groups below it.
mod routes;
mod work;

mod compare;
mod generated;
mod inspect;
mod play;
mod tournament;
mod try_script;
mod tune;

mod repl;

mod batch;
mod ladder;
mod reading;
mod scripts;
mod starters;
mod tutorial;

mod request;
mod run;
mod views;

mod error;

pub(crate) mod game;

mod once;

use std::sync::Arc;

pub(crate) use self::error::{Error, Result};
pub(crate) use self::generated::GENERATED_MODULE;
pub(crate) use self::play::Watched;
pub(crate) use self::request::read_request;
pub(crate) use self::routes::{Handler, PageType, Router, StudioCall, add_routes, query_value};
pub(crate) use self::run::{Job, Prints, Run, RunProgress, RunRequest};
pub(crate) use self::scripts::*;
pub(crate) use self::starters::{BuiltIn, built_in_scripts};
#[cfg(test)]
pub(crate) use self::tutorial::TutorialStep;
pub(crate) use self::views::Standing;
pub(crate) use self::work::serve_work;
use crate::script::Limits;

/// One person's scripts, and what they may ask of them.
pub(crate) struct Studio {
    pub source: Arc<dyn ScriptSource>,
    /// Tells these scripts from everyone else's.
    pub id: String,
    pub limits: Limits,
    pub jobs: usize,
    /// A guest shares the processor with others, and so gets one core and smaller runs.
    pub is_guest: bool,
}
