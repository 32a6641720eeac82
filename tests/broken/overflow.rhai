fn go_wrong() {
    let big = 9223372036854775807;
    big + 1;
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
