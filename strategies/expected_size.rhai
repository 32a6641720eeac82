//! Leaves the fewest candidates on average (Irving, 1978).

fn guess(game) { game.best_guess("expected_size") }
