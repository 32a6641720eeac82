//! Algorithms that a script writes out itself: the teaching scripts, the helpers that they may use,
//! and the warnings of slips in them.

use serde_json::{Value, json};

use crate::support::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.copy("examples/by_hand", ".");
    desk
}

/// Wins minus losses.
fn score(desk: &Desk, script: &str, opponent: &str, rounds: u32) -> i64 {
    let played = desk.json(&format!("janken {script} {opponent} --rounds {rounds} --seed 1"));
    played["wins"][0].as_i64().unwrap() - played["wins"][1].as_i64().unwrap()
}

fn on_every_secret(desk: &Desk, script: &str, rules: &str) -> Value {
    desk.json(&format!("repeat --all --strategy {script} {rules} --seed 1"))["distribution"].take()
}

/// Runs the statements as a test of a script.
fn run(statements: &str) -> crate::support::Run {
    Desk::with(&[("mine.rhai", &format!("fn test_it() {{ {statements} }}"))])
        .run("check mine.rhai --seed 1 --fuel 1000000")
}

#[test]
fn every_teaching_script_passes_check_without_a_warning() {
    let checked = desk().run("check . --digits 3 --symbols 1-4 --duplicates --seed 1").ends(0);
    assert_eq!((checked.out.lines().count(), checked.warnings()), (7, vec![]));
}

#[test]
fn filtering_and_knuth_play_as_the_built_in_strategies_do() {
    let desk = desk();
    for (script, built_in, rules) in [
        ("filtering.rhai", "first", "--digits 3 --symbols 0-4 --no-leading-zero"),
        ("filtering.rhai", "first", "--digits 3 --symbols 1-4 --duplicates"),
        ("knuth.rhai", "minimax", "--digits 3 --symbols 1-5"),
    ] {
        assert_eq!(on_every_secret(&desk, script, rules), on_every_secret(&desk, built_in, rules));
    }
}

#[test]
fn the_genetic_solver_needs_few_guesses_under_any_rules() {
    for rules in ["--digits 4 --no-leading-zero", "--rules mastermind"] {
        let played = desk().json(&format!("repeat 8 --strategy genetic.rhai {rules} --seed 1"));
        assert!(played["mean"].as_f64().unwrap() < 6.5, "{played}");
    }
}

#[test]
fn each_janken_script_learns_to_beat_the_simple_players() {
    let desk = desk();
    for script in ["markov_chain", "history_matching", "q_learning", "neural_net"] {
        for opponent in ["rock", "sequential", "beat_last", "win_stay_lose_shift"] {
            // It looks only at their hands, and these two answer ours.
            if script == "markov_chain" && !["rock", "sequential"].contains(&opponent) {
                continue;
            }
            let score = score(&desk, &format!("{script}.rhai"), opponent, 300);
            assert!(score > 180, "{script} against {opponent}: {score}");
        }
    }
}

#[test]
fn the_learners_win_by_learning() {
    let desk = desk();
    for script in ["q_learning.rhai:RATE=0", "neural_net.rhai:RATE=0"] {
        assert!(score(&desk, script, "rock", 300) < 180, "{script}");
    }
}

#[test]
fn rfind_counts_characters_as_index_of_does() {
    run(r#"let text = "グーパーグー";
        assert_eq([text.rfind("グー"), text.rfind('パ'), text.rfind("チ")], [4, text.index_of('パ'), -1]);
        assert_eq(["aaa".rfind("aa"), "ab".rfind(""), "".rfind("a")], [1, 2, -1]);"#)
    .ends(0);
}

#[test]
fn shuffles_and_samples_are_even_and_lose_no_item() {
    run("let seen = #{};
        for n in 0..3000 {
            let items = [1, 2, 3];
            items.shuffle();
            for key in [`${items}`, `${[1, 2, 3].sample(2)}`] { seen[key] = (seen[key] ?? 0) + 1; }
        }
        assert_eq(seen.len(), 12);
        assert(seen.values().all(|count| count in 430..570));
        assert_eq([3, 1, 2].sample(9).order(), [1, 2, 3]);
        assert_eq([].sample(1), []);")
    .ends(0);
}

#[test]
fn normal_numbers_have_the_right_mean_spread_and_tails() {
    run("let drawn = [];
        for n in 0..10000 { drawn.push(random_normal()); }
        assert(drawn.mean().abs() < 0.04);
        assert((drawn.map(|x| x * x).mean() - 1.0).abs() < 0.05);
        assert(drawn.filter(|x| x > 1.96).len in 200..300);")
    .ends(0);
}

#[test]
fn the_same_seed_draws_the_same_on_every_platform() {
    run("let a = [1, 2, 3, 4, 5]; a.shuffle(); print([a, a.sample(2), random_normal()]);")
        .warns("[[4, 2, 1, 5, 3], [5, 4], 0.4249730697999297]");
}

#[test]
fn sorting_by_key_is_stable_and_asks_once_for_each_item() {
    run(r#"let words = ["pa", "rock", "gu", "choki", "a"];
        let asked = 0;
        words.sort_by_key(|word| { asked += 1; word.len });
        assert_eq([words, asked], [["a", "pa", "gu", "rock", "choki"], 5]);
        words.sort_by_key(|word| [word.len % 2 == 1, word]);
        assert_eq(words, ["gu", "pa", "rock", "a", "choki"]);
        let numbers = [9007199254740993, 1.5, 9007199254740992, -1];
        numbers.sort_by_key(|n| n);
        assert_eq(numbers, [-1, 1.5, 9007199254740992, 9007199254740993]);
        try { numbers.sort_by_key(|n| if n > 1 { throw n } else { -n }); } catch { }
        assert_eq(numbers.argmin(), 0);"#)
    .ends(0);
}

#[test]
fn a_helper_says_what_is_wrong_with_its_argument() {
    for (statements, message) in [
        ("[].mean()", "an empty array has no mean"),
        ("[].argmin()", "an empty array has no smallest"),
        (r#"[1, "2"].mean()"#, r#"a number is wanted, not the text "2""#),
        ("[1].sample(-1)", "a count cannot be negative"),
        ("[1].sort_by_key(|n| ())", "an array of those, not nothing"),
        ("[1].sort_by_key(|n| 0.0 / 0.0)", "a number is wanted"),
        (r#"[1, "a"].sort_by_key(|n| n)"#, r#"compared: the integer 1 and the text "a""#),
        ("const A = [1, 2]; A.shuffle()", "constant"),
    ] {
        run(statements).ends(1).warns(message);
    }
}

#[test]
fn a_helper_costs_fuel_by_the_size_of_its_argument() {
    let calls = ["a.shuffle()", "a.sample(1)", "a.mean()", "a.argmin()", "text.rfind('b')"];
    for call in calls {
        let start = r#"let a = []; a.pad(50000, 1); let text = ""; text.pad(400000, 'a');"#;
        run(&format!("{start} {call};")).ends(0);
        run(&format!("{start} for n in 0..200 {{ {call}; }}")).ends(1).warns("out of fuel");
    }
}

#[test]
fn a_scripts_own_function_wins_over_a_helper_of_the_same_name() {
    let functions = "fn rfind(text, part) { 1 } fn shuffle(items) { 2 } fn mean(items) { 3 }
        fn argmin(items) { 4 } fn sort_by_key(items, key) { 5 } fn random_normal() { 6 }
        fn sample(items, n) { 7 }
        fn all() { let a = [1]; [rfind(\"a\", \"a\"), shuffle(a), mean(a), argmin(a),
            sort_by_key(a, |n| n), random_normal(), sample(a, 1)] }";
    let test = "fn test_it() { assert_eq(ALL, [1, 2, 3, 4, 5, 6, 7]); }";
    let methods = "fn rfind(part) { 1 } fn shuffle() { 2 } fn mean() { this.len }
        fn argmin() { 4 } fn sort_by_key(key) { 5 } fn sample(n) { this.len + n }
        fn test_it() { let a = [1, 2, 3]; assert_eq([\"a\".rfind(\"a\"), a.shuffle(), a.mean(),
            a.argmin(), a.sort_by_key(0), a.sample(3)], [1, 2, 3, 4, 5, 6]); }";
    let desk = Desk::with(&[
        ("functions.rhai", &format!("{functions} {}", test.replace("ALL", "all()"))),
        ("user.rhai", &format!("import \"functions\" as f; {}", test.replace("ALL", "f::all()"))),
        ("methods.rhai", methods),
    ]);
    assert_eq!(desk.run("check functions.rhai user.rhai methods.rhai --seed 1").ends(0).err, "");
}

#[test]
fn check_warns_of_a_table_that_never_learns() {
    let script = "fn init(game) { this.q = [[0.0, 0.0, 0.0]]; }
fn play(game) {
    let row = this.q[0];
    row[game.my_last ?? 0] += 1.0;
    this.q[0].argmax()
}";
    let desk = Desk::with(&[("mine.rhai", script)]);
    desk.run("check mine.rhai --seed 1").ends(0).shows("1 warning").warns("mine.rhai:4:5");
    assert_eq!(
        desk.json("check mine.rhai --seed 1")["strategies"][0]["warnings"],
        json!(["this change is lost: `row` is a copy, and is not read again"])
    );
}

#[test]
fn the_templates_get_no_warning() {
    let desk = Desk::new();
    for game in ["janken", "hit-and-blow", "duel"] {
        desk.run(&format!("new {game}.rhai --game {game}")).ends(0);
    }
    let run = desk.run("check janken.rhai hit-and-blow.rhai duel.rhai --digits 3 --seed 1");
    assert_eq!(run.ends(0).err, "");
}

#[test]
fn knuth_plays_the_game_of_his_paper_within_the_default_fuel() {
    let played = desk().run("offence --rules mastermind --answer 3632 --strategy knuth.rhai");
    let played = played.ends(0).out;
    let guesses = played.split("--> ").skip(1).map(|rest| &rest[..4]);
    assert_eq!(guesses.collect::<Vec<_>>(), ["1122", "1344", "3526", "1462", "3632"]);
}

#[test]
fn a_scripts_own_function_wins_over_a_helper_when_it_is_passed_by_name() {
    let script = r#"fn mean(items) { 3 } fn shuffle(items) { 2 }
        fn test_it() { assert_eq([[1]].map(mean) + [[1]].map(Fn("shuffle")), [3, 2]); }"#;
    Desk::with(&[("mine.rhai", script)]).run("check mine.rhai --seed 1").ends(0);
}
