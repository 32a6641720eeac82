const SEEN = #{games: [0]};

fn go_wrong() {
    SEEN.games[0] += 1;
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
