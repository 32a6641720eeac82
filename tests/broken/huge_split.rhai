fn go_wrong() {
    let text = "x";
    text.pad(2000000, "x");
    text.split("");
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
