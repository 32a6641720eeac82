//! The fewest guesses known, from books that `solve` wrote: proven up to 4 places, not for 5.
//! Proven: two_digits, numer0n, baseball, clubhouse, mastermind, bulls_and_cows.
//! Not proven: five_digits (5 distinct digits), super_mastermind (5 places of 8 colours).
//! Under other rules, after a clue, or once another guess has been played, it goes by expected size.

// The head of each book gives its total and the command that wrote it.
import "books/two_digits" as two_digits;
import "books/numer0n" as numer0n;
import "books/baseball" as baseball;
import "books/clubhouse" as clubhouse;
import "books/mastermind" as mastermind;
import "books/bulls_and_cows" as bulls_and_cows;
import "books/five_digits" as five_digits;
import "books/super_mastermind" as super_mastermind;

fn guess(game) {
    book(game) ?? game.best_guess("expected_size")
}

// The guess of the book for these rules, or () off the books.
fn book(game) {
    // With two candidates left, either is best.
    if game.candidates.len <= 2 { return; }
    switch game.length {
        2 => two_digits::book(game),
        3 => numer0n::book(game) ?? baseball::book(game),
        4 => bulls_and_cows::book(game) ?? mastermind::book(game) ?? clubhouse::book(game),
        5 => five_digits::book(game) ?? super_mastermind::book(game),
    }
}
