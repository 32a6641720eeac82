//! What all requests share.

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;

use super::access::{Sessions, Throttle, User};
use super::area::Area;
use super::error::{Result, not_found};
use super::http::Address;
use super::limits;
use super::queue::Queue;
use crate::class::{Class, StudentId};
use crate::keys::{digest, new_key};
use crate::messages::{Message, message};
use crate::script::Limits;
use crate::studio::{BuiltIn, Folder, ScriptSource, Studio, built_in_scripts};

/// The owner of the teacher's drafts. Students count from 1.
const TEACHER: StudentId = 0;

/// Where the scripts are kept.
pub(super) enum Scripts {
    /// With its token, which is new at each start.
    Folder(Arc<Folder>, String),
    Class(Arc<Class>),
}

pub(super) struct Site {
    pub address: Address,
    pub sessions: Sessions,
    pub limits: Limits,
    pub jobs: usize,
    pub queue: Arc<Queue>,
    pub built_in: Vec<BuiltIn>,
    pub requests: Throttle<User>,
    pub submissions: Throttle<User>,
    pub wrong_keys: Throttle<IpAddr>,
    scripts: Scripts,
}

impl Scripts {
    pub fn folder(path: &Path, limits: &Limits) -> Result<Self, Message> {
        let folder = Folder::open(path, limits.script_bytes());
        let folder = folder.map_err(|error| {
            message!("web-cannot-use-folder", folder = path.display(), reason = error.to_string())
        })?;
        Ok(Self::Folder(Arc::new(folder), new_key()))
    }

    pub fn class(path: &Path, limits: Limits, jobs: usize) -> Result<Self, Message> {
        Class::open(path, limits, jobs).map(|class| Self::Class(Arc::new(class)))
    }
}

impl Site {
    pub fn new(address: Address, scripts: Scripts, limits: Limits, jobs: usize) -> Result<Self> {
        let class = if let Scripts::Class(class) = &scripts { Some(class.clone()) } else { None };
        Ok(Self {
            address,
            sessions: Sessions::new(class)?,
            limits,
            jobs,
            queue: Arc::new(Queue::new(jobs)),
            built_in: built_in_scripts(jobs)?,
            requests: Throttle::new(limits::REQUESTS),
            submissions: Throttle::new(limits::SUBMISSIONS),
            wrong_keys: Throttle::new(limits::WRONG_KEYS),
            scripts,
        })
    }

    pub fn class(&self) -> Result<&Arc<Class>> {
        match &self.scripts {
            Scripts::Class(class) => Ok(class),
            Scripts::Folder(..) => Err(not_found()),
        }
    }

    pub fn owner_token(&self) -> Result<String> {
        Ok(match &self.scripts {
            Scripts::Folder(_, token) => token.clone(),
            Scripts::Class(class) => class.store.keys()?.teacher,
        })
    }

    pub fn owner_link(&self) -> Result<String> {
        let area = if self.class().is_ok() { Area::Teacher } else { Area::Studio };
        Ok(area.link(&self.address.for_owner(), &self.owner_token()?))
    }

    /// The one that the teacher has chosen, as long as this machine has it.
    pub fn students_address(&self) -> Result<String> {
        Ok(self.address.for_others(self.class()?.store.address()?.as_deref()))
    }

    pub fn studio(&self, user: User) -> Result<Studio> {
        let source: Arc<dyn ScriptSource> = match (&self.scripts, user) {
            (Scripts::Folder(folder, _), User::Owner) => folder.clone(),
            (Scripts::Class(class), User::Owner) => class.store.drafts(TEACHER),
            (Scripts::Class(class), User::Student(id)) => class.store.drafts(id),
            _ => return Err(not_found()),
        };
        let (id, is_guest) = (self.workspace_id(user)?, user != User::Owner);
        Ok(Studio { source, id, limits: self.limits, jobs: self.jobs, is_guest })
    }

    /// Tells a user's scripts from others that a browser has seen at this address.
    pub fn workspace_id(&self, user: User) -> Result<String> {
        let place = match &self.scripts {
            Scripts::Folder(folder, _) => digest(folder.root().as_os_str().as_encoded_bytes()),
            Scripts::Class(class) => digest(class.store.keys()?.salt),
        };
        Ok(format!("{place} {}", user.label()))
    }
}
