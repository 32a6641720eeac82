//! For duels: plays to finish before the rival does, and so takes risks when behind.

import "books/numer0n" as numer0n;
import "books/bulls_and_cows" as bulls_and_cows;

// Roughly how many candidates a good player can cover with 1, 2, 3, ... guesses.
const REACH = [1, 6, 30, 150, 900];
// While the rival has more candidates than this, it plays for the fewest guesses on average.
const CALM = 8;

fn guess(game) {
    let rival = game.rival_left;
    if rival == () || rival > CALM {
        return numer0n::book(game) ?? bulls_and_cows::book(game) ?? game.best_guess("expected_size");
    }
    // Only a candidate can win at once, but another code may set up the next guess better.
    let bold = game.best_guess(|sizes| -wins(sizes, true, rival), game.candidates);
    let careful = game.best_guess(|sizes| -wins(sizes, false, rival));
    let bold_wins = wins(game.candidates.sizes(bold), true, rival);
    let careful_wins = wins(game.candidates.sizes(careful), false, rival);
    if bold_wins >= careful_wins { bold } else { careful }
}

// In proportion to the chance of finishing first, after a guess that splits the candidates so.
fn wins(sizes, is_candidate, rival) {
    let now = if is_candidate { 1 } else { 0 };
    let total = now * rival;
    let reached = 0;
    for reach in REACH {
        // With one more guess: the secrets that come within reach, times the rival's that do not.
        if reach >= rival { break; }
        let covered = -now;
        for size in sizes { covered += min(size, reach); }
        total += (covered - reached) * (rival - reach);
        reached = covered;
    }
    total
}
