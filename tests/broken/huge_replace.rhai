fn go_wrong() {
    let text = "x";
    text.pad(100000, "x");
    text.replace("x", text);
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
