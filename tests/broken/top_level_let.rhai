let depth = 3;

fn go_wrong() { depth }

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
