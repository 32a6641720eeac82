//! The smallest candidate.

fn guess(game) { game.candidates[0] }
