//! Throws what beats the opponent's last hand.
//! This is Cournot's best response (1838): assume that they will do the same again.

fn play(game) { counter(game.their_last) ?? random(3) }
