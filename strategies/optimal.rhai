//! The fewest guesses on average, from trees that `solve` has proven.
//! Under other rules, or once another guess has been played, it goes by expected size.

// The head of each book gives its total and the command that wrote it.
import "books/two_digits" as two_digits;
import "books/numer0n" as numer0n;
import "books/baseball" as baseball;
import "books/bulls_and_cows" as bulls_and_cows;
import "books/mastermind" as mastermind;
import "books/clubhouse" as clubhouse;

fn guess(game) {
    // A clue changes the candidates in a way that no tree has planned for.
    if game.clues.len > 0 { return game.best_guess("expected_size"); }
    bulls_and_cows::book(game)
        ?? numer0n::book(game)
        ?? mastermind::book(game)
        ?? baseball::book(game)
        ?? two_digits::book(game)
        ?? clubhouse::book(game)
        ?? game.best_guess("expected_size")
}
