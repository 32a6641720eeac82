//! What every game of a run shares, which random stream each seat gets, and the command that
//! plays one game again.

use std::rc::Rc;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::TaskRunner;
use crate::hit_and_blow::{Code, RuleSheet, Rules, View, as_sheet};
use crate::script::{Abort, Console, Diagnostic, Limits, SeatConfig, Stream};
use crate::strategy::{Fault, Strategy, distinguish};
use crate::text::shell_word;
use crate::worker::Pool;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub strategies: Vec<Strategy>,
    pub limits: Limits,
    pub seed: u32,
    #[serde(with = "as_sheet")]
    pub rules: Rules,
    pub max_turns: u32,
    pub rounds: u64,
    /// Whether outcomes list every move.
    pub verbose: bool,
    /// Whether `ask` is answered for the absent person.
    pub stand_in: bool,
}

/// The seats of one game or match.
#[derive(Clone)]
pub(crate) struct Seats {
    pub seed: u32,
    pub index: u64,
    pub console: Rc<dyn Console>,
}

impl Seats {
    pub fn seat_config(&self, seat: usize, name: &str) -> SeatConfig {
        self.keyed(seat, &[name])
    }

    /// The second seat's stream does not depend on the first seat's name, so entrants that are
    /// being compared meet the same fixed opponent.
    pub fn janken(&self, [first, second]: [&str; 2]) -> [SeatConfig; 2] {
        [self.keyed(0, &[first, second]), self.seat_config(1, second)]
    }

    /// A secret for a player that does not choose its own.
    pub fn random_secret(&self, seat: usize, rules: Rules) -> Option<Code> {
        rules.nth(self.keyed(seat, &[]).stream.rng().random_range(0..rules.count() as u64) as usize)
    }

    fn keyed(&self, seat: usize, names: &[&str]) -> SeatConfig {
        SeatConfig {
            seat,
            stream: Stream::new(self.seed, names, seat, self.index),
            console: self.console.clone(),
        }
    }
}

/// The failure of a guesser that has used up its turns.
pub(crate) fn never_found(name: &str, seat: usize, view: &View) -> Fault {
    let history = view.position.history();
    let last: Vec<_> =
        history[history.len().saturating_sub(3)..].iter().map(ToString::to_string).collect();
    let diagnostic =
        Diagnostic::new(format!("{name} did not find the secret in {} turns", history.len()))
            .note(format!("its last turns were {}", last.join(" ")))
            .help("guess a candidate in the end, or raise the limit with --max-turns");
    Fault::new(seat, diagnostic)
}

impl Setup {
    pub const MAX_TURNS: u32 = 100;
    pub const ROUNDS: u64 = 1000;
    /// The most that the flags accept.
    pub const TURN_LIMIT: u32 = 10_000;
    pub const ROUND_LIMIT: u64 = 1_000_000_000;

    pub fn new(strategies: Vec<Strategy>, limits: Limits, seed: u32) -> Self {
        let (rules, max_turns, rounds) = (Rules::BULLS_AND_COWS, Self::MAX_TURNS, Self::ROUNDS);
        Self { strategies, limits, seed, rules, max_turns, rounds, verbose: false, stand_in: false }
    }

    pub(super) fn pool(&self, jobs: usize) -> Result<Pool<TaskRunner>, Abort> {
        Pool::new(self, &self.limits, jobs)
    }

    /// Against `secret`, or else against the second of the `players`.
    pub(super) fn replay_guess_game(
        &self,
        players: &[usize],
        secret: Option<Code>,
        index: u64,
    ) -> String {
        let mut words = vec!["offence".to_owned()];
        let flags = ["--strategy", "--defender"].iter().zip(players);
        words.extend(flags.map(|(flag, &player)| format!("{flag} {}", self.word(player))));
        words.extend(secret.map(|secret| format!("--answer {secret}")));
        words.extend(RuleSheet::from(self.rules).flags());
        words.extend(
            (self.max_turns != Self::MAX_TURNS).then(|| format!("--max-turns {}", self.max_turns)),
        );
        self.replay(words, players, index)
    }

    pub(super) fn replay_match(&self, players: [usize; 2], index: u64) -> String {
        let [first, second] = players.map(|player| self.word(player));
        self.replay(
            vec![format!("janken {first} {second} --rounds {}", self.rounds)],
            &players,
            index,
        )
    }

    /// For a failure before play.
    pub(super) fn replay_load(&self, command: &str, players: &[usize]) -> String {
        let words = [format!("sandbox {command}")]
            .into_iter()
            .chain(players.iter().map(|&player| self.word(player)));
        words.chain(self.limits.flags()).collect::<Vec<_>>().join(" ")
    }

    fn word(&self, player: usize) -> String {
        shell_word(&self.strategies[player].written)
    }

    fn replay(&self, mut words: Vec<String>, players: &[usize], index: u64) -> String {
        words.push(format!("--seed {}", self.seed));
        words.extend((index > 0).then(|| format!("--index {index}")));
        // Names key the streams, and in a larger field a strategy may have had a longer one.
        let named: Vec<_> = players.iter().map(|&player| &self.strategies[player]).collect();
        let mut alone: Vec<_> = named.iter().copied().cloned().collect();
        distinguish(&mut alone);
        if alone.iter().zip(&named).any(|(alone, named)| alone.name != named.name) {
            words.extend(
                named.iter().map(|strategy| format!("--name={}", shell_word(&strategy.name))),
            );
        }
        words.extend(self.limits.flags());
        format!("sandbox {}", words.join(" "))
    }
}
