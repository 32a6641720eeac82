//! The adviser with Numer0n's items.

use serde_json::json;

use crate::support::{Desk, Run, column};

fn advise(strategy: &str, history: &str, input: &str) -> Run {
    let command =
        format!("offence --rules numer0n --strategy {strategy} --history '{history}' --seed 1");
    Desk::new().feed(&command, input)
}

/// The guess in the last question.
fn last_advice(run: &Run) -> &str {
    run.out.rsplit("Is your number ").next().unwrap().split(' ').next().unwrap()
}

#[test]
fn each_clue_leaves_the_candidates_that_brute_force_does() {
    for (history, typed, left) in [
        ("012=0,1 highlow=HLH", "012 0,1\nhighlow HLH\n", 40),
        ("slash=6", "slash 6\n", 120),
        ("012=0,1 target=5,2", "012 0,1\ntarget 5 2\n", 24),
        ("target=5,none", "target 5 none\n", 504),
        ("reveal=7,2", "reveal 7 2\n", 72),
        ("012=1,1 345=0,1 shuffle", "012 1,1\n345 0,1\nshuffle\n", 54),
        ("012=1,1 345=0,1 change=2,L", "012 1,1\n345 0,1\nchange 2 L\n", 22),
    ] {
        let question = format!("(remaining count = {left:4})");
        let joined = advise("random", history, "").ends(0).shows(&question);
        let told = advise("random", "", typed).ends(0).shows(&question);
        assert_eq!(last_advice(&joined), last_advice(&told), "{history}");
    }
}

#[test]
fn undo_takes_back_a_clue_or_a_rivals_guess_and_json_lists_the_clues() {
    let input = "slash 6\nrival 123 1,0\nundo\nundo\nhighlow HLH\n0,0\n";
    let run = advise("first --json", "012=0,1", input).ends(0);
    let run =
        run.warns("The rival's 123 (1, 0) is taken back.").warns("The clue slash 6 is taken back.");
    assert_eq!(run.json()["clues"], json!([{"clue": "highlow=HLH", "turn": 1, "remaining": 252}]));
    assert_eq!(column(&run.json()["history"], "remaining"), json!([720, 40]));
}

#[test]
fn a_script_sees_what_the_rival_has_left() {
    let desk = Desk::with(&[(
        "spy.rhai",
        "fn guess(game) { print(`rival ${game.rival_left}`); game.candidates[0] }",
    )]);
    let command = "offence --rules numer0n --strategy spy.rhai --seed 1";
    let run = desk.feed(command, "rival 123 1,0\nrival 123 0,0\nrival reveal 1 1\n").ends(0);
    let run = run.shows("the rival has 126 candidates").shows("no secret of yours fits");
    assert_eq!(run.err, "rival \nrival 126\nrival 42\n");
    desk.run(&format!("{command} --history 'rival=123,1,0 rival=123,0,0'"))
        .ends(2)
        .warns("rival's part");
}

#[test]
fn a_clue_that_nothing_fits_is_a_conflict_and_can_be_corrected() {
    let history = "012=0,3 highlow=HLH";
    let run = advise("first", history, "slash 2\nhighlow LLL\n").ends(0);
    let run = run
        .shows("[-] highlow HLH could have been highlow LLL")
        .shows("there is no slash in this game");
    run.shows("(remaining count =    2)");
    advise("first", history, "120\n")
        .ends(0)
        .shows("the clue was highlow HLH, but 120 gives highlow LLL");
    advise("first", history, "undo\n").ends(0).shows("(remaining count =    2)");
    advise("first", history, "").ends(1).warns("none was corrected");
    // The answer from before the Shuffle may be the wrong one.
    advise("first", "012=0,3 shuffle 345=1,0", "1 0,2\n")
        .ends(0)
        .shows("[1] 012 (0, 3) could have been (0, 0) or (0, 1) or (0, 2) or (1, 0) or (1, 1) or (2, 0)\n")
        .shows("Is your number");
}

#[test]
fn hint_names_the_unused_item_that_tells_most() {
    advise("first", "012=0,1", "hint\n")
        .shows("tell most now is highlow: it leaves 38.67 on average (slash 41.46, target 0");
    advise("first", "highlow=HLH slash=6", "hint\n").shows("tell most now is target");
    assert!(!Desk::new().feed("defence --rules numer0n", "hint\n").out.contains("item"));
}

#[test]
fn the_adviser_says_who_it_is_and_why_it_offers_a_code_that_cannot_win() {
    advise("expected_size", "012=0,1", "")
        .shows("The adviser is expected_size")
        .shows("103 cannot be the secret")
        .shows("leaves 58.86\ncandidates on average, and 134, the best guess that could win now, leaves 58.98");
    assert!(!advise("first", "012=0,1", "").out.contains("cannot be the secret"));
}

#[test]
fn a_book_that_knows_no_clues_still_finds_the_secret_after_them() {
    let desk = Desk::new();
    desk.copy("tests/stored", ".");
    let command = "offence --digits 2 --strategy solved-0.1.rhai";
    for (history, secret) in [("highlow=HH", 97), ("01=0,0 23=0,2 shuffle", 23)] {
        let played = desk.json(&format!("{command} --history '{history}' --answer {secret}"));
        assert_eq!(played["solved"], true);
    }
}

#[test]
fn books_are_left_after_a_clue() {
    let desk = Desk::new();
    desk.run("solve --digits 2 --out solved.rhai").ends(0);
    for (rules, strategy, history) in [
        ("--rules numer0n", "optimal", "highlow=HHH"),
        ("--rules numer0n", "optimal", "012=1,1 345=0,1 shuffle"),
        ("--rules numer0n", "gambler", "012=0,1 slash=2"),
        ("--digits 2", "solved.rhai", "highlow=HH"),
        ("--digits 2", "solved.rhai", "01=0,0 23=0,2 shuffle"),
    ] {
        let [book, searched] = [strategy, "expected_size"].map(|strategy| {
            desk.run(&format!("offence {rules} --strategy {strategy} --history '{history}'"))
                .ends(0)
        });
        assert_eq!(last_advice(&book), last_advice(&searched), "{strategy} after {history}");
    }
}

#[test]
fn a_script_that_keeps_its_own_candidates_starts_again_when_the_secret_changes() {
    let script = "fn init(game) { this.left = game.codes; }
        fn guess(game) {
            if game.turn > 0 { let last = game.history[-1]; this.left = this.left.narrow(last.guess, last.hit, last.blow); }
            this.left[0]
        }";
    let history = "--history '012=1,2 shuffle' --answer 120 --rules numer0n";
    let played =
        Desk::with(&[("own.rhai", script)]).json(&format!("offence --strategy own.rhai {history}"));
    assert_eq!(column(&played["history"], "guess"), json!(["012", "012", "120"]));
}

#[cfg(unix)]
#[test]
fn a_program_is_told_the_candidates_after_a_clue() {
    let desk = Desk::new();
    desk.copy("examples/programs", ".");
    let guesses = |strategy| {
        let flags = "--rules numer0n --history '012=1,1 345=0,1 shuffle highlow=HLL' --answer 521";
        column(&desk.json(&format!("offence --strategy {strategy} {flags}"))["history"], "guess")
    };
    assert_eq!(guesses("'exec:python3 guesser.py'"), guesses("first"));
}
