//! Races the rival to the secret, with items if the duel has them.

// A top-level constant is a parameter, which tuning can vary.
const DANGER = 1;

// Called once. A rival who could predict your secret would find it at once.
fn secret(game) { game.codes.pick() }

// Called for each guess. `game.candidates` holds the codes that fit every
// answer and clue so far, and `game.rival_left` counts the rival's.
// The studio's API tab lists the rest, as does `sandbox help game`.
fn guess(game) { game.candidates.pick() }

// With --items: called before your guess. Return "highlow", "slash", "double",
// ["target", digit], or nothing. `game.items` lists those that you have not used.
fn on_attack(game) {
    if "highlow" in game.items { return "highlow"; }
}

// With --items: called before the rival's guess. Return ["shuffle", new_secret],
// ["change", new_secret], or nothing.
fn on_defend(game) {
    if game.rival_left <= DANGER && "shuffle" in game.items {
        return ["shuffle", game.shuffles.pick()];
    }
}

// Checking a script runs every function whose name starts with test_.
fn test_it_shuffles_only_when_the_rival_is_close() {
    let game = new_game("numer0n").as_duel("507");
    assert_eq(on_defend(game), ());
    let cornered = game.with_rival(game.rival.after("507", 3, 0));
    assert_eq(on_defend(cornered)[0], "shuffle");
}
