//! Known totals, criteria, and the walk over all secrets.

use serde_json::json;

use crate::support::{Desk, column};

const RULES: [&str; 4] = ["--digits 2", "--digits 3", "--digits 4", "--rules mastermind"];

pub fn total(desk: &Desk, strategy: &str, rules: &str) -> u64 {
    desk.json(&format!("repeat --all --strategy {strategy} {rules}"))["total"].as_u64().unwrap()
}

#[test]
fn each_guesser_has_its_known_total_and_worst_case() {
    let known = [
        ("first", [(483, 9), (3792, 9), (28024, 9), (7471, 9)]),
        ("minimax", [(451, 6), (3713, 6), (27139, 7), (5801, 5)]),
        ("expected_size", [(451, 6), (3647, 6), (26551, 7), (5696, 6)]),
        ("entropy", [(451, 6), (3616, 7), (26424, 8), (5722, 6)]),
        ("most_parts", [(451, 6), (3653, 7), (26751, 8), (5668, 6)]),
    ];
    for (strategy, figures) in known {
        for (rules, (total, max)) in RULES.iter().zip(figures) {
            let result = Desk::new().json(&format!("repeat --all --strategy {strategy} {rules}"));
            assert_eq!([&result["total"], &result["max"]], [total, max], "{strategy} {rules}");
        }
    }
    assert_eq!(RULES.map(|rules| total(&Desk::new(), "optimal", rules)), [451, 3575, 26274, 5625]);
}

#[test]
fn minimax_has_its_known_distributions() {
    let distribution = |rules| {
        Desk::new().json(&format!("repeat --all --strategy minimax {rules}"))["distribution"]
            .clone()
    };
    assert_eq!(distribution(""), json!([1, 3, 44, 515, 2124, 2151, 202]));
    assert_eq!(distribution("--rules mastermind"), json!([1, 6, 62, 533, 694]));
}

#[test]
fn pools_closures_and_larger_games_give_their_known_totals() {
    let desk = Desk::with(&[(
        "pool.rhai",
        r#"const BY = ""; fn guess(game) { game.best_guess(BY, game.candidates) }"#,
    )]);
    let totals = ["worst_case", "expected_size", "entropy", "parts"]
        .map(|by| total(&desk, &format!("pool.rhai:BY={by}"), ""));
    assert_eq!(totals, [26983, 26808, 26781, 26991]);
    desk.copy("examples", "examples");
    assert_eq!(total(&desk, "examples/own_criterion.rhai", ""), 26551);
    assert_eq!(total(&desk, "examples/sum_of_squares.rhai", ""), 26551);
    assert_eq!(total(&desk, "examples/plain_minimax.rhai", "--digits 3"), 3713);
    assert_eq!(total(&desk, "expected_size", "--digits 5"), 173576);
    assert_eq!(total(&desk, "most_parts", "--digits 5 --symbols 1-8 --duplicates"), 181834);
}

#[test]
fn walking_all_secrets_gives_what_playing_each_game_gives() {
    let scripts = [
        "fn init(game) { this.seen = []; } fn guess(game) { this.seen.push(game.candidates.len); game.candidates[this.seen.sum() % game.candidates.len] }",
        "fn guess(game) { if game.turn == 1 { game.candidates.pick() } else { game.candidates[-1] } }",
        "fn guess(game) { if game.turn == 1 { print(game.candidates.len); } game.candidates[0] }",
        "fn init(game) { let calls = 0; this.next = || { calls += 1; calls }; } fn guess(game) { game.candidates[this.next.call() % game.candidates.len] }",
        "fn guess(game) { game.best_guess(|sizes| sizes[0] + random(3), game.candidates) }",
    ];
    let secrets = (1..=5).flat_map(|first| {
        (1..=5).filter(move |&second| second != first).map(move |second| 10 * first + second)
    });
    for script in scripts {
        let desk = Desk::with(&[("mine.rhai", script)]);
        let flags = "--strategy mine.rhai --digits 2 --symbols 1-5 --seed 5";
        let (mut guesses, mut printed) = (Vec::new(), String::new());
        for (index, secret) in secrets.clone().enumerate() {
            let run = desk
                .run(&format!("offence {flags} --answer {secret} --index {index} --json"))
                .ends(0);
            guesses.extend(column(&run.json()["history"], "guess").as_array().unwrap().clone());
            printed += &run.err;
        }
        let all = desk.run(&format!("repeat --all {flags} --verbose")).ends(0);
        let asked = all.out.split("Is your number ").skip(1).map(|rest| json!(rest[..2]));
        assert_eq!((asked.collect::<Vec<_>>(), all.err), (guesses, printed), "{script}");
    }
}

#[test]
fn walking_all_secrets_bills_a_growing_state_as_a_single_game_does() {
    for (start, grow) in [("[]", "push(0)"), (r#""""#, "append('x')")] {
        let script = format!(
            "fn init(game) {{ this.log = {start}; }}
            fn guess(game) {{
                if game.turn == 0 {{ for i in 0..600 {{ this.log.{grow}; }} }}
                this.log.{grow};
                game.candidates[0]
            }}"
        );
        let desk = Desk::with(&[
            ("mine.rhai", &script),
            ("plain.rhai", &script.replace("fn init(game) {", "fn init(game) { random(1);")),
        ]);
        let fuel = |name: &str| {
            let result = desk.json(&format!("tournament {name} first --digits 2 --seed 1"));
            let rows = result["standings"].as_array().unwrap();
            rows.iter().find(|row| row["name"] != "first").unwrap()["fuel"].as_f64().unwrap()
        };
        // A script that has drawn plays every game by itself, and pays a little for the draw.
        let draw = fuel("plain.rhai") - fuel("mine.rhai");
        assert!((1.0..6.0).contains(&draw), "{draw} for {script}");
    }
}

#[test]
fn evil_keeps_the_largest_part_and_a_lying_defender_is_caught() {
    let desk = Desk::with(&[("liar.rhai", "fn answer(game, guess) { [0, 0] }")]);
    let history = &desk.json("offence --strategy minimax --defender evil")["history"];
    assert_eq!([&history[0]["hit"], &history[0]["blow"], &history[1]["remaining"]], [0, 1, 1440]);
    assert_eq!(
        desk.json("repeat 3 --strategy minimax --defender evil --rules mastermind")["distribution"],
        json!([0, 0, 0, 0, 3])
    );
    desk.run("repeat --strategy first --defender liar.rhai")
        .ends(1)
        .warns("no remaining secret gives that answer");
}

#[test]
fn every_shipped_guesser_plays_two_to_ten_digits() {
    for strategy in [
        "random",
        "first",
        "minimax",
        "expected_size",
        "entropy",
        "most_parts",
        "optimal",
        "gambler",
    ] {
        for digits in [2, 5, 7, 10] {
            let secret = &"9876543210"[..digits];
            assert_eq!(
                Desk::new().json(&format!(
                    "offence {digits} false {secret} --strategy {strategy} --seed 1"
                ))["solved"],
                true
            );
        }
    }
}

#[test]
fn optimal_plays_well_off_its_book() {
    let desk = Desk::new();
    let play = |strategy| {
        desk.json(&format!(
            "offence --history 9876=0,3 --answer 1789 --strategy {strategy} --seed 1"
        ))
    };
    assert_eq!(play("optimal"), play("expected_size"));
    assert_eq!(
        total(&desk, "optimal", "--digits 3 --no-leading-zero"),
        total(&desk, "expected_size", "--digits 3 --no-leading-zero")
    );
}

#[test]
fn sum_of_plays_as_the_named_criterion_or_the_closure_that_it_spells_out() {
    let desk = Desk::with(&[
        ("parts.rhai", "fn guess(game) { game.best_guess(sum_of(|size| -1)) }"),
        (
            "both.rhai",
            "fn guess(game) {
                let power = 1.5 + game.turn / 10.0;
                let criterion = sum_of(|size| if size < 3 { size } else { size ** power });
                let best = game.best_guesses(criterion, 3);
                if best != game.best_guesses(|sizes| criterion.call(sizes), 3) { throw best; }
                if best[0] != game.candidates.best_guess(criterion) { throw best; }
                best[0]
            }",
        ),
    ]);
    assert_eq!(total(&desk, "parts.rhai", ""), 26751);
    assert!(total(&desk, "both.rhai", "--digits 3 --symbols 1-7") > 0);
}

#[test]
fn sum_of_asks_once_for_each_size_and_names_a_wrong_answer() {
    let run = |criterion: &str| {
        let script = format!("fn guess(game) {{ game.best_guess({criterion}) }}");
        let desk = Desk::with(&[("mine.rhai", &script)]);
        desk.run("offence --digits 2 --symbols 1-2 --duplicates --answer 11 --strategy mine.rhai --seed 1")
    };
    assert_eq!(run("sum_of(|size| { print(size); size })").ends(0).err, "1\n2\n3\n4\n");
    run(r#"sum_of(|size| "big")"#).ends(1).warns("`sum_of` must return a number");
    run("sum_of(|size| { loop {} })").ends(1).warns("fuel");
}

#[test]
fn a_released_script_may_have_its_own_sum_of() {
    let script = r#"fn sum_of(sizes) { sizes.map(|size| size * size).sum() }
        fn guess(game) { game.best_guess(Fn("sum_of")) }"#;
    assert_eq!(total(&Desk::with(&[("mine.rhai", script)]), "mine.rhai", "--digits 2"), 451);
}
