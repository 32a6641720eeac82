//! Beats the hand that the opponent has thrown most.

// Top-level constants are parameters: add `:MEMORY=10` to this strategy's name to change it.
const MEMORY = 100;

// Called for each round. Return ROCK, PAPER or SCISSORS.
// `game.mine` and `game.theirs` hold the hands so far.
// `sandbox help game` lists the rest, and `this` is a map that lasts through the match.
fn play(game) {
    let recent = game.theirs.tail(MEMORY);
    let counts = [recent.count(ROCK), recent.count(PAPER), recent.count(SCISSORS)];
    counter(counts.argmax())
}

// `sandbox check` runs every function whose name starts with test_.
fn test_it_answers_rock_with_paper() {
    assert_eq(play(new_game("janken", "ccc", "ggg")), PAPER);
}
