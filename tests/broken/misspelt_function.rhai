fn guess(game) { game.best_geuss("entropy") }
fn play(game) { countr(ROCK) }
