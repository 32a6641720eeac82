fn guess(game) { "0123" }
fn play(game) { for step in 0..50000 { let same = step; } ROCK }
