fn go_wrong() {
    let text = "x";
    text.pad(10, "");
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
