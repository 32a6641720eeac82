//! A contest, from its roster to its marks.

use serde_json::json;

use super::client::{CHANCE, DIVIDER, PAPER, ROCK, Server, reproduce, short_matches, slowed};
use crate::support::{Desk, column};

#[test]
fn a_broken_version_never_displaces_a_working_one() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, short_matches());
    let [ann, bo, _] = server.enrol(["Ann", "Bo", "Cy"]);
    ann.submit("1.rhai", ROCK);
    bo.submit("1.rhai", PAPER);
    for (name, broken) in [
        ("syntax.rhai", "fn play(game) {"),
        ("guesser.rhai", "fn guess(game) { game.candidates[0] } fn test_a() {}"),
        ("asks.rhai", "fn play(game) { game.ask(\"? \") }"),
    ] {
        assert_eq!(bo.submit(name, broken)["state"], "refused");
    }
    assert_eq!(
        (ann.board("name"), ann.board("mean")),
        (json!(["Bo", "Ann"]), json!([30.0, -30.0]))
    );
    let own = bo.contest();
    assert_eq!(
        column(&own["submissions"], "state"),
        json!(["refused", "refused", "refused", "entered"])
    );

    let states = json!(["entered", "earlier", "missing"]);
    let marks = teacher.csv("marks.csv");
    assert_eq!(own["state"], "earlier");
    assert_eq!(column(&teacher.contest()["students"], "state"), states);
    assert_eq!(column(&marks, "state"), states);
    assert_eq!(marks[1]["failure"], "error: it asks a person, so it cannot play unattended");
}

#[test]
fn a_failed_match_costs_its_author_that_match_and_counts_only_while_its_opponent_does() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, short_matches());
    let [ann, bo, cy] = server.enrol(["Ann", "Bo", "Cy"]);
    ann.submit("a.rhai", DIVIDER);
    bo.submit("b.rhai", ROCK);
    cy.submit("c.rhai", PAPER);
    // Ann beats Bo and forfeits to Cy, who gets a draw for that.
    assert_eq!(ann.board("name"), json!(["Cy", "Ann", "Bo"]));
    assert_eq!(ann.board("mean"), json!([15.0, 0.0, -30.0]));
    assert_eq!(bo.board("failed_matches"), json!([0, 3, 0]));
    let own = ann.with("Accept-Language", "ja").contest()["submissions"][0].clone();
    assert_eq!((&own["state"], &own["failed_matches"]), (&json!("entered"), &json!(3)));
    assert!(own["problem"].as_str().unwrap().contains("割"), "{own}");
    assert!(!cy.contest().to_string().contains("count(ROCK)"));
    cy.tell("match", json!({"keys": [cy.board("key")[1]]})).refuses("The script of Ann failed");
    ann.tell("match", json!({"keys": [cy.board("key")[0]]})).refuses("count(ROCK)");

    let marks = teacher.csv("marks.csv");
    assert_eq!(column(&marks, "failed_matches"), json!(["3", "0", "0"]));
    assert!(marks[0]["failure"].as_str().unwrap().contains("zero"), "{marks}");
    let again = reproduce(&desk, &teacher.post("export", json!({})));
    assert_eq!(column(&again["standings"], "mean"), ann.board("mean"));
    assert_eq!(column(&again["forfeits"], "matches"), json!([3]));

    cy.submit("d.rhai", ROCK);
    assert_eq!(ann.board("mean"), json!([30.0, -15.0, -15.0]));
    assert_eq!(ann.contest()["submissions"][0]["problem"], json!(null));
}

#[test]
fn an_entry_that_makes_the_teachers_opponent_fail_removes_it_for_nobody() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, json!({}));
    teacher.in_area("/studio").write("boss.rhai", DIVIDER);
    let mut settings = short_matches();
    settings["opponents"] = json!(["std/rock", "boss.rhai"]);
    teacher.post("settings", settings);
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    ann.submit("a.rhai", PAPER);
    bo.submit("b.rhai", ROCK);
    assert_eq!(column(&bo.contest()["matches"], "mean"), json!([-30.0, 0.0]));
    assert_eq!(column(&ann.contest()["matches"], "mean"), json!([0.0, 30.0]));
    assert_eq!(column(&teacher.contest()["failed_opponents"], "matches"), json!([3]));
}

#[test]
fn the_check_plays_the_contests_rules_and_is_made_again_when_they_change() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, short_matches());
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    let planned = "fn play(game) { let plan = []; plan.pad(30, ROCK); plan[game.round] }";
    assert_eq!(ann.submit("a.rhai", planned)["state"], "entered");
    assert_eq!(bo.submit("b.rhai", "fn guess(game) { game.candidates[0] }")["state"], "refused");
    let states = || column(&teacher.contest()["students"], "state");
    teacher.post("settings", json!({"options": {"rounds": 31, "samples": 1}}));
    assert_eq!(states(), json!(["refused", "refused"]));
    teacher.post("settings", json!({"options": {"game": "hit-and-blow", "digits": 2}}));
    assert_eq!(states(), json!(["refused", "entered"]));
    teacher.post("settings", short_matches());
    assert_eq!(states(), json!(["entered", "refused"]));
}

#[test]
fn copies_are_found_across_versions_and_a_template_is_none() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, short_matches());
    let [ann, bo, cy, di] = server.enrol(["Ann", "Bo", "Cy", "Di"]);
    let starter =
        |name: &str| ann.get(&format!("starter?name={name}"))["text"].as_str().unwrap().to_owned();
    ann.submit("1.rhai", CHANCE);
    ann.submit("2.rhai", PAPER);
    bo.submit("1.rhai", &format!("// mine\n{CHANCE}"));
    for student in [cy, di] {
        student.submit("1.rhai", &starter("std/markov"));
        student.submit("2.rhai", &starter("template/janken"));
    }
    assert_eq!(column(&teacher.contest()["students"], "same_as"), json!([["Bo"], ["Ann"], [], []]));
}

#[test]
fn an_entry_that_plays_a_built_in_strategy_is_noted() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, short_matches());
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    let wrapper = r#"fn init(game) { this.p = player("std/markov:ORDER=3"); } fn play(game) { this.p.play(game) }"#;
    assert_eq!(ann.submit("a.rhai", wrapper)["state"], "entered");
    bo.submit("b.rhai", PAPER);
    assert_eq!(column(&teacher.contest()["students"], "built_ins"), json!([["markov"], []]));
    assert_eq!(column(&teacher.csv("marks.csv"), "built_ins"), json!(["markov", ""]));
}

#[test]
fn no_time_limit_fails_an_entry_not_even_one_that_an_earlier_release_stored() {
    let desk = Desk::new();
    let settings = json!({"options": {"rounds": 1, "samples": 60}, "seconds_each": 1});
    let (server, teacher) = Server::class(&desk, settings);
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    ann.submit("a.rhai", &slowed(PAPER, 5_000_000));
    bo.submit("b.rhai", ROCK);
    assert_eq!(column(&teacher.csv("marks.csv"), "mean"), json!(["1", "-1"]));
}

#[test]
fn a_version_that_the_teacher_sets_aside_does_not_play_until_it_is_restored() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, short_matches());
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    bo.submit("1.rhai", ROCK);
    ann.submit("1.rhai", ROCK);
    let id = ann.submit("2.rhai", PAPER)["id"].clone();
    for (is_set_aside, state, mean) in [(true, "earlier", 0.0), (false, "entered", 30.0)] {
        teacher.post("set-aside", json!({"submission": id, "is_set_aside": is_set_aside}));
        assert_eq!((&ann.contest()["state"], &ann.board("mean")[0]), (&json!(state), &json!(mean)));
    }
}

#[test]
fn a_student_sees_their_own_matches_and_neither_the_seed_nor_another_student() {
    let desk = Desk::new();
    let mut settings = short_matches();
    settings["nicknames"] = json!(true);
    let (server, teacher) = Server::class(&desk, settings);
    let [ann, bo] = server.enrol(["Annabel", "Boris"]);
    ann.submit("a.rhai", PAPER);
    bo.submit("b.rhai", CHANCE);
    ann.post("nickname", json!({"nickname": "<ace>"}));
    let seen = bo.contest();
    assert_eq!(seen["matches"][0]["name"], "<ace>");

    assert_eq!(teacher.board("author"), json!(["Annabel", "Boris"]));
    assert_eq!(teacher.in_area("/projector").board("author"), json!([null, null]));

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
    let (server, teacher) = Server::class(&desk, short_matches());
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
    assert_eq!(ann.board("mean"), teacher.board("mean"));

    let export = teacher.post("export", json!({}));
    assert_ne!(export["command"], provisional["command"], "the final has a seed of its own");
    assert_eq!(desk.read("class/export-2/command.txt").trim_end(), export["command"]);
    let standings = &reproduce(&desk, &export)["standings"];
    assert_eq!(column(standings, "mean"), teacher.board("mean"));

    let marks = teacher.ask("marks.csv").ends(200).text();
    assert_eq!(marks, desk.read("class/export-2/marks.csv"));
    let rows: Vec<Vec<_>> = marks.lines().skip(1).map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.iter().map(|row| row[1]).collect::<Vec<_>>(), ["'=Ann", "'007", "山田", "Di"]);
    let of_ann = standings.as_array().unwrap().iter().find(|row| row["name"] == "s001").unwrap();
    assert_eq!(
        (of_ann["mean"].as_f64(), rows[0][10], rows[3][8]),
        (rows[0][5].parse().ok(), "scripts/s001.rhai", "missing")
    );
    // Read from its start, as Java does, which needs each size before the file's bytes.
    let archive = teacher.ask("export.zip").ends(200).body;
    let (mut stream, mut names) = (&archive[..], Vec::new());
    while let Some(file) = zip::read::read_zipfile_from_stream(&mut stream).unwrap() {
        assert!(file.last_modified().unwrap().year() > 2025);
        names.push(file.name().unwrap().to_string());
    }
    assert!(names.contains(&"opponents/boss.rhai".to_owned()), "{names:?}");

    teacher.post("final", json!({"step": "reopen"}));
    assert_eq!(ann.submit("again.rhai", ROCK)["state"], "entered");
}

#[test]
fn guessers_and_duellists_are_ranked_and_watched_too() {
    let desk = Desk::new();
    let (server, teacher) =
        Server::class(&desk, json!({"options": {"game": "hit-and-blow", "digits": 2}}));
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    ann.submit("a.rhai", "fn guess(game) { game.candidates[0] }");
    bo.submit("b.rhai", "fn guess(game) { game.best_guess(\"entropy\") }");
    assert_eq!(ann.board("mean"), json!([451.0 / 90.0, 483.0 / 90.0]));
    assert_eq!(column(&ann.post("match", json!({}))["guessers"], "name"), json!(["Ann"]));
    ann.tell("match", json!({"keys": [ann.board("key")[0]]})).ends(400);

    teacher.post("settings", json!({"options": {"game": "duel", "digits": 2, "samples": 4}}));
    assert_eq!(
        ann.board("mean")
            .as_array()
            .unwrap()
            .iter()
            .map(|mean| mean.as_f64().unwrap())
            .sum::<f64>(),
        1.0
    );
    assert!(
        teacher.post("match", json!({"keys": teacher.board("key")}))["page"]
            .as_str()
            .unwrap()
            .contains("Ann")
    );
}

#[test]
fn nothing_is_taken_after_the_deadline() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, json!({"deadline": 1}));
    let [ann] = server.enrol(["Ann"]);
    ann.write("a.rhai", ROCK);
    ann.with("Accept-Language", "ja")
        .tell("submit", json!({"script": "a.rhai"}))
        .refuses("締め切られました");
    teacher.post("settings", json!({"deadline": u32::MAX}));
    assert_eq!(ann.submit("b.rhai", ROCK)["late"], false);
}

#[test]
fn one_student_can_get_a_later_deadline_and_late_work_can_be_taken_as_late() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, json!({"deadline": 1}));
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    teacher
        .post("edit-student", json!({"id": 1, "student": {"name": "Ann"}, "extension": u32::MAX}));
    assert_eq!([&ann, &bo].map(|student| student.contest()["open"] == true), [true, false]);
    assert_eq!(ann.submit("a.rhai", ROCK)["late"], false);
    teacher
        .post("settings", json!({"deadline": 1, "accepts_late": true, "options": {"rounds": 5}}));
    assert_eq!(bo.submit("b.rhai", ROCK)["late"], true);
    let marks = teacher.csv("marks.csv");
    assert_eq!(column(&marks, "late"), json!(["", "late"]));
    assert!(marks[0]["zone"].as_str().unwrap().starts_with("UTC"), "{marks}");
}

#[test]
fn a_stale_form_does_not_overwrite_newer_settings() {
    let desk = Desk::new();
    let (_server, teacher) = Server::class(&desk, json!({}));
    let version = teacher.contest()["version"].clone();
    teacher.post("settings", json!({"title": "newer", "version": version}));
    teacher.tell("settings", json!({"title": "stale", "version": version})).refuses("another tab");
    assert_eq!(teacher.contest()["settings"]["title"], "newer");
}

#[test]
fn a_roster_that_is_added_again_renames_and_keeps_everyones_code() {
    let desk = Desk::new();
    let (_server, teacher) = Server::class(&desk, json!({}));
    let add = |bytes: &[u8]| {
        let lines = teacher
            .send("POST", r#"/api/roster?choices=%7B%22locale%22:%22ja%22%7D"#, bytes)
            .result()["lines"]
            .clone();
        let ticked = lines.as_array().unwrap().iter().filter(|line| line["is_ticked"] == true);
        let students: Vec<_> = ticked.map(|line| &line["student"]).collect();
        teacher.post("students", json!({"students": students}))["added"].clone()
    };
    assert_eq!(add(&encoding_rs::SHIFT_JIS.encode("出席番号,氏名\r\n01,山田　花子\r\n").0), 1);
    let code = teacher.get("sheet")["slips"][0]["code"].clone();
    assert_eq!(add("出席番号,氏名\r\n1,森 花子\r\n2,=佐々木 蓮\r\n".as_bytes()), 1);
    teacher.contest();
    assert_eq!(add(&teacher.ask("marks.csv").ends(200).body), 0);
    assert_eq!(add(&teacher.ask("all-marks.csv").ends(200).body), 0);
    let slips = &teacher.get("sheet")["slips"];
    assert_eq!(
        (column(slips, "number"), column(slips, "name"), &slips[0]["code"]),
        (json!(["01", "2"]), json!(["森 花子", "=佐々木 蓮"]), &code)
    );
    let twice = json!({"students": [{"number": "3", "name": "A"}, {"number": "03", "name": "B"}]});
    teacher.tell("students", twice).refuses("listed twice");
    teacher
        .tell("edit-student", json!({"id": 2, "student": {"number": "1", "name": "B"}}))
        .refuses("has the number");
}
