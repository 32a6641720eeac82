fn go_wrong() {
    let items = [];
    items.pad(1000000000, 0);
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
