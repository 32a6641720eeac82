fn count(hand) { 0 }

fn guess(game) { game.candidates[0] }
fn play(game) { game.theirs.count(PAPER) }
