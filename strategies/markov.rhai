//! Learns what the opponent throws after each run of their last few hands.
//! A Markov chain, as in Claude Shannon's mind-reading machine (1953).

// How many hands make a run. A longer run sees more, but takes longer to learn.
const ORDER = 2;
// What is left of a count after one round. Below 1, it follows an opponent who changes.
const DECAY = 0.98;

fn init(game) { this.habits = counts("theirs", ORDER, DECAY); }

fn play(game) { best_response(this.habits.forecast(game)) }
