//! Gets the most information from each answer (Neuwirth, 1982).

fn guess(game) { game.best_guess("entropy") }
