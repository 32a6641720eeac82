fn go_wrong() {
    let text = "x";
    loop { text += text; }
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
