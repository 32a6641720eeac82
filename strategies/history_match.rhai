//! Finds the longest earlier run of rounds like the latest, and beats what came next.
//! It is a Markov chain that picks its own order. Dan Egnor credits the idea to Rudi Cilibrasi.

// Whose hands must agree: "theirs", "mine" or "both".
const CONTEXT = "both";
const MAX_LENGTH = 20;

fn init(game) { this.precedent = longest_match(CONTEXT, MAX_LENGTH); }

fn play(game) { best_response(this.precedent.forecast(game)) }
