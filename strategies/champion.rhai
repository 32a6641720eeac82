//! The strongest janken script here: about a hundred predictors, weighed as the match goes on.
//! It joins context mixing, from Matt Mahoney's PAQ compressors, to the second-guessing of Dan
//! Egnor's Iocaine Powder. It starts every match knowing nothing.

const CONTEXTS = ["theirs", "mine", "both"];
// Calls closer than this are left partly to chance, so that they give nothing away.
const NOISE = 0.1;

// Markov chains of every order up to `longest`.
fn chains(contexts, longest, decay) {
    let chains = [counts("theirs", 0, decay)];
    for order in 1..=longest {
        for context in contexts { chains.push(counts(context, order, decay)); }
    }
    chains
}

// What followed each pair of lags, the first in their hands and the second in ours.
fn lagged(pairs) { pairs.map(|lags| counts([`theirs[-${lags[0]}]`, `mine[-${lags[1]}]`], 1)) }

// The next hand, counted as a step from the last round.
fn steps(decay) {
    ["their_last", "my_last", "sum"].map(|anchor| counts("theirs", 0, decay, anchor))
}

// Whatever predicts the opponent, they may be using to predict us.
fn both_ways(predictors) { predictors + predictors.map(|predictor| predictor.mirrored()) }

// What they tend to throw: outright, after the same run, as a step, or some rounds after a hand.
fn habits() {
    let habits = chains(CONTEXTS, 3, 1) + chains(CONTEXTS, 2, 0.98) + steps(1) + steps(0.9);
    for order in 1..=2 { habits.push(counts("outcomes", order, 1, "their_last")); }
    for decay in [0.9, 0.5] { habits.push(counts("theirs", 0, decay)); }
    for decay in [1, 0.95] { habits.push(counts("theirs", 0, decay).sharpened("likeliest")); }
    habits.push(counts("theirs", 0, 1).sharpened("rarest"));
    let last_ten = lagged([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(|lag| [lag, lag]));
    habits.push(pool(last_ten).named("echoes of the last ten rounds"));
    let cycles = [2, 3, 4, 6].map(|period| periodic(period, 1, "their_last"));
    both_ways(habits) + cycles + [lag_sums(8, 1)]
}

// Programs that tally our hands, and answer the tally.
fn counters() {
    let separate = chains(["theirs", "mine"], 3, 1) + lagged([[1, 2], [2, 1]]);
    let tallies = [
        boldest(chains(CONTEXTS, 1, 0.98)).named("the surest short chain"),
        pool(chains(CONTEXTS, 2, 1)).named("all short chains"),
        pool(chains(["both"], 3, 1)).named("chains of rounds"),
        pool(separate).named("chains of hands"),
    ];
    let counters = [last_hands(20).sharpened("majority").mirrored()];
    for rule in ["likeliest", "best_response"] {
        for tally in tallies { counters.push(tally.sharpened(rule).mirrored()); }
    }
    counters
}

// Programs that search the history, and follow whichever predictor has lately won.
fn second_guessers() {
    let matches = both_ways(CONTEXTS.map(|context| longest_match(context, 20)));
    let selectors = [0.7, 0.85, 0.93, 0.98, 1].map(|decay| experts(matches, decay));
    selectors += [experts(selectors, 0.95), experts(chains(CONTEXTS, 2, 1), 0.95)];
    matches + both_ways(selectors)
}

fn init(game) {
    let predictors = habits() + counters() + second_guessers();
    // A blend is quick to find one predictor that works. A mixer finds several that work together.
    // Its cost grows with the square of their number, so the rarely useful ones go to blends alone.
    let extras = both_ways(steps(0.5) + CONTEXTS.map(|context| counts(context, 3, 0.98)));
    extras.push(counts(["score"], 1));
    let forecasts = [1, 0.98, 0.9].map(|decay| blend(predictors + extras, decay));
    forecasts.push(mixer(predictors, 0.04));
    forecasts.push(mixer(forecasts, 0.2));
    // Those need time to learn their weights. Until then, the plainest habits are used as they are.
    forecasts += [1, 2, 3].map(|order| counts("theirs", order, 0.98));
    forecasts += [1, 0.9].map(|decay| counts("theirs", 0, decay, "their_last"));
    forecasts += [counts("outcomes", 1, 1, "their_last"), counts(["score"], 1)];
    // Against someone who runs this very script, play at random.
    this.predictor = average(forecasts, 0.997).wary();
}

fn play(game) { best_response(this.predictor.forecast(game), NOISE) }
