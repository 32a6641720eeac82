//! What a script defines, or why it does not load.

use serde::{Deserialize, Serialize};

use super::views::{Problem, roles};
use super::{Error, Job, Result, RunRequest, Studio};
use crate::arena::{self, Setup};
use crate::script::Abort;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct InspectRequest {
    scripts: [String; 1],
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Inspected {
    roles: Vec<&'static str>,
    /// Each constant's name and value, apart from tables.
    parameters: Vec<(String, String)>,
    errors: Vec<Problem>,
}

impl RunRequest for InspectRequest {
    type Answer = Inspected;

    fn prepare(self, studio: &Studio) -> Result<Job<Inspected>> {
        let (script, limits) = (studio.strategy(&self.scripts[0])?, studio.limits);
        Ok(Box::new(move |run| {
            let setup = Setup::new(vec![script.clone()], limits, rand::random());
            match arena::inspect(&setup, run)?.pop().ok_or(Error::Stopped)? {
                Ok(metadata) => {
                    let parameters = metadata.settings().cloned().collect();
                    Ok(Inspected { roles: roles(&metadata), parameters, errors: Vec::new() })
                }
                Err(Abort::Failed(error) | Abort::Misused(error)) => {
                    let errors = vec![Problem::error(*error, run.language)];
                    Ok(Inspected { errors, ..Inspected::default() })
                }
                Err(halted) => Err(halted.into()),
            }
        }))
    }
}
