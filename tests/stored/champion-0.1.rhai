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

// The next hand, counted as a step from the last round.
fn steps(decay) {
    ["their_last", "my_last", "sum"].map(|anchor| counts("theirs", 0, decay, anchor))
}

// Whatever predicts the opponent, they may be using to predict us.
fn both_ways(predictors) { predictors + predictors.map(|predictor| predictor.mirrored()) }

// What they tend to throw: outright, after the same run, or as a step from the last round.
fn habits() {
    let habits = chains(CONTEXTS, 3, 1) + chains(CONTEXTS, 2, 0.98);
    habits += steps(1) + steps(0.9);
    for order in 1..=2 { habits.push(counts("outcomes", order, 1, "their_last")); }
    for decay in [0.9, 0.5] { habits.push(counts("theirs", 0, decay)); }
    for decay in [1, 0.95] { habits.push(counts("theirs", 0, decay).sharpened("likeliest")); }
    habits.push(counts("theirs", 0, 1).sharpened("rarest"));
    both_ways(habits) + [2, 3, 4, 6].map(|period| periodic(period, 1, "their_last"))
}

// Programs that tally our hands, and answer the tally.
fn counters() {
    let tallies = [boldest(chains(CONTEXTS, 1, 0.98)), pool(chains(CONTEXTS, 2, 1))];
    for contexts in [["theirs"], ["mine"], ["both"], ["theirs", "mine"]] {
        tallies.push(pool(chains(contexts, 3, 1)));
    }
    let counters = [];
    for rule in ["likeliest", "best_response"] {
        for tally in tallies { counters.push(tally.sharpened(rule).mirrored()); }
    }
    counters
}

// Programs that search the history, and follow whichever reading of it has lately won.
fn second_guessers() {
    let matches = both_ways(CONTEXTS.map(|context| longest_match(context, 20)));
    let selectors = [0.7, 0.85, 0.93, 0.98, 1].map(|decay| experts(matches, decay));
    selectors += [experts(selectors, 0.95), experts(chains(CONTEXTS, 2, 1), 0.95)];
    matches + both_ways(selectors)
}

fn init(game) {
    let predictors = habits() + counters() + second_guessers();
    // A blend is quick to find one predictor that works. A mixer finds several that work together.
    // Its cost grows with the square of their number, so the long shots go to the blends alone.
    let long_shots = both_ways(steps(0.5) + CONTEXTS.map(|context| counts(context, 3, 0.98)));
    let judges = [1, 0.98, 0.9].map(|decay| blend(predictors + long_shots, decay));
    judges.push(mixer(predictors, 0.04));
    judges.push(mixer(judges, 0.2));
    // Those need time to learn whom to trust. Until then, take the plainest habits at their word.
    judges += [1, 2, 3].map(|order| counts("theirs", order, 0.98));
    judges += [1, 0.9].map(|decay| counts("theirs", 0, decay, "their_last"));
    judges.push(counts("outcomes", 1, 1, "their_last"));
    this.verdict = average(judges, 0.997);
}

fn play(game) { best_response(this.verdict.forecast(game), NOISE) }
