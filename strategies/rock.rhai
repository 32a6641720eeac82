//! Always rock. "Good old rock, nothing beats that" (Bart Simpson).
//! Any script that learns should win almost every round against it.

fn play(game) { ROCK }
