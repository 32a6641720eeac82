//! Guesses any code that is still possible.

// A top-level constant is a parameter, which tuning can vary.
const LOOK_AT = 1;

// Called for each guess. Return a code, its text ("0123") or an array of digits.
// `game.candidates` holds the codes that fit every answer so far.
// The studio's API tab lists the rest, as does `sandbox help game`.
// `this` is a map that lasts through the game.
fn guess(game) {
    // Of a few candidates, take the one that can get the most different answers.
    let best = ();
    for code in game.candidates.sample(LOOK_AT) {
        if best == () || game.candidates.parts(code) > game.candidates.parts(best) {
            best = code;
        }
    }
    best
}

// Checking a script runs every function whose name starts with test_.
fn test_the_guess_fits_the_answers() {
    let game = new_game("numer0n").after("012", 1, 2);
    assert(guess(game) in game.candidates);
}
