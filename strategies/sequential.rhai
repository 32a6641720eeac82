//! Rock, scissors, paper, and round again.

const HANDS = [ROCK, SCISSORS, PAPER];

fn play(game) { HANDS[game.round % HANDS.len] }
