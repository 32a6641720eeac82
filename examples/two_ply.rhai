//! Looks two guesses ahead: judges a few good guesses by the best follow-up to each answer.

const SHORTLIST = 10;
// With more candidates than this, the lookahead would not fit in a move's fuel.
const MAX_CANDIDATES = 1500;

fn guess(game) {
    if game.candidates.len > MAX_CANDIDATES { return game.best_guess("entropy"); }
    let shortlist = game.best_guesses("entropy", SHORTLIST);
    shortlist[shortlist.map(|code| parts_after_two(game, code)).argmax()]
}

// Into how many parts `code` and its best follow-ups split the candidates.
fn parts_after_two(game, code) {
    let total = 0;
    for part in game.candidates.split(code) {
        // Seeking the follow-up within the part, not among all codes, saves most of the fuel.
        let follow_up = game.after(code, part.hit, part.blow).best_guess("parts", part.codes);
        total += part.codes.parts(follow_up);
    }
    total
}

fn test_a_useless_guess_leaves_the_work_to_the_follow_up() {
    // The candidates are 021, 102 and 210, and none of them tells the other two apart.
    let game = new_game("numer0n").after("012", 1, 2);
    assert_eq(parts_after_two(game, "021"), 3);
    assert_eq(parts_after_two(game, "345"), 2);
}
