//! A strategy that is loaded into this process, with the name that it goes by.

use super::Loaded;

#[derive(Clone)]
pub(crate) struct LoadedStrategy {
    pub name: String,
    pub loaded: Loaded,
}

impl LoadedStrategy {
    /// Whether a person plays through it.
    pub fn asks(&self) -> bool {
        self.loaded.metadata().asks
    }
}
