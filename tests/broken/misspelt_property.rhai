fn guess(game) { game.candiates.pick() }
fn play(game) { game.thier_last }
