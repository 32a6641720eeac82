//! Published finals, and several contests in one class.

use serde_json::json;

use super::client::{CHANCE, PAPER, ROCK, Server, reproduce, short_matches, slowed};
use crate::support::{Desk, column, wait_until};

#[test]
fn a_published_final_never_changes_and_a_correction_stands_beside_it() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class --fuel 100000000");
    let teacher = server.owner();
    teacher.post("settings", short_matches());
    let [ann, bo, cy] = server.enrol(["Ann", "Bo", "Cy"]);
    ann.submit("a.rhai", PAPER);
    bo.submit("b.rhai", ROCK);
    cy.submit("c.rhai", CHANCE);
    teacher.hold_final();
    let (marks, means) = (teacher.ask("marks.csv").ends(200).text(), ann.board("mean"));
    let first_matches = ann.contest()["matches"].clone();
    teacher.post("remove-student", json!({"id": 2}));
    drop(server);

    // No script can make a move on this.
    let server = Server::start(&desk, "--class class --fuel 1");
    let (teacher, ann) = (server.owner(), server.student("Ann"));
    assert_eq!(
        (teacher.ask("marks.csv").text(), ann.board("mean")),
        (marks.clone(), means.clone())
    );
    assert_eq!(ann.contest()["submissions"][0]["state"], "entered");
    assert_eq!(ann.post("match", json!({"keys": [ann.board("key")[2]]}))["wins"], json!([30, 0]));
    let export = teacher.post("export", json!({}));
    assert!(export["command"].as_str().unwrap().ends_with("--fuel 100000000"), "{export}");
    assert_eq!(column(&reproduce(&desk, &export)["standings"], "mean"), means);
    drop(server);

    let server = Server::start(&desk, "--class class");
    let (teacher, ann) = (server.owner(), server.student("Ann"));
    teacher.post("final", json!({"step": "start", "keeps_seed": true}));
    teacher.contest();
    assert_eq!(
        teacher.csv("all-marks.csv")[0]["1. mean"],
        means[0].to_string().trim_end_matches(".0")
    );
    teacher.post("final", json!({"step": "publish"}));
    assert_eq!(column(&teacher.csv("marks.csv"), "final"), json!(["2", "2"]));
    assert_eq!(ann.contest()["matches"], json!([first_matches[0]]));
    assert_eq!(teacher.ask("marks.csv?final=1").text(), marks);
}

#[test]
fn each_contest_has_its_own_submissions_and_marks_and_one_file_gives_them_all() {
    let desk = Desk::new();
    let (server, teacher) =
        Server::class(&desk, json!({"title": "Week 1", "options": {"rounds": 30}}));
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    ann.submit("a.rhai", PAPER);
    bo.submit("b.rhai", ROCK);
    teacher.hold_final();

    let second = json!({"title": "Week 2", "options": {"game": "hit-and-blow", "digits": 2}});
    assert_eq!(teacher.post("new-contest", second)["id"], 2);
    assert_eq!(ann.get("session")["contest"]["title"], "Week 2");
    assert_eq!(column(&teacher.contest()["students"], "state"), json!(["missing", "missing"]));
    bo.submit("guess.rhai", "fn guess(game) { game.candidates[0] }");
    ann.tell("submit?contest=1", json!({"script": "a.rhai"})).refuses("closed");
    let all = teacher.csv("all-marks.csv");
    for (heading, cells) in [
        ("1. Week 1 mean", ["30", "-30"]),
        ("1. Week 1 stage", ["final", "final"]),
        ("2. Week 2 place", ["", "1"]),
        ("2. Week 2 state", ["missing", "entered"]),
    ] {
        assert_eq!(column(&all, heading), json!(cells), "{heading}");
    }

    teacher.tell("remove-contest?contest=2", json!({})).refuses("cannot be deleted");
    teacher.post("new-contest", json!({}));
    teacher.post("remove-contest?contest=3", json!({}));
    assert_eq!(ann.get("session?contest=3")["contest"]["id"], 2);
}

#[test]
fn a_final_that_is_killed_keeps_the_matches_that_it_has_played() {
    let desk = Desk::new();
    let (server, teacher) =
        Server::class(&desk, json!({"options": {"rounds": 1, "samples": 100_000}}));
    for student in server.enrol(["Ann", "Bo"]) {
        student.write("a.rhai", &slowed(ROCK, 100_000));
        student.post("submit", json!({"script": "a.rhai"}));
    }
    teacher.post("final", json!({"step": "start"}));
    let saved_matches = || {
        desk.write("copy.sqlite", std::fs::read(desk.path("class/class.sqlite")).unwrap());
        // The final and the leaderboard have a row each.
        let sql = "SELECT sum(json_array_length(results, '$.scores')) FROM pairings
            HAVING count(*) = 2";
        let copy = rusqlite::Connection::open(desk.path("copy.sqlite")).unwrap();
        copy.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap_or(0)
    };
    let mut saved = 0;
    // A copy may show a save that the kill undoes, but not once another has followed it.
    for _ in 0..2 {
        let before = saved;
        wait_until(|| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            saved = saved_matches();
            saved > before
        });
    }
    assert!(saved < 100_000, "it is still being played");
    drop(server);

    // A result that no match gives shows whether it is played again.
    let database = rusqlite::Connection::open(desk.path("class/class.sqlite")).unwrap();
    let ones = json!(vec![1; 99_999]).to_string();
    database
        .execute("UPDATE pairings SET results = json_set(results, '$.scores', json(?))", [ones])
        .unwrap();
    drop(database);
    let server = Server::start(&desk, "--class class");
    assert_eq!(server.owner().board("mean"), json!([0.99999, -0.99999]));
    assert_eq!(server.owner().contest()["final"], "done");
}
