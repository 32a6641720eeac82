//! Gives each setting its mean on the same samples, playing only those that are new.

use std::collections::HashMap;

use super::saved_trials::SavedTrials;
use crate::arena::observer::{Observer, Progress};
use crate::arena::roster::Failure;
use crate::arena::trials::Trials;
use crate::script::{Abort, Diagnostic};
use crate::strategy::Parameters;

/// A setting's mean, or how the script failed with it.
pub(crate) type TrialResult = Result<f64, Box<Failure>>;

pub(super) struct Judge<'a> {
    trials: Trials,
    /// The name of the strategy that is tuned.
    name: &'a str,
    file: Option<SavedTrials>,
    observer: &'a dyn Observer,
    known: HashMap<Parameters, TrialResult>,
    /// About how many settings will be asked for in all.
    planned: u64,
}

impl<'a> Judge<'a> {
    pub fn new(
        trials: Trials,
        name: &'a str,
        mut file: Option<SavedTrials>,
        planned: u64,
        observer: &'a dyn Observer,
    ) -> Result<Self, Abort> {
        if let Some(file) = &mut file
            && let found @ 1.. = file.begin(trials.settings(), trials.players())?
        {
            let (seed, found) = (trials.settings().seed, crate::text::counted(found, "setting"));
            observer.note(&format!("resuming with seed {seed} and {found} already played"));
        }
        Ok(Self { trials, name, file, observer, known: HashMap::new(), planned })
    }

    pub fn results(&mut self, settings: &[Parameters]) -> Result<Vec<TrialResult>, Abort> {
        for setting in settings {
            if let Some(mean) = self.file.as_ref().and_then(|file| file.mean(setting)) {
                self.known.insert(setting.clone(), Ok(mean));
            }
        }
        let new: Vec<_> =
            settings.iter().filter(|&setting| !self.known.contains_key(setting)).cloned().collect();
        if !new.is_empty() {
            self.play(new)?;
            let done = self.known.len() as u64;
            self.observer.progress(Progress::new(done, self.planned.max(done)));
        }
        Ok(settings.iter().filter_map(|setting| self.known.get(setting).cloned()).collect())
    }

    fn play(&mut self, settings: Vec<Parameters>) -> Result<(), Abort> {
        let samples = self.trials.settings().samples();
        let played = self.trials.play(&settings, 0..samples, self.observer)?;
        let mut means = Vec::new();
        for (setting, result) in settings.into_iter().zip(played) {
            let result = result.map(|scores| scores.iter().sum::<f64>() / samples as f64);
            match &result {
                Ok(mean) => means.push((setting.clone(), *mean)),
                Err(failure) if failure.name != self.name => return Err(fatal(failure)),
                Err(_) => {}
            }
            self.known.insert(setting, result);
        }
        Ok(self.file.as_mut().map_or(Ok(()), |file| file.add(means.into_iter()))?)
    }
}

/// A failure that leaves nothing to compare with.
pub(super) fn fatal(failure: &Failure) -> Abort {
    let error = failure.diagnostic.clone().unwrap_or_else(|| Diagnostic::new(&failure.message));
    error.note(format!("replay: {}", failure.replay)).into()
}
