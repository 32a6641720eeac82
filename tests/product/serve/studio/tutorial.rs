//! Each step of the tutorial can be solved, and needs to be.

use serde_json::{Value, json};

use crate::serve::client::{Browser, Server};
use crate::support::Desk;

/// What the editor shows on a phone. A Japanese character takes two.
const COLUMNS: usize = 35;

fn steps(server: &Server, language: &str) -> Vec<Value> {
    let module = server.owner().send("GET", "/assets/generated.js", b"").ends(200).text();
    let json = module.lines().find_map(|line| line.strip_prefix("export const tutorial = "));
    let all: Value = serde_json::from_str(json.unwrap().trim_end_matches(';')).unwrap();
    all[language].as_array().unwrap().clone()
}

fn each_start_misses_and_each_solution_meets(server: &Server, browser: &Browser, language: &str) {
    let (steps, browser) = (steps(server, language), browser.with("Accept-Language", language));
    assert_eq!(steps.len(), 11);
    for step in steps {
        let name = step["name"].as_str().unwrap();
        for part in ["title", "text", "goal", "hint", "start", "solution"] {
            assert!(!step[part].as_str().unwrap().contains("tutorial-"), "{name} lacks a text");
        }
        for (part, is_met) in [("start", false), ("solution", true)] {
            let (file, text) = (format!("{name}_{part}.rhai"), step[part].as_str().unwrap());
            for line in text.lines() {
                let width: usize = line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
                assert!(width <= COLUMNS, "{line}");
                assert!(!line.contains("//") || line.is_ascii() == (language == "en"), "{line}");
            }
            browser.write(&file, text);
            // Neither a contest's rules nor a form's have a say.
            let options = json!({"game": "duel", "digits": 2});
            let tried =
                browser.post("try", json!({"scripts": [file], "step": name, "options": options}));
            assert_eq!(tried["checked"]["errors"], json!([]), "{file}");
            assert!(!is_met || tried["checked"]["warnings"] == json!([]), "{file} has warnings");
            assert_eq!(tried["goal"]["is_met"], is_met, "{file}: {}", tried["goal"]["text"]);
        }
    }
}

#[test]
fn in_english_each_start_misses_its_goal_and_each_solution_meets_it() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    each_start_misses_and_each_solution_meets(&server, &server.owner(), "en");
}

#[test]
fn in_japanese_and_in_a_class_each_start_misses_its_goal_and_each_solution_meets_it() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    let [ann] = server.enrol(["Ann"]);
    each_start_misses_and_each_solution_meets(&server, &ann, "ja");
}

#[test]
fn a_script_that_fails_misses_the_goal_and_an_unknown_step_is_refused() {
    let desk = Desk::with(&[("a.rhai", "fn play(game) { [PAPER][game.round / 290] }")]);
    let server = Server::start(&desk, "");
    let asked = |step| json!({"scripts": ["a.rhai"], "step": step});
    for step in ["step1_janken", "step1_hit_blow"] {
        let goal = &server.owner().post("try", asked(step))["goal"];
        assert_eq!(goal["is_met"], false);
        assert!(goal["text"].as_str().unwrap().contains("has an error"));
    }
    server.owner().tell("try", asked("step0")).refuses("step");
}
