//! Beats the hand that the opponent has thrown most.

// A top-level constant is a parameter, which tuning can vary.
const MEMORY = 100;

// Called for each round. Return ROCK, PAPER or SCISSORS.
// `game.mine` and `game.theirs` hold the hands so far.
// The studio's API tab lists the rest, as does `sandbox help game`.
// `this` is a map that lasts through the match.
fn play(game) {
    let recent = game.theirs.tail(MEMORY);
    let counts = [
        recent.count(ROCK),
        recent.count(PAPER),
        recent.count(SCISSORS),
    ];
    counter(counts.argmax())
}

// Checking a script runs every function whose name starts with test_.
fn test_it_answers_rock_with_paper() {
    assert_eq(play(new_game("janken", "ccc", "ggg")), PAPER);
}
