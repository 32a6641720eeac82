//! Never settles on a secret: each answer keeps as many candidates alive as it can.

// The largest part comes first, and of equal parts the win comes last.
fn answer(game, guess) { game.candidates.split(guess)[0] }
