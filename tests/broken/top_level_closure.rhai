let calls = 0;
const COUNT = || { calls += 1; calls };

fn go_wrong() { COUNT.call(); }

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
