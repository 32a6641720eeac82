//! What a class has stored outlasts the server.

use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::client::{Browser, Server};
use crate::support::{Desk, column, repository};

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
        reply.last_line()["result"]["accepted"].as_bool()?;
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
fn a_class_stored_in_version_1_opens_whole() {
    let (desk, stored) = (Desk::new(), repository().join("tests/stored"));
    desk.write("class/class.sqlite", fs::read(stored.join("class-1.sqlite")).unwrap());
    let server = Server::start(&desk, "--class class");
    let teacher = server.owner();
    let contest = teacher.contest();
    assert_eq!(
        (&contest["settings"]["title"], &contest["final"]),
        (&json!("3年2組 じゃんけん杯"), &json!("published"))
    );
    // The time of a submission is written in this machine's zone.
    let without_times = |marks: &str| -> Vec<String> {
        marks
            .split([',', '\n'])
            .filter(|cell| cell.matches(':').count() != 2)
            .map(|cell| cell.trim().to_owned())
            .collect()
    };
    let marks = fs::read_to_string(stored.join("class-1.csv")).unwrap();
    assert_eq!(without_times(&teacher.ask("marks.csv").text()), without_times(&marks));
    let student = server.open("/student?code=STORED");
    assert_eq!(student.get("script?name=draft.rhai")["text"], "// 下書き\n");
    assert_eq!(
        column(&student.contest()["submissions"], "state"),
        json!(["failed", "refused", "entered", "replaced"])
    );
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
