//! Guesses the candidate whose digits are commonest among the candidates.

// Larger games have too many candidates to judge them all within a move's fuel.
const LOOK_AT = 10000;

fn guess(game) {
    let counts = game.candidates.digit_counts();
    let codes = game.candidates.sample(LOOK_AT).to_array();
    codes[codes.map(|code| popularity(code, counts)).argmax()]
}

fn popularity(code, counts) {
    let total = 0;
    // A repeated digit counts only once, or Mastermind would open with 1111.
    for (count, digit) in counts {
        if digit in code { total += count; }
    }
    total
}

fn test_it_prefers_common_digits() {
    // 0 and 3 are each in 30 candidates, and the first candidate, 245, has neither.
    let game = new_game("numer0n").after("012", 0, 1).after("134", 0, 1);
    assert_eq(guess(game), "305");
}
