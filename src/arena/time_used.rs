//! The time that each player of a contest has used, and who uses too much.

use std::time::Duration;

/// A player is slow once it has used this long, and this many times what a typical other has.
const SLOW_AFTER: Duration = Duration::from_secs(2);
const SLOW_FACTOR: u32 = 5;

pub(super) struct TimeUsed {
    by_player: Vec<Duration>,
    slowest: Option<usize>,
}

impl TimeUsed {
    pub fn new(players: usize) -> Self {
        Self { by_player: vec![Duration::ZERO; players], slowest: None }
    }

    /// Returns the player's total.
    pub fn add(&mut self, player: usize, time: Duration) -> Duration {
        self.by_player[player] += time;
        let total = self.by_player[player];
        let is_longest = self.slowest.is_none_or(|slowest| total >= self.by_player[slowest]);
        if is_longest && total >= SLOW_AFTER {
            let is_slow =
                self.median_of_others(player).is_some_and(|usual| total > usual * SLOW_FACTOR);
            self.slowest = is_slow.then_some(player);
        }
        total
    }

    /// For a player whose play has ended.
    pub fn forget(&mut self, player: usize) {
        self.by_player[player] = Duration::ZERO;
        self.slowest = self.slowest.filter(|&slowest| slowest != player);
    }

    pub fn slowest(&self) -> Option<(usize, Duration)> {
        self.slowest.map(|player| (player, self.by_player[player]))
    }

    fn median_of_others(&self, player: usize) -> Option<Duration> {
        let mut others = self.by_player.clone();
        others.swap_remove(player);
        others.sort_unstable();
        others.get(others.len().saturating_sub(1) / 2).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_is_slow_only_beside_faster_ones() {
        let (mut used, second) = (TimeUsed::new(3), Duration::from_secs(1));
        for player in [0, 1, 2, 0, 1, 2, 0, 1, 2] {
            used.add(player, second);
        }
        assert_eq!(used.slowest(), None);
        used.add(1, 20 * second);
        assert_eq!(used.slowest(), Some((1, 23 * second)));
        used.forget(1);
        assert_eq!(used.slowest(), None);
    }
}
