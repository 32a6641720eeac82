//! What a class has stored outlasts the server.

use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::client::{Browser, PAPER, ROCK, Server, reproduce, short_matches, slowed};
use crate::support::{Desk, column, repository, wait_until};

/// Submits one version after another until the server is gone, and reports those that it confirmed.
fn keep_submitting(
    student: &Browser,
    label: &str,
    confirmed: &mpsc::Sender<(String, String)>,
) -> Option<()> {
    for version in 0..15 {
        let (name, text) =
            (format!("{label}-{version}.rhai"), format!("fn play(game) {{ {version} % 3 }}"));
        student.try_send(
            "POST",
            "/api/save",
            json!({"name": name, "text": text}).to_string().as_bytes(),
        )?;
        let reply = student.try_send(
            "POST",
            "/api/submit",
            json!({"script": name}).to_string().as_bytes(),
        )?;
        reply.last_line()["id"].as_i64()?;
        confirmed.send((name, text)).ok()?;
    }
    Some(())
}

#[test]
fn killed_at_random_moments_during_submissions_it_loses_none_that_it_confirmed() {
    let (desk, names, mut rng) = (Desk::new(), ["Ann", "Bo", "Cy"], ChaCha8Rng::seed_from_u64(1));
    let mut confirmed = Vec::new();
    for life in 0..8 {
        let server = Server::start(&desk, "--class class");
        let (students, (sender, receiver)) = (server.enrol(names), mpsc::channel());
        thread::scope(|scope| {
            for (student, name) in students.iter().zip(names) {
                let sender = sender.clone();
                scope.spawn(move || keep_submitting(student, &format!("{name}-{life}"), &sender));
            }
            drop(sender);
            confirmed.push(receiver.recv().unwrap());
            thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
            // This sends SIGKILL.
            drop(server);
        });
        confirmed.extend(receiver);
    }

    let server = Server::start(&desk, "--class class");
    for student in names.map(|name| server.student(name)) {
        for submission in student.contest()["submissions"].as_array().unwrap() {
            let stored = student.get(&format!("submission?id={}", submission["id"]));
            confirmed.retain(|(name, text)| {
                (&submission["name"], &stored["text"]) != (&json!(name), &json!(text))
            });
        }
    }
    assert_eq!(confirmed, []);
}

#[test]
fn only_the_matches_that_a_submission_changes_are_played() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    server.owner().post("settings", json!({"options": {"rounds": 10, "samples": 1}}));
    for student in server.enrol(["Ann", "Bo", "Cy"]) {
        student.submit("1.rhai", "fn play(game) { ROCK }");
    }
    server.owner().contest();
    drop(server);
    // A result that no match gives shows whether its pairing is played again.
    let database = rusqlite::Connection::open(desk.path("class/class.sqlite")).unwrap();
    let changed = database.execute(
        r#"UPDATE pairings SET results = replace(results, '"scores":[0]', '"scores":[4]')"#,
        [],
    );
    assert_eq!(changed, Ok(3));
    drop(database);

    let server = Server::start(&desk, "--class class");
    server.student("Cy").submit("2.rhai", "fn play(game) { SCISSORS }");
    let matches = &server.student("Ann").contest()["matches"];
    assert_eq!(
        (column(matches, "name"), column(matches, "mean")),
        (json!(["Bo", "Cy"]), json!([4.0, 10.0]))
    );
}

#[test]
fn a_submission_outlasts_its_request_and_its_session_and_the_final_waits_for_its_check() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, short_matches());
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    bo.submit("b.rhai", ROCK);
    ann.write("a.rhai", &slowed(PAPER, 300_000));
    ann.post("submit", json!({"script": "a.rhai"}));
    ann.post("sign-out", json!({}));
    teacher.post("final", json!({"step": "start"}));
    wait_until(|| teacher.tell("final", json!({"step": "publish"})).status == 200);
    assert_eq!(column(&teacher.csv("marks.csv"), "mean"), json!(["30", "-30"]));
}

#[test]
fn a_copy_of_the_database_alone_is_whole_while_the_server_runs() {
    let desk = Desk::new();
    let (server, _) = Server::class(&desk, json!({}));
    server.enrol(["Ann"]);
    wait_until(|| {
        thread::sleep(Duration::from_millis(100));
        desk.write("copy.sqlite", fs::read(desk.path("class/class.sqlite")).unwrap());
        let copy = rusqlite::Connection::open(desk.path("copy.sqlite")).unwrap();
        copy.query_row("SELECT name FROM students", [], |row| row.get(0)) == Ok("Ann".to_owned())
    });
}

fn stored_class(version: u32) -> Desk {
    let (desk, stored) = (Desk::new(), repository().join("tests/stored"));
    desk.write(
        "class/class.sqlite",
        fs::read(stored.join(format!("class-{version}.sqlite"))).unwrap(),
    );
    desk
}

/// Each of the stored file's columns, but for the times, which are written in this machine's zone.
#[track_caller]
fn assert_marks(teacher: &Browser, route: &str, stored: &str) {
    let (now, stored) = (teacher.csv(route), repository().join("tests/stored").join(stored));
    let mut reader = csv::Reader::from_path(stored).unwrap();
    let headings = reader.headers().unwrap().clone();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    for (at, heading) in
        headings.iter().enumerate().filter(|(_, one)| !["submitted", "zone"].contains(one))
    {
        assert_eq!(
            column(&now, heading),
            json!(rows.iter().map(|row| &row[at]).collect::<Vec<_>>()),
            "{heading}"
        );
    }
}

fn assert_is_class_1(desk: &Desk) {
    let server = Server::start(desk, "--class class");
    assert!(server.link.ends_with("token=450dc1a6569edc8dbe66a7f9b8229209"));
    let teacher = server.owner();
    let contest = teacher.contest();
    assert_eq!(
        (&contest["settings"]["title"], &contest["final"]),
        (&json!("3年2組 じゃんけん杯"), &json!("published"))
    );
    assert_marks(&teacher, "marks.csv", "class-1.csv");
    let student = server.open("/student?code=STORED");
    assert_eq!(student.get("script?name=draft.rhai")["text"], "// 下書き\n");
    assert_eq!(
        column(&student.contest()["submissions"], "state"),
        json!(["failed", "refused", "entered", "replaced"])
    );
}

#[test]
fn a_class_stored_in_version_1_opens_whole() {
    let desk = stored_class(1);
    // Version 1 stored no limits, and the marks stand even if no script loads under the new ones.
    drop(Server::start(&desk, "--class class --fuel 20"));
    assert_is_class_1(&desk);
}

#[test]
fn a_class_of_version_1_without_a_final_keeps_its_standings_and_uses_no_id_again() {
    let desk = stored_class(1);
    let database = rusqlite::Connection::open(desk.path("class/class.sqlite")).unwrap();
    let change =
        "UPDATE contest SET final_seed = NULL, published = 0; DELETE FROM students WHERE id = 4";
    database.execute_batch(change).unwrap();
    drop(database);
    let server = Server::start(&desk, "--class class");
    let teacher = server.owner();
    assert_eq!(teacher.board("mean"), json!([17.5, 1.0, -18.5]));
    let again = reproduce(&desk, &teacher.post("export", json!({})));
    assert_eq!(column(&again["standings"], "mean"), teacher.board("mean"));
    server.enrol(["New"]);
    assert_eq!(column(&teacher.contest()["students"], "id"), json!([1, 2, 3, 5]));
}

#[test]
fn a_migration_that_is_killed_loses_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..4 {
        let desk = stored_class(1);
        // Ever later after its first write, so that the kills pass through all of it.
        for longest in [300, 1000, 3000, 10_000, 30_000] {
            let mut command = desk.command("serve --class class --listen 127.0.0.1:0");
            let mut server = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            while !desk.path("class/class.sqlite-wal").exists() {
                assert!(server.try_wait().unwrap().is_none());
                thread::yield_now();
            }
            thread::sleep(Duration::from_micros(rng.random_range(0..longest)));
            server.kill().unwrap();
            server.wait().unwrap();
        }
        assert_is_class_1(&desk);
    }
}

#[test]
fn a_class_stored_in_version_2_opens_whole() {
    let desk = stored_class(2);
    let server = Server::start(&desk, "--class class");
    let teacher = server.owner();
    teacher.settled("contest=2");
    assert_marks(&teacher, "marks.csv?contest=1&final=2", "class-2-final-2.csv");
    assert_marks(&teacher, "all-marks.csv", "class-2.csv");
    let student = server.open("/student?code=STORED");
    assert_eq!(student.get("script?name=draft.rhai")["text"], "// 下書き\n");
    assert_eq!(student.contest()["deadline"], 4_000_000_000_u32);
}

#[test]
fn a_database_that_is_in_use_newer_or_foreign_is_left_alone() {
    let desk =
        Desk::with(&[("text/class.sqlite", "These are someone's notes, and no database at all.")]);
    let serve = |folder| desk.run(&format!("serve --class {folder} --listen 127.0.0.1:0")).ends(2);
    let server = Server::start(&desk, "--class class");
    serve("class").warns("another server has it open");
    drop(server);
    let database = rusqlite::Connection::open(desk.path("class/class.sqlite")).unwrap();
    database.execute_batch("PRAGMA user_version = 99").unwrap();
    drop(database);
    serve("class").warns("it has version 99");
    serve("text").warns("not a database");
    assert!(desk.read("text/class.sqlite").starts_with("These are"));
}
