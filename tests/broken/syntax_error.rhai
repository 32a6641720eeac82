fn go_wrong() {
    let name = "名前" + ;
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
