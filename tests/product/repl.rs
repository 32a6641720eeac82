//! The REPL, fed through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::Desk;

#[test]
fn a_line_that_continues_the_last_one_is_joined_to_it() {
    for (input, output) in [
        ("if true {\nprint(1); 10\n}\nelse {\nprint(2); 20\n}\n", "10\n"),
        ("if false { 1 }\n\n// otherwise\nelse if true { 2 }\nelse { 3 }", "2\n"),
        ("try { throw 1 }\ncatch { print(\"caught\") }\n5\n", "5\n"),
        ("let z = 10\n- 3;\nz\n", "7\n"),
        ("let z = 10\r\n-3;\r\nz\r\n", "7\n"),
        ("let z = 2\n  * 3\n  +1\nz\n", "7\n"),
        ("[3, 1]\n  .map(|x| x * 2)\n  .len()\n", "2\n"),
        ("true\n&& false\n", "false\n"),
        ("10\n-3\n[1]\n(2)\n", "10\n-3\n[1]\n2\n"),
    ] {
        assert_eq!(Desk::new().feed("", input).ends(0).out, output, "{input}");
    }
}

#[test]
fn the_rest_of_a_block_does_not_run_when_its_start_has_a_mistake() {
    let run = Desk::new().feed("", "if 1 +* 2 {\n    print(\"in\" + \"side\");\n}\n7\n").ends(1);
    assert_eq!(run.out, "7\n");
    assert!(!run.warns("an entry failed").err.contains("inside"));
}

#[test]
fn a_failed_entry_makes_the_exit_status_1_and_later_entries_still_run() {
    for entry in ["1 / 0", "janken nobody rock", "janken --no-such-flag", "load", "let x = ;"] {
        for ending in ["", "quit\n"] {
            Desk::new().feed("", &format!("{entry}\n6 * 7\n{ending}")).ends(1).shows("42");
        }
    }
    Desk::new().feed("", "janken --help\n6 * 7\n").ends(0);
}

#[test]
fn no_line_is_lost_when_an_entry_ends_the_process() {
    let desk = Desk::new();
    desk.copy("tests/broken", ".");
    let input = "load huge_json.rhai\nplay(new_game(\"janken\"))\n6 * 7\n";
    desk.feed("--memory 16", input).ends(1).warns("starts afresh").shows("42");
}

#[test]
fn a_program_that_waits_for_each_result_gets_it() {
    let desk = Desk::new();
    let mut repl = desk.command("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = repl.stdin.take().unwrap();
    let mut results = BufReader::new(repl.stdout.take().unwrap()).lines();
    for number in 1..3 {
        writeln!(input, "{number} * 7").unwrap();
        assert_eq!(results.next().unwrap().unwrap(), (number * 7).to_string());
    }
    drop(input);
    assert!(repl.wait().unwrap().success());
}

#[test]
fn full_width_commands_work_and_full_width_file_names_stay() {
    let desk = Desk::with(&[("ａ１.rhai", "fn play(game) { PAPER }")]);
    let output = |input: &str| desk.feed("--seed 1", input).ends(0).out;
    for (wide, narrow) in [
        ("ｈｅｌｐ", "help"),
        ("ｈｅｌｐ　ｂｅｓｔ＿ｇｕｅｓｓ", "help best_guess"),
        (
            "ｊａｎｋｅｎ　ｒｏｃｋ　ｒａｎｄｏｍ　－－ｒｏｕｎｄｓ　３",
            "janken rock random --rounds 3",
        ),
        ("janken ａ１.rhai ｒｏｃｋ ーーｒｏｕｎｄｓ ３", "janken ./ａ１.rhai rock --rounds 3"),
        ("ｍｏｖｅ　ｒｏｃｋ　new_game(\"janken\")", "move rock new_game(\"janken\")"),
        ("1\nｑｕｉｔ\n2", "1"),
    ] {
        assert_eq!(output(wide), output(narrow));
    }
}

#[test]
fn a_variable_may_be_named_like_a_command() {
    let input = "let list = [4];\nlist\nlist.len()\nlet check = 5;\ncheck % 3\ncheck < 9\nsandbox list rock\n";
    Desk::new().feed("", input).ends(0).shows("[4]\n1\n2\ntrue\n").shows("rock");
}

#[test]
fn wildcards_are_expanded_as_a_shell_would() {
    let script = "fn play(game) { PAPER }";
    let desk = Desk::with(&[("a [1].rhai", script), ("a2.rhai", script), ("b.rhai", script)]);
    let result = desk.feed("", "tournament a*.rhai --rounds 2 --json").ends(0).json();
    assert_eq!(result["standings"].as_array().unwrap().len(), 2);
}

#[test]
fn what_was_typed_can_be_saved_as_a_script_but_never_over_a_file() {
    let desk = Desk::new();
    desk.feed("", "save mine").ends(1).warns("nothing to save");
    desk.feed("", "const HAND = PAPER;\nfn play(game) {\n    HAND\n}\nsave mine").ends(0);
    desk.feed("", "fn play(game) { ROCK }\nsave mine.rhai").ends(1).warns("mine.rhai exists");
    desk.run("janken mine.rhai rock --rounds 3").ends(0).shows("P1 mine won 3");
}

#[test]
fn input_in_another_encoding_is_said_to_be_so() {
    let desk = Desk::new();
    desk.write("input.txt", encoding_rs::SHIFT_JIS.encode("\"山田\"\n").0);
    let input = std::fs::File::open(desk.path("input.txt")).unwrap();
    let errors = desk.command("").stdin(input).output().unwrap().stderr;
    assert!(String::from_utf8(errors).unwrap().contains("this input is not UTF-8"));
}
