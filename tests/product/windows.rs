//! What only Windows needs: backslashes, wildcards, PowerShell's quotes and job objects.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use serde_json::json;

use crate::support::{Desk, column};

const PAPER: &str = "fn play(game) { PAPER }";

#[test]
fn backslashes_survive_in_the_repl() {
    let desk = Desk::with(&[("class/rock.rhai", PAPER), ("my class/new.rhai", PAPER)]);
    let input = r#"load class\rock.rhai
        janken class\rock.rhai "my class\new.rhai" --rounds 3
        move class\rock.rhai new_game("janken")"#;
    desk.feed("", input).ends(0).warns("loaded rock").shows("3 rounds").shows("paper");
}

#[test]
fn a_program_is_found_by_a_path_with_backslashes() {
    let bot = "@echo off\r\n:next\r\nset line=\r\nset /p line=\r\necho paper\r\nset /p line=\r\nset /p line=\r\n";
    let desk = Desk::with(&[("bots/bot.cmd", bot)]);
    desk.run(r"janken 'exec:cmd /c bots\bot.cmd' rock --rounds 1")
        .ends(0)
        .shows("won 1, P2 rock won 0");
}

#[test]
fn wildcards_are_expanded_although_the_shell_does_not() {
    let desk =
        Desk::with(&[("class/a1.rhai", PAPER), ("class/a2.rhai", PAPER), ("class/b.rhai", PAPER)]);
    let result = desk.json(r"tournament 'class\a*.rhai' --rounds 2");
    assert_eq!(column(&result["standings"], "name"), json!(["a1", "a2"]));
}

#[test]
fn a_replay_command_is_quoted_for_powershell() {
    let broken = "const A = 1; const B = 1; fn play(game) { throw A + B }";
    let desk = Desk::with(&[("it's.rhai", broken), ("class/mine.rhai", broken)]);
    for (entrant, word) in [
        (r#""it's.rhai""#, "'it''s.rhai'"),
        (r"'class\mine.rhai'", r"class\mine.rhai"),
        ("class/mine.rhai:A=2,B=2", "'class/mine.rhai:A=2,B=2'"),
    ] {
        let result = desk.json(&format!("tournament {entrant} random --against rock --rounds 2"));
        let replay = result["failures"][0]["replay"].as_str().unwrap();
        assert!(replay.starts_with(&format!("sandbox janken {word} rock")), "{replay}");
    }
}

#[test]
fn a_child_ends_with_its_killed_parent() {
    let desk = Desk::with(&[("slow.rhai", r#"fn play(game) { print("started"); loop {} }"#)]);
    let mut command = desk.command("janken slow.rhai rock --seed 1 --fuel 99999999999999");
    let mut parent = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut errors = BufReader::new(parent.stderr.take().unwrap());
    let mut line = String::new();
    errors.read_line(&mut line).unwrap();
    assert_eq!(line, "started\n");
    parent.kill().and_then(|()| parent.wait()).unwrap();
    // The child has this pipe too, so it closes only once the child is gone.
    let reader = std::thread::spawn(move || errors.read_to_end(&mut Vec::new()));
    crate::support::wait_until(|| reader.is_finished());
}
