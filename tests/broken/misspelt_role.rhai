fn geuss(game) { game.candidates[0] }
fn play() { ROCK }
