fn go_wrong() {
    let map = #{};
    for key in 0..1000000000 { map[`${key}`] = [key, key, key, key, key, key, key, key]; }
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
