fn go_wrong() {
    [2, 1].order_by(|a, b| { loop {} });
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
