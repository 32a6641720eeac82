//! Any move that is still possible.

fn guess(game) { game.candidates.pick() }
fn secret(game) { game.codes.pick() }
fn play(game) { random(3) }
