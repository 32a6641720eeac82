//! Child processes that are confined, killed, stopped or cut off from their program's file.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use nix::sys::signal::{SIGKILL, SIGSTOP};
use serde_json::{Value, json};

use crate::support::{BINARY, Desk, children_of, signal, status_of, wait_until};

/// A run that does not end by itself, and must not outlive a failed test.
struct Endless(Child);

impl Drop for Endless {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn a_worker_that_is_killed_or_stopped_once_changes_no_result() {
    // The program says when a match is under way, and waits until the test has done its part.
    let bot = "while read word rest; do case $word in play) touch playing
        until [ -e disturbed ]; do sleep 0.01; done; echo paper;; esac; done";
    for disturbance in [SIGKILL, SIGSTOP] {
        let desk = Desk::with(&[("bot.sh", bot)]);
        let arguments = "tournament 'exec:sh bot.sh' --against rock --rounds 5 --jobs 1 --json";
        let run =
            desk.command(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| desk.path("playing").exists());
        signal(children_of(run.id())[0], disturbance);
        desk.write("disturbed", "");
        let result: Value =
            serde_json::from_slice(&run.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(result["failures"], json!([]), "{disturbance}");
        assert_eq!(result["standings"][0]["mean"], 5.0, "{disturbance}");
    }
}

#[test]
fn a_repl_goes_on_starting_workers_after_its_binary_is_replaced() {
    let desk = Desk::new();
    // Copying in another process keeps the file from being open in a child of a parallel test.
    assert!(desk.program("cp").args([BINARY, "sandbox"]).status().unwrap().success());
    let mut command = desk.program(desk.path("sandbox"));
    let mut repl = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = repl.stdin.take().unwrap();
    let mut results = BufReader::new(repl.stdout.take().unwrap()).lines();
    let mut play = || {
        writeln!(input, "repeat 3 --seed 1 --json").unwrap();
        results.next().unwrap().unwrap()
    };
    let before = play();
    assert!(before.contains("\"games\":3"), "{before}");
    fs::remove_file(desk.path("sandbox")).unwrap();
    assert_eq!(play(), before);
    desk.write("sandbox", "another version");
    assert_eq!(play(), before);
    drop(input);
    assert!(repl.wait().unwrap().success());
}

#[test]
fn scripts_run_confined_unless_the_run_has_a_program() {
    let desk = Desk::with(&[
        ("slow.rhai", r#"import "helper" as helper; fn play(game) { loop { helper::wait() } }"#),
        ("helper.rhai", "fn wait() {}"),
        ("bot.sh", "touch playing; sleep 600"),
    ]);
    let start = |command: &str, entrant: &str| {
        let flags = "--jobs 1 --seed 1 --timeout 600 --fuel 99999999999999";
        Endless(desk.command(&format!("{command} {entrant} rock {flags}")).spawn().unwrap())
    };
    // A container may have a filter of its own, which the parent then has too.
    let has_confined_child = |Endless(run): &Endless| {
        let filters = |process| status_of(process, "Seccomp_filters");
        children_of(run.id()).into_iter().any(|child| filters(child) > filters(run.id()))
    };

    for command in ["tournament", "janken"] {
        let scripts = start(command, "slow.rhai");
        wait_until(|| has_confined_child(&scripts));
        drop(scripts);

        let program = start(command, "'exec:sh bot.sh'");
        wait_until(|| desk.path("playing").exists());
        assert!(!has_confined_child(&program));
        fs::remove_file(desk.path("playing")).unwrap();
    }
}
