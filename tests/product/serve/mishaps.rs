//! Whatever has happened to a class, its marks are those of a fresh one with the same entries.

use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::client::{Browser, CHANCE, DIVIDER, PAPER, ROCK, Server};
use crate::support::{Desk, children_of, column};

const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];
const BROKEN: &str = "fn play(game) {";
const ONLY_SHORT_MATCHES: &str = "fn play(game) { assert(game.rounds < 40); SCISSORS }";
/// Lasts long enough for a kill to find it running.
const SLOW: &str =
    "fn init(game) { for i in 0..100000 { this.last = i; } } fn play(game) { SCISSORS }";
const SCRIPTS: [&str; 8] =
    [ROCK, PAPER, CHANCE, DIVIDER, DIVIDER, BROKEN, ONLY_SHORT_MATCHES, SLOW];

struct History {
    desk: Desk,
    server: Option<Server>,
    teacher: Browser,
    settings: Value,
    /// What each student has submitted, the oldest first. `None` once they are removed.
    submitted: [Option<Vec<&'static str>>; 5],
    /// The marks of each published final.
    finals: Vec<String>,
}

impl History {
    fn server(&self) -> &Server {
        self.server.as_ref().unwrap()
    }

    fn step(&mut self, number: usize, rng: &mut ChaCha8Rng) {
        let student = rng.random_range(0..NAMES.len());
        match rng.random_range(0..20) {
            0..10 if self.submitted[student].is_some() => {
                let (name, text) = (format!("{number}.rhai"), *SCRIPTS.choose(rng).unwrap());
                let browser = self.server().student(NAMES[student]);
                browser.write(&name, text);
                browser.post("submit", json!({"script": name}));
                self.submitted[student].as_mut().unwrap().push(text);
            }
            10 if self.submitted.iter().flatten().count() > 3
                && self.submitted[student].take().is_some() =>
            {
                self.teacher.post("remove-student", json!({"id": student + 1}));
            }
            11..14 => {
                let opponents = [json!([]), json!([]), json!(["std/imitate", "std/weighted"])];
                let options =
                    json!({"rounds": ([30, 50].choose(rng)), "samples": rng.random_range(2..4)});
                self.settings = json!({"options": options, "opponents": opponents.choose(rng)});
                self.teacher.post("settings", self.settings.clone());
            }
            14..16 => {
                self.server = None;
                self.server = Some(Server::start(&self.desk, "--class class"));
                self.teacher = self.server().owner();
            }
            16..18 => {
                self.teacher.hold_final();
                self.finals.push(self.teacher.ask("marks.csv").ends(200).text());
                self.teacher.post("final", json!({"step": "reopen"}));
            }
            _ => {}
        }
        if rng.random_ratio(1, 3) {
            self.kill_workers();
        }
    }

    /// Again and again, since a task is tried twice.
    fn kill_workers(&self) {
        for _ in 0..20 {
            for worker in children_of(self.server().child.id()) {
                let _ = kill(Pid::from_raw(worker as i32), Signal::SIGKILL);
            }
            thread::sleep(Duration::from_millis(8));
        }
    }

    fn fresh_marks(&self) -> Value {
        let desk = Desk::new();
        let server = seeded_class(&desk, &self.settings);
        let teacher = server.owner();
        let is_short = self.settings["options"]["rounds"] == 30;
        let works = |&&text: &&&str| text != BROKEN && (text != ONLY_SHORT_MATCHES || is_short);
        for (id, (student, submitted)) in (1..).zip(server.enrol(NAMES).iter().zip(&self.submitted))
        {
            match submitted.as_ref().map(|texts| texts.iter().rfind(works)) {
                None => _ = teacher.post("remove-student", json!({"id": id})),
                Some(Some(entry)) => {
                    assert_eq!(student.submit("a.rhai", entry)["state"], "entered")
                }
                Some(None) => {}
            }
        }
        marks(&teacher)
    }
}

fn seeded_class(desk: &Desk, settings: &Value) -> Server {
    drop(Server::class(desk, settings.clone()));
    let database = rusqlite::Connection::open(desk.path("class/class.sqlite")).unwrap();
    database.execute("UPDATE contests SET seed = 5", []).unwrap();
    drop(database);
    Server::start(desk, "--class class")
}

fn marks(teacher: &Browser) -> Value {
    teacher.contest();
    let rows = teacher.csv("marks.csv");
    json!(
        ["name", "place", "rank", "mean", "low", "high", "failed_matches"]
            .map(|heading| column(&rows, heading))
    )
}

#[test]
fn marks_equal_those_of_a_fresh_class_after_any_history_and_no_published_final_changes() {
    let (desk, mut rng) = (Desk::new(), ChaCha8Rng::seed_from_u64(7));
    let settings = json!({"options": {"rounds": 30, "samples": 2}});
    let server = seeded_class(&desk, &settings);
    server.enrol(NAMES);
    let (teacher, submitted) = (server.owner(), NAMES.map(|_| Some(Vec::new())));
    let mut history =
        History { desk, server: Some(server), teacher, settings, submitted, finals: Vec::new() };

    let mut seen = String::new();
    for number in 1..=60 {
        history.step(number, &mut rng);
        for (final_number, published) in (1..).zip(&history.finals) {
            assert_eq!(
                &history.teacher.ask(&format!("marks.csv?final={final_number}")).text(),
                published
            );
        }
        if number % 10 == 0 {
            let marks = marks(&history.teacher);
            assert_eq!(marks, history.fresh_marks(), "after step {number}");
            seen += &marks[6].to_string();
        }
    }
    assert!(
        history.finals.len() > 1 && seen.contains(['2', '3']),
        "the history has finals and forfeits"
    );
}
