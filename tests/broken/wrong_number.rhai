fn guess(game) { 123 }
fn play(game) { (ROCK - 1) % 3 }
