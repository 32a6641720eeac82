fn guess(game) { this.plan }
fn play(game) { game.their_last }
