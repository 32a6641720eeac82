//! Keeps a hand that won, and otherwise moves on to the hand that beats it.
//! Herbert Robbins's rule (1952). Wang, Xu and Zhou (2014) found that people lean the same way.

fn play(game) {
    if game.round == 0 { return random(3); }
    let won = judge(game.my_last, game.their_last) == 1;
    if won { game.my_last } else { counter(game.my_last) }
}
