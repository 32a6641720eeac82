//! Splits the candidates into the most groups (Kooi, 2005).

fn guess(game) { game.best_guess("parts") }
