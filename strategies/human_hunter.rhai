//! For short matches against people: starts from their known habits, and learns this person's.
//! In Mitsuo Yoshizawa's count of 11,567 throws, people favoured rock and seldom repeated a hand.
//! Wang, Xu and Zhou (2014) found that the next hand depends on how the last round went.

// Rock, paper and scissors, in percent.
const POPULARITY = [35.0, 33.3, 31.7];
// How often a person throws the same hand twice running. By chance it would be a third.
const REPEATS = 0.228;

fn init(game) {
    // Whether this person stays, steps up or steps down: lately, overall, and after each outcome.
    let steps = [
        counts("theirs", 0, 0.9, "their_last"),
        counts("theirs", 0, 1, "their_last"),
        counts("outcomes", 1, 1, "their_last"),
    ];
    let runs = [1, 2, 3].map(|order| counts("theirs", order, 0.98));
    // People seldom second-guess, so use each forecast unrotated: that needs the fewest rounds.
    this.person = average([given(0)] + steps + runs, 0.95);
}

// What people in general throw after this hand.
fn population_forecast(last) {
    let weights = POPULARITY;
    if last != () { weights[last] *= 2 * REPEATS / (1 - REPEATS); }
    weights
}

fn play(game) {
    // A little noise keeps the opening from being the same in every match.
    best_response(this.person.forecast(game, [population_forecast(game.their_last)]), 0.05)
}
