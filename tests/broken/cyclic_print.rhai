fn go_wrong() {
    let knot = #{};
    knot.me = || knot;
    throw knot;
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
