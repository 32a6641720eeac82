//! Verdicts are wrong as often as they claim, and no more.

use serde_json::Value;

use crate::support::Desk;

/// Runs a command for each seed, all in one REPL.
fn for_seeds(desk: &Desk, command: &str, seeds: u32) -> Vec<Value> {
    let input: String =
        (0..seeds).map(|seed| format!("{command} --seed {seed} --json --jobs 1\n")).collect();
    let results: Vec<Value> = desk
        .feed("repl", &input)
        .ends(0)
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(results.len(), seeds as usize);
    results
}

#[test]
fn a_strategy_is_called_better_or_worse_than_itself_in_about_one_seed_in_twenty() {
    for command in [
        "compare random random --rounds 30 --matches 10",
        "compare random random --digits 2 --games 40",
    ] {
        let alarms = for_seeds(&Desk::new(), command, 1000)
            .iter()
            .filter(|result| result["verdict"] != "undecided")
            .count();
        assert!((30..=70).contains(&alarms), "{command}: {alarms}");
    }
}

#[test]
fn a_known_small_difference_is_found() {
    // Against rock, trading scissors for paper once in 48 throws is worth 4 points in 96 rounds.
    let command = "compare weighted:WEIGHTS=[16,17,15] weighted:WEIGHTS=[16,16,16] --against weighted:WEIGHTS=[1,0,0] --rounds 96 --matches 400";
    for result in for_seeds(&Desk::new(), command, 2) {
        assert_eq!(result["verdict"], "better");
        assert!(
            result["low"].as_f64() < Some(4.0) && result["high"].as_f64() > Some(4.0),
            "{result}"
        );
    }
}

#[test]
fn many_copies_of_random_all_rank_first_in_nine_seeds_of_ten() {
    for flags in ["--rounds 10", "--digits 2 --games 30"] {
        let results =
            for_seeds(&Desk::new(), &format!("tournament {}{flags}", "random ".repeat(8)), 100);
        let all_first = |result: &&Value| {
            result["standings"].as_array().unwrap().iter().all(|row| row["rank"] == 1)
        };
        let fair = results.iter().filter(all_first).count();
        assert!(fair >= 90, "{flags}: {fair}");
    }
}
