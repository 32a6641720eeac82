//! `expected_size` again, as a cost for each part. This runs about as fast as the named criterion.

fn guess(game) { game.best_guess(sum_of(|size| size * size)) }
