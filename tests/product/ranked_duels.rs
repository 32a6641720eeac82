//! Duels, and games against a defender, as formats of `tournament`, `compare` and `check`.

use serde_json::{Value, json};

use crate::support::{Desk, column};

/// Each holds 012, and finds it at its first, second or third guess.
fn desk_with_fixed_duellists() -> Desk {
    let desk = Desk::new();
    for (name, wasted) in [("quick", 0), ("equal", 0), ("slow", 2)] {
        let guess = format!(r#"if game.history.len < {wasted} {{ "345" }} else {{ "012" }}"#);
        desk.write(
            &format!("{name}.rhai"),
            format!(r#"fn secret(game) {{ "012" }} fn guess(game) {{ {guess} }}"#),
        );
    }
    desk
}

#[track_caller]
fn assert_replays(desk: &Desk, failure: &Value) {
    let replay = failure["replay"].as_str().unwrap().strip_prefix("sandbox ").unwrap();
    desk.run(replay).ends(1).warns(failure["message"].as_str().unwrap());
}

#[test]
fn each_duellist_starts_one_game_of_a_match() {
    let desk = desk_with_fixed_duellists();
    let result = desk.json("tournament . --game duel --digits 3 --matches 2 --csv out.csv");
    let standings = &result["standings"];
    assert_eq!(column(standings, "name"), json!(["equal", "quick", "slow"]));
    assert_eq!(column(standings, "mean"), json!([0.75, 0.75, 0.0]));
    assert_eq!(column(standings, "as_starter"), json!([1.0, 1.0, 0.0]));
    assert_eq!(column(standings, "as_second"), json!([0.5, 0.5, 0.0]));
    assert_eq!(standings[1]["against"], json!({"equal": 0.5, "slow": 1.0}));
    assert!(desk.read("out.csv").contains("\r\n1,quick,0.75,0.75,0.75,1,0.5,equal,0.5,"));
    desk.run("compare quick.rhai equal.rhai --game duel --digits 3").ends(0).shows("exactly equal");
    let worse = desk.json("compare slow.rhai quick.rhai --game duel --digits 3 --games 10");
    assert_eq!([&worse["verdict"], &worse["difference"]], [&json!("worse"), &json!(-1.0)]);
}

#[test]
fn the_starters_share_between_optimal_players_is_the_known_one() {
    let result = Desk::new()
        .json("tournament optimal optimal --game duel --rules numer0n --matches 1500 --seed 1");
    let shares = column(&result["standings"], "as_starter");
    let share = (shares[0].as_f64().unwrap() + shares[1].as_f64().unwrap()) / 2.0;
    // 67.27% follows from the distribution of its guesses. The standard error is 0.6 points.
    assert!((share - 0.6727).abs() < 0.02, "{share}");
}

#[test]
fn duels_with_items_are_ranked_alike_on_any_number_of_cores_and_in_shards() {
    let desk = Desk::new();
    let command =
        "tournament tactician random first --rules numer0n --items all --matches 12 --seed 3";
    let whole = desk.json(&format!("{command} --jobs 1"));
    assert_eq!(whole["standings"][0]["name"], "tactician");
    for share in 1..=2 {
        desk.run(&format!("{command} --jobs 3 --shard {share}/2 --results {share}.jsonl")).ends(0);
    }
    assert_eq!(desk.json("report 1.jsonl 2.jsonl --html out.html"), whole);
    assert!(desk.read("out.html").contains("all items"));
}

#[test]
fn a_duellists_failure_is_replayed_by_its_command_whoever_started() {
    let flaky = "fn guess(game) { if !game.started && random(20) == 0 { throw `${game} ${game.secret}` } game.candidates.pick() }";
    let desk = Desk::with(&[("a.rhai", flaky), ("z.rhai", flaky)]);
    for field in
        ["a.rhai first", "z.rhai first", "z.rhai --against first", "first --against z.rhai"]
    {
        let result =
            desk.json(&format!("tournament {field} --rules numer0n --items slash --seed 1"));
        assert_replays(&desk, &result["failures"][0]);
    }
    let many = desk.run("duel first z.rhai --games 500 --rules numer0n --seed 1").ends(1).err;
    let replay = many.lines().find_map(|line| line.split_once("replay: sandbox ")).unwrap().1;
    desk.run(replay).ends(1).warns(many.lines().next().unwrap());
}

#[test]
fn many_duels_give_an_interval_and_the_wins_that_a_watched_series_gives() {
    let (desk, command) = (Desk::new(), "duel random minimax --digits 3 --games 40 --seed 1");
    let result = desk.json(command);
    assert_eq!(result, desk.json(&format!("{command} --verbose")));
    assert!(result["low"].as_f64() < result["mean"].as_f64(), "{result}");
    desk.run(command).ends(0).shows("95% interval");
}

#[test]
fn check_tries_the_items_of_a_script_that_uses_them() {
    let twice = r#"fn guess(game) { game.candidates.pick() } fn on_attack(game) { "slash" }"#;
    let desk = Desk::with(&[("twice.rhai", twice)]);
    desk.run("check twice.rhai --digits 3")
        .ends(1)
        .warns("used already")
        .warns("replay: sandbox duel");
    desk.run("check twice.rhai random --digits 3 --game duel --items none")
        .ends(0)
        .shows("random (duel)");
    desk.run("check rock --game duel").ends(1).warns("no function `guess(game)`");
}

#[test]
fn check_plays_janken_against_patterns_too() {
    let script = r#"fn play(game) { if game.theirs.count(ROCK) > 900 { throw "unlucky" } PAPER }"#;
    let desk = Desk::with(&[("mine.rhai", script)]);
    desk.run("check mine.rhai").ends(1).warns("replay: sandbox janken mine.rhai rock");
}

#[test]
fn guessers_are_ranked_against_a_defender() {
    let desk = Desk::with(&[(
        "liar.rhai",
        r#"fn secret(game) { if random(9) == 0 { "1" } else { "01" } }"#,
    )]);
    let result = desk.json("tournament first minimax --defender evil --digits 3 --games 2");
    for row in result["standings"].as_array().unwrap() {
        let strategy = row["name"].as_str().unwrap();
        let alone = desk.json(&format!("repeat 1 3 --strategy {strategy} --defender evil"));
        assert_eq!(row["mean"], alone["mean"]);
    }
    let failed = desk.json("tournament random --defender liar.rhai --digits 2 --seed 1");
    assert_eq!(failed["failures"][0]["name"], "liar");
    assert_replays(&desk, &failed["failures"][0]);
}

#[test]
fn flags_of_different_games_are_refused() {
    for flags in ["--items all --rounds 5", "--game duel --defender evil", "--games 4 --matches 2"]
    {
        Desk::new()
            .run(&format!("tournament random first {flags}"))
            .ends(2)
            .warns("different games");
    }
}

#[test]
fn reports_write_secrets_in_the_colours_of_the_game() {
    let run = Desk::new().run("compare random minimax --rules clubhouse --seed 1").ends(0);
    let worst = run.out.split_once("most of all on ").unwrap().1;
    assert!(worst[..4].chars().all(|letter| "BRGYPW".contains(letter)), "{worst}");
    run.shows("4 distinct colours of BRGYPW");
}
