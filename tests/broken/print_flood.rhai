fn go_wrong() {
    let line = "x";
    line.pad(2000, "x");
    print(line);
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
