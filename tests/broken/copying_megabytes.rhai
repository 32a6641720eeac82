fn go_wrong() {
    let big = blob(2000000);
    loop { let copy = big; }
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
