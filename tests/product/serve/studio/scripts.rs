//! The studio keeps what a person wrote, and plays the script that it names.

use serde_json::{Value, json};

use super::run_shown;
use crate::serve::client::Server;
use crate::support::{Desk, column};

const ROCK: &str = "fn play(game) { ROCK }";
const PAPER: &str = "fn play(game) { PAPER }";

#[test]
fn a_file_that_is_not_utf_8_is_saved_over_only_once_its_original_is_kept() {
    let (desk, original) = (Desk::new(), b"// Strat\xe9gie\n");
    desk.write("a.rhai", original);
    desk.write("a.rhai.orig", "an earlier one");
    let server = Server::start(&desk, "");
    let owner = server.owner();
    let save = |text: &str| {
        let version = owner.get("script?name=a.rhai")["version"].clone();
        owner.post("save", json!({"name": "a.rhai", "text": text, "version": version}))
    };
    assert_eq!(save("// é")["original"], "a.rhai.2.orig");
    assert_eq!(save("// éé")["original"], Value::Null);
    assert_eq!(std::fs::read(desk.path("a.rhai.2.orig")).unwrap(), original);
    assert_eq!([desk.read("a.rhai"), desk.read("a.rhai.orig")], ["// éé", "an earlier one"]);
    assert_eq!(owner.get("scripts")["scripts"], json!(["a.rhai"]));
}

#[test]
fn a_rename_can_be_repeated_when_its_answer_was_lost() {
    let desk = Desk::with(&[("a.rhai", ROCK), ("other.rhai", PAPER)]);
    let server = Server::start(&desk, "");
    let owner = server.owner();
    let version = owner.get("script?name=a.rhai")["version"].clone();
    let rename = |to| owner.tell("rename", json!({"name": "a.rhai", "to": to, "version": version}));
    rename("b.rhai").ends(200);
    rename("b.rhai").ends(200);
    rename("other.rhai").ends(404);
    assert_eq!(owner.get("scripts")["scripts"], json!(["b.rhai", "other.rhai"]));
}

#[test]
fn a_copy_of_each_built_in_script_loads_in_a_folder_and_in_a_class() {
    let desk = Desk::new();
    for place in ["own", "--class class"] {
        let server = Server::start(&desk, place);
        let owner = server.owner().in_area("/studio");
        for script in owner.get("session")["built_in"].as_array().unwrap() {
            let name = script["name"].as_str().unwrap();
            let copy = format!("{name}.rhai");
            let starter = owner.get(&format!("starter?name=std/{name}"));
            // Only a script that imports can tell where it is.
            if starter["text"].as_str().unwrap().contains("import ") {
                owner.write(&copy, starter["text"].as_str().unwrap());
                let inspected = owner.post("inspect", json!({"scripts": [copy]}));
                assert_eq!(inspected["roles"], script["roles"], "{}", inspected["errors"]);
            }
        }
        assert!(owner.get("scripts")["scripts"].as_array().unwrap().len() >= 3);
    }
}

#[test]
fn tune_is_offered_no_table() {
    let desk = Desk::with(&[("mine.rhai", "const RATE = 2; const GRID = [[1], [2]];")]);
    let server = Server::start(&desk, "");
    let inspected = server.owner().post("inspect", json!({"scripts": ["mine.rhai"]}));
    assert_eq!(inspected["parameters"], json!([["RATE", "2"]]));
}

#[test]
fn a_command_names_the_built_in_script_where_a_file_has_its_name() {
    let desk = Desk::with(&[("mine.rhai", PAPER), ("strategies/rock.rhai", PAPER)]);
    let server = Server::start(&desk, "");
    let asked = json!({"scripts": ["mine.rhai", "std/rock"], "options": {"rounds": 10}});
    let compared = server.owner().post("compare", asked);
    assert_eq!(compared["difference"], 10.0);
    assert_eq!(run_shown(&desk, &compared, "")["difference"], 10.0);
}

#[test]
fn a_try_judges_each_rung_as_compare_does() {
    let desk = Desk::with(&[("mine.rhai", "fn play(game) { weighted([1, 3, 1]) }")]);
    let server = Server::start(&desk, "");
    let mut verdicts = Vec::new();
    // A clear lead counts in three matches, and a narrow one may not in six.
    for (matches, rounds) in [(3, 200), (6, 6)] {
        let options = json!({"samples": matches, "rounds": rounds});
        let tried =
            server.owner().post("try", json!({"scripts": ["mine.rhai"], "options": options}));
        for rung in &tried["rungs"].as_array().unwrap()[..6] {
            let name = rung["name"].as_str().unwrap();
            let flags = format!("--matches {matches} --rounds {rounds} --seed 1");
            let compared = desk.json(&format!("compare mine.rhai {name} {flags}"));
            assert_eq!(rung["verdict"], compared["verdict"], "{name} {flags}");
        }
        verdicts.push(column(&tried["rungs"], "verdict"));
    }
    assert_eq!(verdicts[0][0], "better");
    assert!(verdicts[1].as_array().unwrap().contains(&json!("undecided")));
}

#[test]
fn a_game_goes_on_with_its_script_and_its_modules_as_they_were() {
    let rival = "import \"hand\" as hand;\nfn play(game) { hand::THROW }";
    let desk = Desk::with(&[("rival.rhai", rival), ("hand.rhai", "export const THROW = ROCK;")]);
    let play = |server: &Server, version: &Value| {
        let person = json!({"lines": ["p", "p"]});
        let asked = json!({"mode": "janken", "scripts": ["rival.rhai"], "version": version, "person": person});
        server.owner().tell("play", asked)
    };
    let server = Server::start(&desk, "");
    let version = play(&server, &Value::Null).result()["version"].clone();
    assert!(play(&Server::start(&desk, ""), &version).result()["command"].is_string());

    desk.write("hand.rhai", "export const THROW = SCISSORS;");
    let kept = play(&server, &version).result();
    assert_eq!((&kept["wins"], &kept["command"]), (&json!([2, 0]), &Value::Null));
    assert_eq!(play(&server, &Value::Null).result()["wins"], json!([0, 2]));
    play(&Server::start(&desk, ""), &version).refuses("has changed since this game began");
    std::fs::remove_file(desk.path("rival.rhai")).unwrap();
    assert_eq!(play(&server, &version).result()["wins"], json!([2, 0]));
}

#[test]
fn a_duel_lists_each_item_under_the_player_who_used_it() {
    let known = "fn secret(game) { \"123\" }\nfn guess(game) { game.candidates[0] }";
    let desk = Desk::with(&[("known.rhai", known)]);
    let server = Server::start(&desk, "");
    let lines = ["987", "double", "456", "457", "shuffle 789", "458", "change 689"];
    let options = json!({"rules": "numer0n", "items": true});
    let asked = json!({"mode": "duel", "scripts": ["known.rhai"], "options": options, "person": {"lines": lines}});
    let sides = &server.owner().post("play", asked)["sides"];
    let items = |seat: usize| -> Vec<_> {
        let facts = sides[seat]["facts"].as_array().unwrap().iter();
        facts
            .filter_map(|fact| Some((fact["clue"].as_str()?, fact["rival_left"].is_u64())))
            .collect()
    };
    assert_eq!(items(0), [("reveal", true), ("shuffle", true), ("change", true)]);
    assert_eq!(items(1), []);
}
