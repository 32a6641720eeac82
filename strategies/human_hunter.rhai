//! For matches against people: starts from their known habits, and learns this person's.
//! The numbers were fitted by examples/fit_human_hunter.py to 192 people's matches, from Erik
//! Brockbank and Edward Vul, "Repeated rock, paper, scissors play reveals limits in adaptive
//! sequential behavior" (2024, CC0).

// How fast the weights move away from the fitted ones, to let go of a habit that this person lacks.
const RATE = 0.02;
// Calls closer than this are left partly to chance, so that no two matches open alike.
const NOISE = 0.02;

// Groups differ. In Mitsuo Yoshizawa's count of 11,567 throws in Japan, people favoured rock and
// seldom repeated a hand.
const YOSHIZAWA_HANDS = [35.0, 33.3, 31.7];
const YOSHIZAWA_REPEATS = 0.228;

// Fitted numbers begin.
// The percentages of rock, paper and scissors.
const HANDS = [30, 35, 35];
// The percentages who stay, step up and step down: after a tie, a win and a loss.
const AFTER_ONE = [[31, 34, 35], [39, 32, 29], [25, 35, 40]];
// The same, by how the round before that went and the step that they then took.
const AFTER_TWO = [
    [[48, 28, 23], [46, 26, 28], [39, 26, 35]], // tied, then stayed
    [[21, 45, 34], [42, 34, 23], [16, 53, 31]], // tied, then up
    [[21, 34, 45], [27, 35, 38], [18, 33, 49]], // tied, then down
    [[38, 32, 30], [78, 12, 10], [26, 36, 38]], // won, then stayed
    [[25, 34, 41], [11, 58, 31], [21, 35, 44]], // won, then up
    [[25, 41, 34], [13, 29, 58], [18, 37, 44]], // won, then down
    [[47, 23, 30], [40, 36, 24], [47, 18, 35]], // lost, then stayed
    [[33, 48, 19], [36, 41, 23], [23, 48, 29]], // lost, then up
    [[28, 26, 45], [54, 22, 24], [21, 29, 50]], // lost, then down
];
const TABLE_WEIGHTS = [0.62, 0.23, 0.52];
// This person's own counts: a weight, then the cues, decay and anchor of `counts`.
// A weight below 0 means that people avoid what they have just done there.
const OWN_HABITS = [
    [0.45, [], 0.95, "rock"],
    [-0.68, [], 0.75, "rock"],
    [0.19, ["theirs[-1]"], 0.95, "rock"],
    [0.07, ["theirs[-1]", "theirs[-2]"], 1, "rock"],
    [0.2, ["theirs[-1]", "theirs[-2]", "theirs[-3]", "theirs[-4]"], 1, "rock"],
    [1.06, ["theirs[-1]", "mine[-1]", "theirs[-2]", "mine[-2]"], 0.75, "rock"],
    [0.3, ["mine[-1]", "mine[-2]"], 1, "rock"],
    [-0.17, [], 1, "my_last"],
    [0.35, ["outcomes[-1]"], 0.95, "their_last"],
    [0.09, ["their_steps[-1]"], 0.95, "their_last"],
    [-1.05, ["outcomes[-1]", "outcomes[-2]"], 0.75, "their_last"],
    [0.3, ["outcomes[-1]", "outcomes[-2]", "their_steps[-1]"], 1, "their_last"],
    [1.43, ["outcomes[-1]", "outcomes[-2]", "their_steps[-1]"], 0.75, "their_last"],
    [0.15, ["their_steps[-1]", "their_steps[-2]", "their_steps[-3]", "their_steps[-4]"], 1, "their_last"],
];
// Fitted numbers end.

// 0 if `to` is the same hand as `from`, 1 if it is a step up (it beats it), and 2 if a step down.
fn step(from, to) { (3 + to - from) % 3 }

// Turns the shares of staying, stepping up and stepping down into rock, paper and scissors.
fn as_hands(shares, last) { [ROCK, PAPER, SCISSORS].map(|hand| shares[step(last, hand)]) }

// What people in general throw here: by each of the three tables, and by Yoshizawa's count.
fn habits(game) {
    let habits = [HANDS, (), (), YOSHIZAWA_HANDS];
    if game.round >= 1 {
        let last = game.their_last;
        let outcome = step(game.my_last, last);
        habits[1] = as_hands(AFTER_ONE[outcome], last);
        habits[3][last] *= 2 * YOSHIZAWA_REPEATS / (1 - YOSHIZAWA_REPEATS);
        if game.round >= 2 {
            let before = game.theirs[-2];
            let row = AFTER_TWO[3 * step(game.mine[-2], before) + step(before, last)];
            habits[2] = as_hands(row[outcome], last);
        }
    }
    habits
}

fn init(game) {
    let inputs = [
        given(0).named("people's favourite hands"),
        given(1).named("people's steps after one round"),
        given(2).named("people's steps after two rounds"),
    ];
    inputs += OWN_HABITS.map(|row| counts(row[1], row[2], row[3]));
    let fitted = regression(inputs, TABLE_WEIGHTS + OWN_HABITS.map(|row| row[0]), RATE);
    // A second model, for a person who is unlike those that the numbers were fitted to.
    let steps = [counts(["outcomes[-1]"], 0.98, "their_last"), counts([], 0.9, "their_last")];
    let plain = regression([given(3).named("Yoshizawa's count")] + steps, [1, 1, 0.2], RATE);
    // The first starts with three quarters of the weight, which then goes to whichever is right.
    // Against someone who runs this very script, play at random.
    this.person = average([fitted, fitted, fitted, plain], 0.995).wary();
}

fn play(game) { best_response(this.person.forecast(game, habits(game)), NOISE) }
