//! Follows whichever of six simple plans has lately won most. A module keeps the score.

import "modules/scoreboard" as scoreboard;

fn init(game) { this.scores = scoreboard::create(6); }

fn play(game) {
    if game.round == 0 { return random(3); }
    if game.round > 1 {
        this.scores = scoreboard::updated(this.scores, this.hands, game.their_last);
    }
    this.hands = steps_from(game.their_last) + steps_from(game.my_last);
    this.hands[this.scores.argmax()]
}

fn steps_from(hand) { [hand, counter(hand), counter(counter(hand))] }

fn test_it_learns_to_beat_a_repeated_hand() {
    let game = new_game("janken");
    this.init(game);
    for round in 0..3 { game = game.after(this.play(game), ROCK); }
    assert_eq(this.play(game), PAPER);
}
