fn go_wrong() {
    let nest = [];
    for level in 0..20000 { nest = [take(nest)]; }
    print(nest);
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
