fn play(game) { if random(2) == 0 { ROCK } else { PAPER } }
fn guess(game) { game.candidates[random(game.candidates.len)] }
