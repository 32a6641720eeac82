//! `markov` written out by hand: counts what follows each pair of the opponent's hands.

// Below 1, old counts fade, so that it follows an opponent who changes.
const DECAY = 0.9;

fn init(game) {
    this.counts = [];
    this.counts.pad(9, [0.0, 0.0, 0.0]);
}

fn play(game) {
    if game.round < 2 { return random(3); }
    let theirs = game.theirs;
    if game.round > 2 {
        let pair = 3 * theirs[-3] + theirs[-2];
        this.counts[pair] = this.counts[pair].map(|count| count * DECAY);
        this.counts[pair][theirs[-1]] += 1.0;
    }
    best_against(this.counts[3 * theirs[-2] + theirs[-1]])
}

// Beating the likeliest hand is not always best: that answer may also lose too often.
fn best_against(seen) {
    if seen.sum() == 0.0 { return random(3); }
    [ROCK, PAPER, SCISSORS].map(|hand| seen[(hand + 2) % 3] - seen[counter(hand)]).argmax()
}

fn test_it_learns_what_follows_two_rocks() {
    let game = new_game("janken");
    this.init(game);
    for hand in [ROCK, ROCK, PAPER, ROCK, ROCK, PAPER, ROCK, ROCK] {
        game = game.after(this.play(game), hand);
    }
    assert_eq(this.play(game), SCISSORS);
}
