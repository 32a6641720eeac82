fn play(game) { random(3) }
fn guess(game) { game.candidates[0] }
