fn guess(game) { "1123" }
fn play(game) { "lizard" }
