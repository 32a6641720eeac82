fn go_wrong() {
    throw "\x1b[2J\x07\u202e";
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
