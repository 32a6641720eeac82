fn guess(game) { if game.candidates[0] == 123 { "4567" } else { "0123" } }
fn play(game) { if game.theirs == 0 { PAPER } else { ROCK } }
