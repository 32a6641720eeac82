//! Reading and changing scripts.
//!
//! A change names the version that it was made from, and is refused if that is no longer there.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::name::{ScriptName, built_in};
use crate::keys::digest;
use crate::lock::lock;
use crate::messages::message;
use crate::strategy::Strategy;
use crate::studio::Studio;
use crate::studio::error::{Error, Result};

/// Held from looking at a version until it is replaced, so that two tabs cannot both win.
static CHANGING: Mutex<()> = Mutex::new(());

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ScriptList {
    scripts: Vec<String>,
    cd: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ScriptText {
    pub text: String,
    version: String,
}

#[derive(Deserialize)]
pub(crate) struct SaveRequest {
    name: String,
    #[serde(default)]
    text: String,
    /// Without one, the script must be new.
    version: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Saved {
    version: String,
    /// Where the original was kept, if it was.
    original: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct RenameRequest {
    name: String,
    to: String,
    version: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct DeleteRequest {
    name: String,
    version: Option<String>,
}

impl ScriptText {
    /// With plain newlines, as the editor holds it.
    pub(in crate::studio) fn new(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { version: digest(&text), text }
    }
}

impl Studio {
    pub fn list(&self) -> Result<ScriptList> {
        Ok(ScriptList { scripts: self.source.names()?, cd: self.source.cd_command() })
    }

    pub fn read(&self, name: &ScriptName) -> Result<ScriptText> {
        Ok(ScriptText::new(&self.source.read(name)?.ok_or_else(|| no_script(name.as_str()))?))
    }

    pub fn save(&self, request: SaveRequest) -> Result<Saved> {
        let (name, _changing) = (ScriptName::new(&request.name)?, lock(&CHANGING));
        let old = self.source.read(&name)?;
        let ScriptText { text, version } = ScriptText::new(&request.text);
        // A save whose answer was lost comes again.
        if request.version.is_some() && version_of(&old).as_ref() == Some(&version) {
            return Ok(Saved { version, original: None });
        }
        expect_version(&old, &request.version)?;
        let newline = if old.is_some_and(|old| old.contains("\r\n")) { "\r\n" } else { "\n" };
        Ok(Saved { version, original: self.source.write(&name, &text.replace('\n', newline))? })
    }

    pub fn rename(&self, request: RenameRequest) -> Result<()> {
        let (name, to) = (ScriptName::new(&request.name)?, ScriptName::new(&request.to)?);
        let _changing = lock(&CHANGING);
        let taken = self.source.read(&to)?;
        // A rename whose answer was lost comes again.
        let is_there = taken.is_some() && version_of(&taken) == request.version;
        if is_there && self.source.read(&name)?.is_none() {
            return Ok(());
        }
        self.read(&name)?;
        expect_version(&taken, &None)?;
        self.source.rename(&name, &to)
    }

    pub fn delete(&self, request: DeleteRequest) -> Result<()> {
        let (name, _changing) = (ScriptName::new(&request.name)?, lock(&CHANGING));
        let old @ Some(_) = self.source.read(&name)? else { return Ok(()) };
        expect_version(&old, &request.version)?;
        self.source.delete(&name)
    }

    /// The only way from a request to a strategy: a built-in script or one of this person's, and
    /// so never a program or another file.
    pub(in crate::studio) fn strategy(&self, name: &str) -> Result<Strategy> {
        if let Some(strategy) = built_in(name) {
            return Ok(strategy);
        }
        let name = ScriptName::new(name)?;
        Ok(self.source.strategy(&name, &self.read(&name)?.text, &self.limits))
    }
}

pub(in crate::studio) fn no_script(name: &str) -> Error {
    Error::NotFound(message!("studio-no-script", name))
}

fn version_of(stored: &Option<String>) -> Option<String> {
    stored.as_deref().map(|text| ScriptText::new(text).version)
}

fn expect_version(stored: &Option<String>, expected: &Option<String>) -> Result<()> {
    if version_of(stored) == *expected {
        Ok(())
    } else {
        Err(Error::Conflict(message!("studio-changed")))
    }
}
