//! A criterion of one's own: the lowest cost wins. This one is `expected_size` again.

fn guess(game) {
    game.best_guess(|sizes| {
        let cost = 0;
        for size in sizes { cost += size * size; }
        cost
    })
}
