//! Mostly paper.

// For rock, paper and scissors.
const WEIGHTS = [1, 4, 1];

fn play(game) { weighted(WEIGHTS) }
