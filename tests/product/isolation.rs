//! Nothing passes between seats, matches or processes, and no child outlives its parent.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use serde_json::json;

use crate::support::{Desk, column};

#[test]
fn json_is_the_same_for_any_number_of_jobs_and_under_load() {
    let desk = Desk::with(&[
        (
            "flaky.rhai",
            "fn guess(game) { if random(400) == 0 { loop {} } game.candidates.pick() } fn play(game) { if random(900) == 0 { loop {} } ROCK }",
        ),
        (
            "closure.rhai",
            "fn guess(game) { this.log = (this.log ?? []) + [game.history]; game.best_guess(|sizes| sizes.max() * 100 - sizes.len) }",
        ),
    ]);
    for arguments in [
        "repeat 2000",
        "tournament random minimax flaky.rhai closure.rhai --digits 3 --fuel 300000",
        "tournament random weighted imitate flaky.rhai --rounds 100 --fuel 300000",
        "compare random first --games 500",
        "solve --digits 3",
    ] {
        let with_jobs =
            |jobs| desk.run(&format!("{arguments} --seed 9 --json --jobs {jobs}")).ends(0).out;
        let (alone, busy) = (with_jobs(1), AtomicBool::new(true));
        assert_eq!(with_jobs(2), alone, "{arguments}");
        let loaded = thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| {
                    while busy.load(Ordering::Relaxed) {
                        std::hint::spin_loop()
                    }
                });
            }
            let loaded = scope.spawn(|| with_jobs(8)).join();
            busy.store(false, Ordering::Relaxed);
            loaded
        });
        assert_eq!(loaded.unwrap(), alone, "{arguments}");
    }
}

#[test]
fn no_way_of_changing_a_constant_reaches_another_seat_or_match() {
    let attempts = [
        "BOX.items.push(1)",
        "BOX.added = 1",
        "BOX.items[0] += 1",
        "BOX.items.map(|| this += 1)",
        "BOX.spoil()",
        "take(BOX)",
        "global::BOX.items.push(1)",
        "let copy = BOX; copy.added = 1",
    ];
    for attempt in attempts {
        let script = format!(
            "const BOX = #{{items: [0]}}; fn spoil() {{ this.added = 1; }}
            fn init(game) {{ assert_eq([BOX, this], [#{{items: [0]}}, #{{}}]); this.used = true; try {{ {attempt}; }} catch {{}} }}
            fn play(game) {{ ROCK }}"
        );
        let result = Desk::with(&[("mine.rhai", &script)])
            .json("tournament mine.rhai mine.rhai --rounds 2 --matches 3 --jobs 1");
        assert_eq!(result["failures"], json!([]), "{attempt}");
    }
}

#[test]
fn twins_draw_from_their_own_streams() {
    let hands = &Desk::new().json("janken random random --rounds 40 --verbose")["hands"];
    assert_ne!(hands[0], hands[1]);
}

#[test]
fn a_script_that_leaks_memory_in_every_match_still_finishes() {
    let leaker = "fn play(game) { let knot = #{big: blob(30000000)}; knot.me = || knot; ROCK }";
    let result = Desk::with(&[("leaker.rhai", leaker)])
        .json("tournament leaker.rhai random --rounds 1 --matches 12 --memory 64");
    assert_eq!((&result["failures"], &result["complete"]), (&json!([]), &json!(true)));
}

/// Windows allows no such file name.
#[cfg(unix)]
#[test]
fn control_characters_in_prints_descriptions_and_names_are_written_out() {
    let desk = Desk::with(&[(
        "a\x1b[2J.rhai",
        "//! \x1b]0;title\x07\nfn play(game) { print(\"\\x1b[31m\\r\\x9b\"); ROCK }",
    )]);
    for arguments in [
        "list .",
        "tournament . random --rounds 1",
        "check .",
        "janken a\x1b[2J.rhai random --games 1 --verbose",
    ] {
        let run = desk.run(arguments).ends(0).shows("\\u{1b}");
        assert!(
            !format!("{}{}", run.out, run.err).contains(|c: char| c.is_control() && c != '\n'),
            "{run:?}"
        );
    }
}

#[test]
fn an_entrant_cannot_import_another() {
    let desk = Desk::with(&[
        (
            "class/spy.rhai",
            r#"import "victim" as victim; fn play(game) { counter(victim::play(game)) }"#,
        ),
        ("class/victim.rhai", r#"import "common" as common; fn play(game) { common::hand() }"#),
        ("class/common.rhai", "fn hand() { ROCK }"),
    ]);
    let result = desk.json("tournament class random --rounds 5");
    assert_eq!(column(&result["failures"], "name"), json!(["spy"]));
    desk.run("janken class/spy.rhai class/victim.rhai").ends(1).warns("another entrant");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_does_not_lead_out_of_the_folder() {
    let desk = Desk::with(&[
        ("class/mine.rhai", r#"import "link" as link; fn play(game) { ROCK }"#),
        ("outside.rhai", "fn play(game) { PAPER }"),
    ]);
    std::os::unix::fs::symlink(desk.path("outside.rhai"), desk.path("class/link.rhai")).unwrap();
    desk.run("janken class/mine.rhai random").ends(1).warns("at or below the script's folder");
    desk.run("check class").ends(1).warns("skipped class/link.rhai");
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_a_killed_or_interrupted_parent() {
    use std::process::Stdio;

    use crate::support::{interrupt, processes_at, wait_until};

    let desk = Desk::with(&[("slow.rhai", "fn play(game) { loop {} }")]);
    let cases = [
        ("tournament slow.rhai random --jobs 2", 3),
        ("janken slow.rhai random", 2),
        ("tournament 'exec:sh -c \"sleep 600; :\"' --against random --jobs 1 --timeout 600", 4),
    ];
    for (arguments, processes) in cases {
        for politely in [false, true] {
            let mut parent = desk
                .command(&format!("{arguments} --fuel 99999999999999 --seed 1"))
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            wait_until(|| processes_at(&desk) >= processes);
            if politely {
                interrupt(parent.id())
            } else {
                parent.kill().unwrap()
            }
            assert_eq!(parent.wait().unwrap().code(), politely.then_some(130), "{arguments}");
            wait_until(|| processes_at(&desk) == 0);
        }
    }
}
