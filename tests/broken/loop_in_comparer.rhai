fn go_wrong() {
    let items = [2, 1];
    items.sort(|a, b| { loop {} });
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
