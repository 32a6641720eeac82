//! Hit & Blow: rules, codes, sets of codes, and the search for good guesses.
