//! A failed game as a page keeps it, to have its `game` and `this` in the REPL.

use serde::{Deserialize, Serialize};

use crate::arena::{FailedGame, Options, Rerun};
use crate::script::{Diagnostic, Limits};
use crate::strategy::Strategy;
use crate::strategy::texts::StrategyTexts;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ScriptFailure {
    #[cfg_attr(test, ts(type = "{ options: Options }"))]
    game: FailedGame,
    /// The function that has failed.
    role: String,
    /// As it was, since a mended script would not get there again.
    #[cfg_attr(test, ts(type = "unknown"))]
    script: StrategyTexts,
}

impl ScriptFailure {
    /// `None` unless the script has failed over a move. Otherwise it leaves no state behind.
    pub fn new(game: FailedGame, error: &Diagnostic, script: &Strategy) -> Option<Self> {
        let role = error.failed_role?.name().to_owned();
        Some(Self { game, role, script: script.texts()? })
    }

    pub(super) fn options(&self) -> &Options {
        &self.game.options
    }

    pub(super) fn rerun(&self, limits: Limits) -> Result<Rerun, Diagnostic> {
        self.game.rerun(&self.script.strategy(&limits), limits)
    }
}
