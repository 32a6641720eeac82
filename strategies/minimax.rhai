//! Keeps the largest group of candidates as small as possible (Knuth, 1977).

fn guess(game) { game.best_guess("worst_case") }
