//! The studio gives what the command line gives.

mod repl;
mod scripts;
mod tutorial;

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use super::client::Server;
use crate::support::{Desk, column};

const PLAYER: &str = "const BIAS = 1;\nfn play(game) { print(game.round); weighted([1, BIAS, 1]) }";

/// Runs the command that a page shows.
fn run_shown(desk: &Desk, view: &Value, input: &str) -> Value {
    let command = view["command"].as_str().unwrap().strip_prefix("sandbox ").unwrap();
    desk.feed(&format!("{command} --json"), input).ends(0).json()
}

#[test]
fn a_save_never_replaces_a_change_that_it_has_not_seen() {
    let desk = Desk::new();
    desk.write("sub/old.rhai", encoding_rs::SHIFT_JIS.encode("// じゃんけんの作戦です\r\n").0);
    let server = Server::start(&desk, "");
    let (owner, name) = (server.owner(), "sub/old.rhai");
    let opened = owner.get("script?name=sub/old.rhai");
    assert_eq!(opened["text"], "// じゃんけんの作戦です\n");
    let saved =
        owner.post("save", json!({"name": name, "text": "// 1\n", "version": opened["version"]}));
    assert_eq!(desk.read(name), "// 1\r\n");

    desk.write(name, "// from another editor");
    owner
        .tell("save", json!({"name": name, "text": "// 2\n", "version": saved["version"]}))
        .ends(409);
    owner.tell("save", json!({"name": name, "text": "// new"})).ends(409);
    owner.tell("delete", json!({"name": name, "version": saved["version"]})).ends(409);
    owner.write("new.rhai", "// new");
    owner.tell("rename", json!({"name": "new.rhai", "to": name})).ends(409);
    assert_eq!(desk.read(name), "// from another editor");
}

#[test]
fn a_try_gives_the_figures_of_its_command_and_a_replay_of_its_match() {
    let desk = Desk::with(&[("own/mine.rhai", PLAYER), ("mine.rhai", PLAYER)]);
    let server = Server::start(&desk, "own");
    let asked = json!({"scripts": ["mine.rhai"], "options": {"rounds": 50}, "seed": 7});
    let tried = server.owner().post("try", asked);
    let against = &run_shown(&desk, &tried, "")["standings"][0]["against"];
    assert_eq!(tried["rungs"].as_array().unwrap().len(), against.as_object().unwrap().len());
    for rung in tried["rungs"].as_array().unwrap() {
        assert_eq!(rung["mean"], against[rung["name"].as_str().unwrap()]);
    }
    let rival = tried["example"]["against"].as_str().unwrap();
    let played = desk.json(&format!("janken mine.rhai {rival} --rounds 50 --seed 7 --verbose"));
    assert_eq!(tried["example"]["hands"], played["hands"]);
    assert_eq!(tried["prints"]["lines"].as_array().unwrap().len(), 50);
}

#[test]
fn a_students_try_is_shorter_but_still_checks_a_whole_match() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    let [ann] = server.enrol(["Ann"]);
    ann.write("paper.rhai", "fn play(game) { PAPER }");
    let against_rock = |options: Value| {
        let tried = ann.post("try", json!({"scripts": ["paper.rhai"], "options": options}));
        (tried["rungs"][0]["mean"].clone(), tried["options"]["rounds"].clone())
    };
    assert_eq!(against_rock(json!({})), (json!(300.0), json!(300)));
    assert_eq!(against_rock(json!({"rounds": 400})), (json!(400.0), json!(400)));

    ann.write("late.rhai", "fn play(game) { [ROCK][game.round / 900] }");
    let tried = ann.post("try", json!({"scripts": ["late.rhai"]}));
    assert_eq!(tried["checked"]["errors"][0]["place"]["line"], 1);

    let duel = json!({"scripts": ["std/random"], "options": {"game": "duel", "digits": 2}});
    assert!(ann.post("try", duel)["command"].as_str().unwrap().contains("--matches 25 "));
}

#[test]
fn a_guesser_is_placed_among_the_ladder_and_gets_its_tree() {
    let desk = Desk::with(&[("first.rhai", "fn guess(game) { game.candidates[0] }")]);
    let server = Server::start(&desk, "");
    let asked =
        json!({"scripts": ["first.rhai"], "options": {"game": "hit-and-blow", "digits": 2}});
    // The second try takes the ladder's own games from the first.
    let [tried, again] = [(); 2].map(|()| server.owner().post("try", asked.clone()));
    assert_eq!(tried, again);
    let own = tried["standings"].as_array().unwrap().iter().find(|row| row["own"] == true).unwrap();
    assert_eq!(own["mean"], 483.0 / 90.0);
    assert_eq!(
        column(&tried["standings"], "mean"),
        column(&run_shown(&desk, &tried, "")["standings"], "mean")
    );
    assert!(tried["tree"].as_str().unwrap().contains("483"));
}

#[test]
fn a_mistake_comes_with_its_place_and_its_help_in_either_language() {
    let desk = Desk::with(&[(
        "late.rhai",
        "fn play(game) {\n  print(`at ${game.round}`);\n  [ROCK][game.round]\n}",
    )]);
    desk.write("sub/bot.rhai", "// 作戦\ndef play(game):\n    return ROCK");
    let server = Server::start(&desk, "");
    let problem = |language| {
        let browser = server.owner().with("Accept-Language", language);
        browser.post("inspect", json!({"scripts": ["sub/bot.rhai"]}))["errors"][0].clone()
    };
    let (english, japanese) = (problem("en"), problem("ja"));
    assert_eq!(
        (&english["place"]["file"], &english["place"]["line"]),
        (&json!("sub/bot.rhai"), &json!(2))
    );
    assert!(
        english["help"].as_str().unwrap().is_ascii()
            && !japanese["help"].as_str().unwrap().is_ascii()
    );

    let tried = server.owner().post("try", json!({"scripts": ["late.rhai"]}));
    assert_eq!(tried["checked"]["errors"][0]["place"]["line"], 3);
    assert_eq!(tried["prints"]["lines"], json!(["at 0", "at 1"]));
}

#[test]
fn a_warning_says_that_it_is_one() {
    let desk = Desk::with(&[("a.rhai", "fn play(game) { ROCK }\nfn inti(game) {}")]);
    let asked = json!({"scripts": ["a.rhai"], "options": {"rounds": 2}});
    let tried = Server::start(&desk, "").owner().post("try", asked);
    assert!(tried["checked"]["warnings"][0]["text"].as_str().unwrap().starts_with("warning: "));
}

#[test]
fn a_malformed_field_is_named_as_on_its_form() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    for (asked, message) in [
        (json!({"seed": 1_u64 << 32}), "A seed is a whole number from 0 to 4294967295"),
        (json!({"options": {"max_turns": -1}}), "“Limit of turns” cannot take that value"),
        (json!({"scripts": [7]}), "“scripts” cannot take that value"),
        (json!(7), "The request cannot be read"),
    ] {
        server.owner().tell("try", asked).ends(400).refuses(message);
    }
}

#[test]
fn comparisons_tournaments_and_tuning_equal_their_commands() {
    let desk = Desk::with(&[("mine.rhai", &PLAYER.replace("print(game.round);", ""))]);
    let server = Server::start(&desk, "");
    let (owner, options) = (server.owner(), json!({"rounds": 20, "samples": 6}));
    let pair = json!({"scripts": ["mine.rhai", "std/weighted"], "options": options, "seed": 3});
    let compared = owner.post("compare", pair);
    assert_eq!(compared["low"], run_shown(&desk, &compared, "")["low"]);

    let duels = json!({"game": "duel", "rules": "numer0n", "items": true, "samples": 6});
    let ranked = owner.post(
        "tournament",
        json!({"scripts": ["std/random", "std/tactician", "std/first"], "options": duels}),
    );
    assert_eq!(
        column(&ranked["standings"], "mean"),
        column(&run_shown(&desk, &ranked, "")["standings"], "mean")
    );

    let asked = json!({"scripts": ["mine.rhai"], "against": ["std/rock"], "ranges": ["BIAS=1..9"], "trials": 8, "options": options});
    let tuned = owner.post("tune", asked);
    let command = run_shown(&desk, &tuned, "");
    assert_eq!(tuned["constants"], json!([["BIAS", command["constants"]["BIAS"]]]));
    assert_eq!(tuned["difference"], command["difference"]);
}

#[test]
fn a_person_gets_the_same_game_as_at_the_prompt() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let play = |mode: &str, script: &str, lines: &[&str]| {
        let options = json!({"rules": "numer0n"});
        server.owner().tell("play", json!({"mode": mode, "scripts": [script], "options": options, "seed": 5, "person": {"lines": lines}}))
    };
    let janken = play("janken", "std/random", &["g"; 12]).result();
    let prompted =
        desk.feed("janken manual random --seed 5 --rounds 12 --json --verbose", &"g\n".repeat(12));
    assert_eq!(janken["hands"], prompted.json()["hands"]);

    let defence = play("defence", "std/random", &["012", "345"]).result();
    assert!(defence["secret"].is_null());
    let history = &run_shown(&desk, &defence, "012\n345\n")["history"];
    assert_eq!(
        [column(&defence["facts"], "hit"), column(&defence["facts"], "blow")],
        [column(history, "hit"), column(history, "blow")]
    );

    let advised = play("adviser", "std/random", &["0,1", "highlow HLH", "1,0"]).result();
    let history = &run_shown(&desk, &advised, "0,1\nhighlow HLH\n1,0\n")["history"];
    assert_eq!(advised["facts"][2]["guess"], history[1]["guess"]);
    play("adviser", "std/random", &["2,1"]).refuses("No secret gives 2 hit and 1 blow");

    let duel = play("duel", "std/random", &["123", "456"]).result();
    assert_eq!(
        (&duel["sides"][0]["secret"], &duel["sides"][1]["secret"]),
        (&json!("123"), &Value::Null)
    );
    let guess = duel["sides"][1]["facts"][0]["guess"].as_str().unwrap();
    desk.feed("duel manual random --rules numer0n --seed 5", "123\n456\n")
        .shows(&format!("random: {guess}"));
}

#[test]
fn a_script_that_brings_down_its_process_leaves_the_server_running() {
    let desk = Desk::with(&[("hog.rhai", "fn play(game) { let s = \"x\"; loop { s += s; } }")]);
    let server = Server::start(&desk, "--memory 8");
    let asked = json!({"mode": "janken", "scripts": ["hog.rhai"], "person": {"lines": ["g"]}});
    server.owner().tell("play", asked).refuses("memory");
    server.owner().get("scripts");
}

#[test]
fn a_run_shows_its_progress_and_ends_when_its_client_goes() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--jobs 1");
    let owner = server.owner();
    let long = json!({"scripts": ["std/rock", "std/random"], "options": {"samples": 5_000_000}})
        .to_string();
    let start = || {
        let mut lines =
            BufReader::new(owner.connect("POST", "/api/tournament", long.as_bytes()).unwrap())
                .lines();
        assert!(lines.any(|line| line.unwrap().contains(r#""total":5000000"#)));
        lines
    };
    let runs = [(); 4].map(|()| start());
    owner.tell("inspect", json!({"scripts": ["std/rock"]})).ends(429).refuses("4 runs");
    drop(runs);
    crate::support::wait_until(|| {
        owner.tell("inspect", json!({"scripts": ["std/rock"]})).status == 200
    });
    #[cfg(target_os = "linux")]
    crate::support::wait_until(|| crate::support::processes_at(&desk) == 1);
}
