fn go_wrong() {
    let name = "sleep";
    import name as other;
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
