//! Throws what the opponent threw last.

fn play(game) { game.their_last ?? random(3) }
