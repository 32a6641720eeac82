fn go_wrong() {
    loop { try { [1].map(|item| { loop {} }); } catch {} }
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
