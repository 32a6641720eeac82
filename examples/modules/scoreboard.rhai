//! Keeps score of plans, so that a player can follow whichever has lately won most.

const DECAY = 0.9;

fn create(size) {
    let scores = [];
    scores.pad(size, 0.0);
    scores
}

// A module's function cannot be called as a method, so it returns the new scores.
fn updated(scores, hands, their_hand) {
    scores.map(|score, plan| score * DECAY + judge(hands[plan], their_hand))
}
