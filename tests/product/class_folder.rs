//! A teacher's folder: nobody vanishes from the results, and nothing in it is overwritten.

use serde_json::json;

use crate::support::{Desk, column};

const ROCK: &str = "fn play(game) { ROCK }";
const PAPER: &str = "fn play(game) { PAPER }";

#[test]
fn every_file_that_looks_like_a_submission_is_in_every_output_with_its_reason() {
    let desk = Desk::with(&[
        ("class/10.rhai", "fn play(game) { 0 }"),
        ("class/11_aoi.rhai", r#"import "lib/hand" as hand; fn play(game) { hand::HAND }"#),
        ("class/lib/hand.rhai", "const HAND = PAPER;"),
        ("class/12_山田.rhai.txt", ROCK),
        ("class/13_佐々木.txt", ROCK),
        ("class/14_typo.rhai", "fn paly(game) { ROCK }"),
        ("class/README.md", "Hand in by Friday."),
        ("class/Thumbs.db", ""),
    ]);
    let command =
        "tournament class --rounds 5 --results class/run --csv class/out.csv --html out.html";
    let text = desk.run(command).ends(0).out;
    let result = desk.json(command);
    let names = ["12_山田.rhai.txt", "13_佐々木.txt", "14_typo"];
    assert_eq!(column(&result["skipped"], "name"), json!(names));
    assert_eq!(desk.json("report class/run"), result);
    let reasons = ["does not end in .rhai", "does not end in .rhai", "may be a slip"];
    for output in [text, desk.read("class/out.csv"), desk.read("out.html")] {
        for (name, reason) in names.iter().zip(reasons) {
            let has_both = |line: &str| line.contains(name) && line.contains(reason);
            assert!(output.lines().any(has_both), "no {name} in\n{output}");
        }
    }
    assert!(desk.read("class/out.csv").contains("\r\n2,'10,-5,"));
    desk.run("check class").warns("12_山田.rhai.txt");
}

#[test]
fn scripts_that_are_skipped_for_one_reason_share_a_line() {
    let run =
        Desk::new().run("tournament strategies/ --game janken --rounds 2 --matches 1").ends(0);
    assert_eq!(run.err.matches("skipped").count(), 2, "{}", run.err);
    run.shows("minimax").warns("minimax");
}

#[test]
fn copies_of_each_other_and_of_a_built_in_script_are_noted() {
    let desk = Desk::with(&[
        ("aoi.rhai", "fn play(game) { game.round % 2 }"),
        ("ren.rhai", "// By Ren\r\nfn play( game ) {\r\n\tgame.round%2 /* mine */\r\n}"),
        ("sora.rhai", "fn play(game) { game.round % 3 }"),
        ("yui.rhai", ROCK),
    ]);
    let command = "tournament . rock random random --rounds 5 --csv out.csv --html out.html";
    let expected = json!([{"names": ["aoi", "ren"], "built_in": null}, {"names": ["yui"], "built_in": "rock"}]);
    assert_eq!(desk.json(command)["copies"], expected);
    for output in [desk.run(command).out, desk.read("out.csv"), desk.read("out.html")] {
        assert!(output.contains("aoi, ren are the same script"), "{output}");
        assert!(output.contains("yui is the same script as the built-in rock"), "{output}");
    }
}

#[test]
fn a_sweep_needs_no_shell() {
    let desk = Desk::new();
    let flags = "--against rock --rounds 20 --matches 1 --seed 1";
    let swept = desk.json(&format!("tournament markov:ORDER={{1..2}},DECAY={{0.9,1}} {flags}"));
    let written_out = [(1, "0.9"), (1, "1"), (2, "0.9"), (2, "1")]
        .map(|(order, decay)| format!("markov:ORDER={order},DECAY={decay}"));
    assert_eq!(swept, desk.json(&format!("tournament {} {flags}", written_out.join(" "))));
    desk.run("janken markov:ORDER={1..2} rock").ends(2).warns("is a sweep");
}

#[test]
fn the_page_for_a_large_field_stays_small_and_lists_everyone() {
    let desk = Desk::with(&[("mine.rhai", "const N = 0; fn play(game) { N % 3 }")]);
    desk.run("tournament mine.rhai:N={1..200} --rounds 1 --matches 1 --html out.html").ends(0);
    let page = desk.read("out.html");
    assert!(page.len() < 600_000, "{} bytes", page.len());
    assert!((1..=200).all(|number| page.contains(&format!(">mine:N={number}<"))));
}

#[test]
fn an_export_replaces_an_earlier_export_and_nothing_else() {
    let desk = Desk::with(&[("a.rhai", ROCK), ("entrant.csv", PAPER), ("bot.py", "print()")]);
    let tournament = "tournament a.rhai entrant.csv --rounds 5 --seed 1";
    for (share, file) in [(1, "share1.jsonl"), (2, "share2.csv")] {
        desk.run(&format!("{tournament} --shard {share}/2 --results {file}")).ends(0);
    }
    std::fs::hard_link(desk.path("a.rhai"), desk.path("hard.csv")).unwrap();
    let kept = ["share1.jsonl", "share2.csv", "entrant.csv", "bot.py", "hard.csv"].into_iter();
    #[cfg(unix)]
    let kept =
        kept.chain([("a.rhai", "soft.csv"), ("bot.py", "program.csv")].map(|(target, link)| {
            std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
            link
        }));
    for file in kept {
        let before = desk.read(file);
        for flag in ["--csv", "--html"] {
            desk.run(&format!("{tournament} {flag} {file}")).ends(2).warns("would be overwritten");
        }
        assert_eq!(desk.read(file), before);
    }
    desk.run("report --csv share1.jsonl share2.csv").ends(2).warns("holds saved results");
    for _ in 0..2 {
        desk.run(&format!("{tournament} --csv marks --html page")).ends(0);
    }
}

/// A file size limit makes the write fail halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn an_export_that_cannot_be_finished_leaves_the_old_one() {
    let desk = Desk::new();
    desk.run("tournament rock random --rounds 5 --results run.jsonl --html out.html").ends(0);
    let before = desk.read("out.html");
    let limited = "trap '' XFSZ; ulimit -f 2; exec \"$0\" report run.jsonl --html out.html";
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", limited, crate::support::BINARY]).current_dir(desk.path("")).output();
    assert!(String::from_utf8_lossy(&output.unwrap().stderr).contains("cannot write out.html"));
    assert_eq!(desk.read("out.html"), before);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn the_replay_command_of_a_name_that_starts_with_a_dash_runs() {
    let desk = Desk::with(&[
        ("-x.rhai", "fn play(game) { throw random(1000000) }"),
        ("-y.rhai", "fn play(game) {"),
    ]);
    let result = desk.run("tournament --json -- -x.rhai -y.rhai rock").ends(0).json();
    assert_eq!(column(&result["failures"], "name"), json!(["-x", "-y"]));
    for failure in result["failures"].as_array().unwrap() {
        let title = failure["message"].as_str().unwrap().lines().next().unwrap();
        desk.run(&failure["replay"].as_str().unwrap()["sandbox ".len()..]).ends(1).warns(title);
    }
}

#[test]
fn a_script_imports_a_built_in_one_unless_it_has_a_file_of_that_name() {
    let script = r#"import "std/rock" as rock; fn play(game) { counter(rock::play(game)) }"#;
    let desk = Desk::with(&[("mine.rhai", script)]);
    let command = "tournament mine.rhai rock --rounds 4";
    assert_eq!(column(&desk.json(command)["standings"], "name"), json!(["mine", "rock"]));
    desk.write("std/rock.rhai", PAPER);
    assert_eq!(column(&desk.json(command)["standings"], "name"), json!(["rock", "mine"]));
    desk.write("mine.rhai", r#"import "std/nobody" as nobody; fn play(game) { ROCK }"#);
    desk.run("check mine.rhai").ends(1).warns("there is no built-in script `nobody`");
}
