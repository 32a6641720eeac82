import "lib/weights" as weights;
fn play(game) { weighted(weights::WEIGHTS) }
fn guess(game) { game.candidates.pick() }
