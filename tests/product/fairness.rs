//! Standings that depend on play, and not on names, noise or too few matches.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Desk, column};

fn rows(result: &Value) -> &[Value] {
    result["standings"].as_array().unwrap()
}

fn number(row: &Value, field: &str) -> f64 {
    row[field].as_f64().unwrap()
}

fn width(result: &Value, name: &str) -> f64 {
    let row = rows(result).iter().find(|row| row["name"] == name).unwrap();
    number(row, "high") - number(row, "low")
}

/// Players from steady to wild. The wild ones choose a hand once, and keep it for the match.
fn random_player(rng: &mut ChaCha8Rng) -> String {
    let weights = [(); 3].map(|()| rng.random_range(1..10));
    match rng.random_range(0..3) {
        0 => format!("fn play(game) {{ {} }}", rng.random_range(0..3)),
        1 => format!("fn play(game) {{ weighted({weights:?}) }}"),
        _ => {
            format!("fn play(game) {{ this.hand = this.hand ?? weighted({weights:?}); this.hand }}")
        }
    }
}

#[test]
fn in_random_fields_ranks_follow_means_and_names_change_no_interval_beyond_noise() {
    let mut rng = ChaCha8Rng::seed_from_u64(12);
    for seed in 0..8 {
        let (desk, count) = (Desk::new(), rng.random_range(6..10));
        for player in 0..count {
            let script = random_player(&mut rng);
            desk.write(&format!("up/{player}.rhai"), &script);
            desk.write(&format!("down/{}.rhai", count - 1 - player), &script);
        }
        let [up, down] = ["up", "down"].map(|folder| {
            desk.json(&format!("tournament {folder} --rounds 10 --matches 150 --seed {seed}"))
        });
        for (above, below) in
            [&up, &down].iter().flat_map(|one| rows(one).iter().zip(&rows(one)[1..]))
        {
            assert!(number(above, "mean") >= number(below, "mean"));
            assert!(number(above, "rank") <= number(below, "rank"), "{above}\n{below}");
            assert_eq!(above["mean"] == below["mean"], above["place"] == below["place"]);
        }
        for player in 0..count {
            let before = width(&up, &player.to_string());
            let after = width(&down, &(count - 1 - player).to_string());
            // With 150 samples, the ratio of two widths has a deviation of about 8%.
            assert!(before <= 1.35 * after && after <= 1.35 * before, "{seed}: {before}, {after}");
        }
    }
}

#[test]
fn a_noisy_entrant_does_not_outrank_a_steadier_one_with_a_better_mean() {
    let desk = Desk::with(&[
        ("wild.rhai", "fn play(game) { this.hand = this.hand ?? weighted([0, 1, 1]); this.hand }"),
        ("best.rhai", "fn play(game) { if game.round < 40 { PAPER } else { ROCK } }"),
        ("steady.rhai", "fn play(game) { if game.round < 39 { PAPER } else { ROCK } }"),
        ("twin.rhai", "fn play(game) { if game.round > 60 { PAPER } else { ROCK } }"),
    ]);
    let result = desk.json("tournament . --against rock --rounds 100 --seed 1");
    let standings = &result["standings"];
    assert_eq!(column(standings, "name"), json!(["best", "steady", "twin", "wild"]));
    assert_eq!(column(standings, "place"), json!([1, 2, 2, 4]));
    assert_eq!(column(standings, "rank"), json!([1, 2, 2, 2]));
}

#[test]
fn an_entrant_in_the_second_seat_draws_afresh_against_each_opponent() {
    let desk = Desk::with(&[("zzz.rhai", "fn play(game) { weighted([30, 36, 34]) }")]);
    (10..20).for_each(|number| desk.write(&format!("m{number}.rhai"), "fn play(game) { ROCK }"));
    let result = desk.json("tournament . --rounds 100 --seed 1");
    let row = rows(&result).iter().find(|row| row["name"] == "zzz").unwrap();
    let means: Vec<_> = row["against"].as_object().unwrap().values().collect();
    assert!(means.iter().any(|mean| *mean != means[0]), "{row}");
}

#[test]
fn a_few_samples_that_agree_give_no_verdict_and_a_few_that_are_far_ahead_do() {
    let desk = Desk::new();
    let lucky = desk.json("compare random random --games 2 --seed 20");
    assert_eq!(lucky["verdict"], "undecided");
    assert!(number(&lucky, "low") < 0.0 && number(&lucky, "high") > 0.0, "{lucky}");
    let clear = desk.json("compare frequency weighted --rounds 300 --seed 1 --matches 4");
    assert_eq!(clear["verdict"], "better");
}

#[test]
fn copies_of_random_are_split_in_about_one_seed_of_twenty_at_most_at_small_sizes() {
    let command = format!("tournament {}--digits 2 --json --jobs 1", "random ".repeat(8));
    let runs =
        (0..120).map(|seed| format!("{command} --games {} --seed {seed}\n", [3, 6, 8][seed % 3]));
    let run = Desk::new().feed("repl", &runs.collect::<String>()).ends(0);
    let results = run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let last_ranks: Vec<_> = results.map(|result| rows(&result)[7]["rank"].clone()).collect();
    assert_eq!(last_ranks.len(), 120);
    assert!(last_ranks.iter().filter(|rank| **rank != 1).count() <= 6);
}

#[test]
fn an_entrant_that_uses_up_its_time_fails_and_is_tried_again_only_with_more() {
    let slow = "fn init(game) { this.list = []; this.list.pad(90000, 0); }
        fn play(game) { this.list.contains(1); ROCK }";
    let desk = Desk::with(&[("slow.rhai", slow)]);
    let command = "tournament slow.rhai rock random --matches 50 --seed 1 --results run.jsonl";
    let tries_after = |budget| {
        let result = desk.json(&format!("{command} --time-budget {budget}"));
        assert_eq!(column(&result["failures"], "name"), json!(["slow"]));
        assert!(result["failures"][0]["message"].as_str().unwrap().contains("time budget"));
        assert_eq!((&result["complete"], &rows(&result)[1]["rank"]), (&json!(true), &json!(1)));
        desk.read("run.jsonl").matches(&format!("\"time_budget\":{budget}")).count()
    };
    assert_eq!([tries_after(0.3), tries_after(0.4)], [1, 1]);
    let before = desk.read("run.jsonl");
    desk.run(&format!("{command} --time-budget 0.4")).ends(0).shows("slow failed");
    assert_eq!(desk.read("run.jsonl"), before);
}
