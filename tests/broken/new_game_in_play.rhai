fn go_wrong() {
    new_game("mastermind");
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
