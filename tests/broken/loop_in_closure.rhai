fn go_wrong() {
    [1].map(|item| { loop {} });
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
