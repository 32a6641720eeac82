//! `new`, `list`, `check`, `help`, and the REPL from a pipe.

use serde_json::json;

use crate::support::Desk;

#[test]
fn new_writes_a_script_that_passes_check_and_never_overwrites() {
    let desk = Desk::new();
    for game in ["janken", "hit-and-blow"] {
        desk.run(&format!("new my-{game} --game {game}"))
            .ends(0)
            .shows(&format!("Wrote strategies/my-{game}.rhai"));
        desk.run(&format!("check my-{game} --game {game}")).ends(0).shows("1 test");
    }
    desk.write("mine.rhai", "// my work");
    desk.run("new mine.rhai --game janken").ends(2).warns("exists already");
    assert_eq!(desk.read("mine.rhai"), "// my work");
}

#[test]
fn list_shows_games_description_parameters_and_origin() {
    let desk = Desk::with(&[
        ("strategies/weighted.rhai", "//! Mine.\nconst N = 2;\nfn answer(game, guess) {}"),
        ("strategies/broken.rhai", "fn ("),
    ]);
    let listed = desk.json("list");
    let entry = |name: &str| {
        listed["strategies"]
            .as_array()
            .unwrap()
            .iter()
            .find(|entry| entry["name"] == name)
            .unwrap()
            .clone()
    };
    let mine = json!({"name": "weighted", "origin": "strategies/weighted.rhai", "games": ["hit-and-blow"], "roles": ["answer"], "description": "Mine.", "parameters": {"N": "2"}});
    assert_eq!(entry("weighted"), mine);
    assert_eq!(
        [&entry("random")["origin"], &entry("random")["games"]],
        [&json!("built in"), &json!(["hit-and-blow", "janken"])]
    );
    desk.run("list").ends(0).shows("does not load: syntax error").shows("N = 2");
}

#[test]
fn every_shipped_strategy_and_example_passes_check_without_a_warning() {
    let desk = Desk::new();
    desk.copy("strategies", "strategies");
    desk.copy("examples", "examples");
    assert_eq!(
        desk.run("check strategies examples --seed 1")
            .ends(0)
            .shows("strategies/manual.rhai (guess, secret, play)")
            .err,
        ""
    );
}

#[test]
fn check_goes_on_past_failures_and_warns() {
    let desk = Desk::with(&[
        (
            "a.rhai",
            "fn play(game) { ROCK } fn test_one() { assert_eq(1 + 1, 3); } fn test_two() { assert(false, \"second\"); }",
        ),
        (
            "b.rhai",
            r#"fn guess(game) { if game.turn < 2 { "0123" } else { game.candidates[0] } } fn inti(game) {}"#,
        ),
        (
            "c.rhai",
            "fn secret(game) { 5 } fn answer(game, guess) { game.candidates.split(guess)[0] }",
        ),
        ("d.rhai", "fn paly(game) { ROCK }"),
    ]);
    let run = desk.run("check .").ends(1).shows("FAILED ./a.rhai (play, 2 tests)\nok     ./b.rhai (guess, 2 warnings)\nFAILED ./c.rhai (secret, answer)\nFAILED ./d.rhai");
    let run = run
        .warns("2 is not 3")
        .warns("assertion failed: second")
        .warns("guess 2 (0123) can teach nothing");
    run.warns("`inti` may be a slip for `fn init(game)`")
        .warns("`paly` may be a slip")
        .warns("3 of 4 scripts failed");
}

#[test]
fn verbose_shows_each_move_with_prints_and_state() {
    let script = "fn guess(game) { this.turn = game.turn; print(`thinking`); game.candidates[0] } fn play(game) { this.round = game.round; ROCK }";
    let desk = Desk::with(&[("mine.rhai", script)]);
    for command in ["offence", "repeat"] {
        desk.run(&format!("{command} --answer 9876 --strategy mine.rhai --verbose"))
            .ends(0)
            .shows("mine: this = #{turn: 2}")
            .warns("thinking");
    }
    desk.run("janken mine.rhai sequential --games 1 --verbose")
        .ends(0)
        .shows("g : c, P1-win\n  mine: this = #{round: 1}\nhistory P1: gg\nhistory P2: gc\n");
}

#[test]
fn help_explains_commands_and_functions() {
    let desk = Desk::new();
    desk.run("help repeat").ends(0).shows("--all");
    desk.run("help narrow")
        .ends(0)
        .shows("Set.narrow(guess, hit: int, blow: int) -> Set")
        .shows("// 2 codes: 120 201");
    desk.run("help game").ends(0).shows("Janken.their_last");
    desk.run("help naroow").ends(2).warns("did you mean `narrow`");
    desk.run("api --definitions")
        .ends(0)
        .shows("fn get len(set: Set) -> int;")
        .shows("fn digit_counts(set: Set, place: int) -> array;");
    desk.run("completions bash").ends(0).shows("--strategy");
}

#[test]
fn the_repl_keeps_definitions_and_goes_on_after_errors() {
    let input = "const STEP = 2;\nfn add(n) {\n  n + STEP\n}\nlet list = [\n1];\nlist = list.map(add)\nnonsense(\n)\njanken --bad\nlist\t+ [4]\nrepeat --all --digits 2 --strategy first\nquit\n99\n";
    let run = Desk::new()
        .feed("", input)
        .ends(1)
        .shows("[3, 4]\n")
        .shows("Total Questions = 483")
        .warns("no function `nonsense`")
        .warns("--bad");
    assert!(!run.out.contains("\n99"));
}

#[test]
fn a_game_inside_the_piped_repl_takes_only_its_own_lines() {
    Desk::new()
        .feed("repl", "defence 4 false 1234\n1234\n6 * 7\n")
        .ends(0)
        .shows("congratulations")
        .shows("\n42\n");
}

#[test]
fn the_repl_takes_open_comments_private_functions_and_closures_from_earlier_entries() {
    let input = r#"/* a
        b */ 40 + 2
        let game = new_game("numer0n")
        let leads_with_zero = |code| code[0] == game.turn
        game.candidates.filter(leads_with_zero).len
        private fn play(game) { PAPER }
        janken repl rock --rounds 2"#;
    Desk::new().feed("repl", input).ends(0).shows("42\n").shows("72\n").shows("P1 repl won 2");
}
