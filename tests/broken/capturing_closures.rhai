fn go_wrong() {
    let closures = [];
    loop { let big = blob(1000000); closures.push(|| big); }
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
