//! `tree`, and the positions in which `compare` says that two guessers part.

use serde_json::Value;

use crate::support::Desk;

/// The guesses that the tree takes over all its secrets, counted from its shape alone.
fn total(node: &Value) -> u64 {
    let children = node["children"].as_array().unwrap();
    node["candidates"].as_u64().unwrap() + children.iter().map(total).sum::<u64>()
}

#[test]
fn every_shipped_guesser_has_the_totals_of_repeat_or_is_said_to_draw() {
    let desk = Desk::new();
    let listed = desk.json("list");
    let mut trees = 0;
    for strategy in listed["strategies"].as_array().unwrap() {
        let name = strategy["name"].as_str().unwrap();
        if name == "manual" || !strategy["roles"].as_array().unwrap().contains(&"guess".into()) {
            continue;
        }
        let run = desk.run(&format!("tree {name} --rules baseball --json"));
        if ["random", "duellist"].contains(&name) {
            run.ends(1).warns("draws random numbers");
            continue;
        }
        let tree = run.ends(0).json();
        let all = desk.json(&format!("repeat --all --strategy {name} --rules baseball"));
        assert_eq!((&tree["total"], &tree["max"]), (&all["total"], &all["max"]), "{name}");
        assert_eq!(total(&tree["root"]), all["total"], "{name}");
        let hardest = tree["hardest"].as_array().unwrap().len();
        assert_eq!(all["distribution"].as_array().unwrap().last().unwrap(), hardest, "{name}");
        trees += 1;
    }
    assert!(trees >= 7);
}

#[test]
fn the_text_indents_each_answer_under_its_guess() {
    let tree = "\
12  6 left, mean 2.17, worst 3
  (0, 1) 23  2 left, mean 1.50, worst 2
    (0, 1) 31
  (0, 2) 21
  (1, 0) 13  2 left, mean 1.50, worst 2
    (0, 1) 32

first: 2 distinct digits of 1-3, 6 secrets
total: 13
mean: 2.1667
max: 3
hardest: 31 32
";
    assert_eq!(Desk::new().run("tree first --digits 2 --symbols 1-3").ends(0).out, tree);
}

#[test]
fn rules_with_too_many_secrets_are_refused() {
    Desk::new().run("tree first --digits 9").ends(2).warns("a tree may have 200000");
}

#[test]
fn compare_names_the_position_in_which_two_guessers_part_and_what_it_costs() {
    let script = r#"fn guess(game) {
        if game.history.len == 1 && game.history[0].hit == 1 { "21" } else { game.candidates[0] }
    }"#;
    Desk::with(&[("detour.rhai", script)])
        .run("compare detour.rhai first --digits 2 --symbols 1-3 --seed 1")
        .ends(0)
        .shows("They first differ in 1 position")
        .shows("12=1,0           2      21     13    +2");
}
