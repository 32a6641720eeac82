//! A contest, from its roster to its marks.

use serde_json::{Value, json};

use super::client::{Browser, Server};
use crate::support::{Desk, column};

const ROCK: &str = "fn play(game) { ROCK }";
const PAPER: &str = "fn play(game) { print(\"paper's secret\"); PAPER }";
const CHANCE: &str = "fn play(game) { print(\"mine\"); weighted([3, 1, 1]) }";

fn start(desk: &Desk, settings: Value) -> (Server, Browser) {
    let server = Server::start(desk, "--class class");
    let teacher = server.owner();
    teacher.post("settings", settings);
    (server, teacher)
}

fn short_matches() -> Value {
    json!({"options": {"rounds": 30, "samples": 3}})
}

fn board(browser: &Browser, field: &str) -> Value {
    column(&browser.contest()["leaderboard"]["rows"], field)
}

#[test]
fn a_broken_version_never_displaces_a_working_one() {
    let desk = Desk::new();
    let (server, teacher) = start(&desk, short_matches());
    let [ann, bo, _] = server.enrol(["Ann", "Bo", "Cy"]);
    ann.submit("1.rhai", ROCK);
    bo.submit("1.rhai", PAPER);
    for (name, broken) in [
        ("syntax.rhai", "fn play(game) {"),
        ("guesser.rhai", "fn guess(game) { game.candidates[0] } fn test_a() {}"),
        ("asks.rhai", "fn play(game) { game.ask(\"? \") }"),
    ] {
        let answer = bo.submit(name, broken);
        assert_eq!((&answer["accepted"], &answer["keeps_earlier"]), (&json!(false), &json!(true)));
    }
    // The check plays longer matches, so this fails only on the leaderboard.
    let sly = "fn play(game) { if game.rounds == 30 { throw \"bo's error\" } SCISSORS }";
    assert_eq!(bo.submit("sly.rhai", sly)["accepted"], true);

    assert_eq!(
        (board(&ann, "name"), board(&ann, "mean")),
        (json!(["Bo", "Ann"]), json!([30.0, -30.0]))
    );
    let own = bo.contest();
    assert_eq!(
        column(&own["submissions"], "state"),
        json!(["failed", "refused", "refused", "refused", "entered"])
    );
    assert!(
        own.to_string().contains("bo's error") && !ann.contest().to_string().contains("bo's error")
    );
    assert_eq!(
        column(&teacher.contest()["students"], "state"),
        json!(["entered", "entered", "missing"])
    );
}

#[test]
fn a_student_sees_their_own_matches_and_neither_the_seed_nor_another_student() {
    let desk = Desk::new();
    let mut settings = short_matches();
    settings["nicknames"] = json!(true);
    let (server, teacher) = start(&desk, settings);
    let [ann, bo] = server.enrol(["Annabel", "Boris"]);
    ann.submit("a.rhai", PAPER);
    bo.submit("b.rhai", CHANCE);
    ann.post("nickname", json!({"nickname": "<ace>"}));
    let seen = bo.contest();
    assert_eq!(seen["matches"][0]["name"], "<ace>");

    let (mut lead, mut everything) = (0, seen.to_string());
    for index in 0..3 {
        let watched =
            bo.post("match", json!({"keys": [seen["matches"][0]["key"]], "index": index}));
        assert_eq!(watched["prints"]["lines"], json!(vec!["mine"; 30]));
        lead += watched["wins"][1].as_i64().unwrap() - watched["wins"][0].as_i64().unwrap();
        everything += &watched.to_string();
    }
    assert_eq!(
        seen["matches"][0]["mean"],
        lead as f64 / 3.0,
        "the replays are the leaderboard's matches"
    );
    let command = teacher.post("export", json!({}))["command"].clone();
    let seed = command.as_str().unwrap().split("--seed ").nth(1).unwrap();
    let projector = teacher.contest()["projector"].clone();
    let (_, projector_key) = projector.as_str().unwrap().split_once("token=").unwrap();
    for hidden in [seed, "Annabel", "paper's secret", "s001", projector_key] {
        assert!(!everything.contains(hidden), "{hidden}");
    }
}

#[test]
fn the_teacher_sees_copies_and_the_export_reproduces_the_final() {
    let desk = Desk::new();
    let (server, teacher) = start(&desk, short_matches());
    teacher.in_area("/studio").write("boss.rhai", CHANCE);
    let mut settings = short_matches();
    settings["opponents"] = json!(["std/markov", "boss.rhai"]);
    teacher.post("settings", settings.clone());
    let [ann, bo, cy, _] = server.enrol(["=Ann", "007", "山田", "Di"]);
    ann.submit("a.rhai", CHANCE);
    bo.submit("b.rhai", &format!("// all my own work\n{}", CHANCE.replace(' ', "  ")));
    cy.submit("c.rhai", cy.get("starter?name=std/imitate")["text"].as_str().unwrap());
    assert_eq!(
        column(&teacher.contest()["students"], "same_as"),
        json!([["007"], ["=Ann"], ["std/imitate"], []])
    );

    let provisional = teacher.post("export", json!({}));
    teacher.post("final", json!({"step": "start"}));
    ann.tell("submit", json!({"script": "a.rhai"})).ends(403).refuses("closed");
    settings["options"]["rounds"] = json!(31);
    teacher.tell("settings", settings).refuses("after the final");
    assert_eq!(
        [&teacher, &ann].map(|user| user.contest()["leaderboard"]["is_final"] == true),
        [true, false]
    );
    teacher.post("final", json!({"step": "publish"}));
    assert_eq!(board(&ann, "mean"), board(&teacher, "mean"));

    let command = teacher.post("export", json!({}))["command"].clone();
    assert_ne!(command, provisional["command"], "the final has a seed of its own");
    let words = desk.read("class/export-2/command.txt");
    let mut again = desk.command(&format!("{} --json", words.strip_prefix("sandbox ").unwrap()));
    let output = again.current_dir(desk.path("class/export-2")).output().unwrap();
    let standings = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["standings"];
    assert_eq!(column(standings, "mean"), board(&teacher, "mean"));

    let marks = teacher.ask("marks.csv").ends(200).text();
    assert_eq!(marks, desk.read("class/export-2/marks.csv"));
    let rows: Vec<Vec<_>> = marks.lines().skip(1).map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.iter().map(|row| row[1]).collect::<Vec<_>>(), ["'=Ann", "'007", "山田", "Di"]);
    let of_ann = standings.as_array().unwrap().iter().find(|row| row["name"] == "s001").unwrap();
    assert_eq!(
        (of_ann["mean"].as_f64(), rows[0][10], rows[3][8]),
        (rows[0][5].parse().ok(), "scripts/s001.rhai", "missing")
    );
    assert!(teacher.ask("export.zip").ends(200).text().contains("opponents/boss.rhai"));

    teacher.post("final", json!({"step": "reopen"}));
    assert_eq!(ann.post("submit", json!({"script": "a.rhai"}))["accepted"], true);
}

#[test]
fn guessers_and_duellists_are_ranked_and_watched_too() {
    let desk = Desk::new();
    let (server, teacher) = start(&desk, json!({"options": {"game": "hit-and-blow", "digits": 2}}));
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    ann.submit("a.rhai", "fn guess(game) { game.candidates[0] }");
    bo.submit("b.rhai", "fn guess(game) { game.best_guess(\"entropy\") }");
    assert_eq!(board(&ann, "mean"), json!([451.0 / 90.0, 483.0 / 90.0]));
    assert_eq!(column(&ann.post("match", json!({}))["guessers"], "name"), json!(["Ann"]));
    ann.tell("match", json!({"keys": [board(&ann, "key")[0]]})).ends(400);

    teacher.post("settings", json!({"options": {"game": "duel", "digits": 2, "samples": 4}}));
    assert_eq!(
        board(&ann, "mean")
            .as_array()
            .unwrap()
            .iter()
            .map(|mean| mean.as_f64().unwrap())
            .sum::<f64>(),
        1.0
    );
    assert!(
        teacher.post("match", json!({"keys": board(&teacher, "key")}))["page"]
            .as_str()
            .unwrap()
            .contains("Ann")
    );
}

#[test]
fn nothing_is_taken_after_the_deadline() {
    let desk = Desk::new();
    let (server, teacher) = start(&desk, json!({"deadline": 1}));
    let [ann] = server.enrol(["Ann"]);
    ann.write("a.rhai", ROCK);
    ann.with("Accept-Language", "ja")
        .tell("submit", json!({"script": "a.rhai"}))
        .refuses("締め切られました");
    teacher.post("settings", json!({"deadline": i64::from(u32::MAX)}));
    assert_eq!(ann.post("submit", json!({"script": "a.rhai"}))["accepted"], true);
}

#[test]
fn a_roster_that_is_added_again_keeps_everyones_code() {
    let desk = Desk::new();
    let (_server, teacher) = start(&desk, json!({}));
    let add = |text: &str| {
        let roster =
            teacher.send("POST", "/api/roster", &encoding_rs::SHIFT_JIS.encode(text).0).result();
        teacher.post("students", roster)["added"].clone()
    };
    assert_eq!(add("出席番号,氏名\r\n1,山田　花子\r\n"), 1);
    let code = teacher.get("sheet")["slips"][0]["code"].clone();
    assert_eq!(add("出席番号,氏名\r\n1,山田 花子\r\n2,佐々木 蓮\r\n"), 1);
    let slips = &teacher.get("sheet")["slips"];
    assert_eq!(
        (column(slips, "name"), &slips[0]["code"]),
        (json!(["山田 花子", "佐々木 蓮"]), &code)
    );
}
