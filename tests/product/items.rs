//! Duels with items, for scripts and for people.

use crate::support::{Desk, Run};

const FIXED: &str = r#"fn secret(game) { "123" } fn guess(game) { game.candidates[0] }"#;

/// A duel against a script that holds 123 and has no use for items.
fn duel(script: &str, input: &str) -> Run {
    let desk = Desk::with(&[("mine.rhai", script), ("fixed.rhai", FIXED)]);
    let player = if script.is_empty() { "manual" } else { "mine.rhai" };
    desk.feed(&format!("duel {player} fixed.rhai --rules numer0n --items all --seed 1"), input)
}

fn with_secret(functions: &str) -> String {
    format!(r#"fn secret(game) {{ "507" }} fn guess(game) {{ game.candidates[-1] }} {functions}"#)
}

#[test]
fn a_script_uses_each_item_and_is_told_what_was_announced() {
    let script = with_secret(
        r#"fn on_attack(game) {
            print(`${game.secret} ${game.started} ${game.items.len} ${game.rival_items.len} ${game.clues} ${game.rival.clues} ${game.rival.secret ?? "hidden"}`);
            [["target", 9], "highlow", "slash"].get(game.turn)
        }
        fn on_defend(game) { [["shuffle", "750"], ["change", "754"]].get(game.rival_turn) }"#,
    );
    duel(&script, "")
        .ends(0)
        .shows("P1 mine uses Target: there is no 9; 504 left for P1")
        .shows("P1 mine uses Shuffle: 720 left for P2")
        .shows("P1 mine uses High & Low: LLL; ")
        .shows("P1 mine uses Change: place 3, which is low; ")
        .shows("P1 mine uses Slash: the largest digit minus the smallest is 2; ")
        .warns(
            "507 true 6 6 [] [] hidden\n750 true 4 6 [\"target=9,none\"] [\"shuffle\"] hidden\n",
        );
}

#[test]
fn the_rival_picks_the_place_that_a_double_shows() {
    let doubler = with_secret(r#"fn on_attack(game) { if "double" in game.items { "double" } }"#);
    let desk = Desk::with(&[
        ("doubler.rhai", &doubler),
        ("picker.rhai", &format!("{FIXED} fn on_double(game) {{ 2 }}")),
    ]);
    let play = |rival, input| {
        desk.feed(
            &format!("duel doubler.rhai {rival} --rules numer0n --items double --seed 1"),
            input,
        )
    };
    play("picker.rhai", "").ends(0).shows(
        "Double: its place 3 holds 7; 72 left for P2\n[1] P1 doubler: 987 (0, 0), 210 left\n[2] P1",
    );
    play("manual", "123\n4\n2\n")
        .ends(0)
        .shows("type a place from 1 to 3")
        .shows("its place 2 holds 0");
}

#[test]
fn a_script_that_misuses_an_item_fails_with_the_reason_and_a_replay_command() {
    for (function, reason) in [
        (r#"fn on_attack(game) { "slash" }"#, "Slash has been used already"),
        (r#"fn on_attack(game) { ["shuffle", "705"] }"#, "Shuffle is a defence"),
        (r#"fn on_defend(game) { "slash" }"#, "Slash is an attack"),
        (r#"fn on_defend(game) { ["shuffle", "123"] }"#, "a Shuffle keeps the digits"),
        (r#"fn on_defend(game) { ["change", "502"] }"#, "an unused one of the same half"),
        (r#"fn on_attack(game) { "target" }"#, r#"["target", digit]"#),
        (r#"fn on_attack(game) { 3 }"#, "the items are highlow, target"),
    ] {
        let desk = Desk::with(&[("mine.rhai", &with_secret(function))]);
        let run = desk
            .run("duel first mine.rhai --rules numer0n --items all --games 9 --index 3")
            .ends(1)
            .warns(reason);
        let replay = run.err.split("replay: sandbox ").nth(1).unwrap().lines().next().unwrap();
        desk.run(replay).ends(1).shows("Game 4").warns(reason);
    }
    Desk::new()
        .run("duel first first --items slash,lasso")
        .ends(2)
        .warns("\"lasso\" is not an item");
}

#[test]
fn a_person_who_misuses_an_item_is_asked_again() {
    let input =
        "507\nshuffle\ntarget\nslash\nhighlow\n456\nslash\nshuffle\n123\nshuffle 570\nslash\n123\n";
    duel("", input)
        .ends(0)
        .shows("Shuffle is a defence")
        .shows("target takes the symbol to look for")
        .shows("High & Low must wait: a turn has at most one item")
        .shows("a Shuffle keeps the digits")
        .shows("P1 manual uses Shuffle")
        .shows("Slash has been used already")
        .shows("P1 manual wins.");
}

#[test]
fn a_person_gets_a_review_that_points_out_a_missed_last_chance() {
    let desk = Desk::with(&[("fixed.rhai", FIXED)]);
    let run =
        desk.feed("duel manual fixed.rhai --rules numer0n --seed 1", "120\n456\n789\n").ends(0);
    let run = run.shows("P2 fixed wins.");
    let second = run.out.split("review").nth(1).unwrap().lines().nth(3).unwrap();
    assert_eq!(second.split_whitespace().take(4).collect::<Vec<_>>(), ["[2]", "210", "789", "24"]);
    assert!(second.ends_with(" 2") && !run.out.contains("At turn"));
    desk.feed("duel manual fixed.rhai --rules numer0n --seed 1", "201\n456\n789\n457\n")
        .shows("At turn 3 the rival had one candidate left");
}

#[test]
fn tactician_beats_a_player_without_items_and_plays_without_them_too() {
    let wins = |flags| {
        Desk::new().json(&format!("duel tactician optimal --games 100 --seed 1 {flags}"))["wins"][0]
            .as_u64()
            .unwrap()
    };
    assert!(wins("--rules numer0n --items all") > 90);
    assert!(wins("--rules clubhouse --duplicates --items all") > 60);
    assert!((35..65).contains(&wins("--rules numer0n")));
}
