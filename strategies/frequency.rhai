//! Answers the mix of hands that the opponent has thrown so far.
//! This is George Brown's fictitious play (1951). It punishes a favourite, but is blind to order.

fn play(game) {
    let theirs = game.theirs;
    best_response([theirs.count(ROCK), theirs.count(PAPER), theirs.count(SCISSORS)])
}
