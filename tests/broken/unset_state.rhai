fn guess(game) { this.count += 1; game.candidates[0] }
fn play(game) { game.theirs[-1] }
