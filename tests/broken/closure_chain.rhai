fn go_wrong() {
    let chain = || 0;
    for link in 0..2000 { let inner = chain; chain = || inner.call(); }
    chain.call();
}

fn guess(game) { go_wrong(); game.candidates[0] }
fn play(game) { go_wrong(); ROCK }
