//! Where scripts meet the host's own types and names, which a stock engine cannot judge.

use crate::support::Desk;

/// Runs `code` in a test function, and as entries of the REPL.
#[track_caller]
fn holds(definitions: &str, code: &str) {
    let desk = Desk::with(&[("mine.rhai", &format!("{definitions}\nfn test_it() {{ {code} }}"))]);
    assert_eq!(desk.run("check mine.rhai --seed 1").ends(0).shows("1 test").err, "");
    assert_eq!(desk.feed("repl --seed 1", &format!("{definitions}\n{code}\n")).ends(0).err, "");
}

#[track_caller]
fn fails(code: &str, message: &str) {
    let desk = Desk::with(&[("mine.rhai", &format!("fn play(game) {{ {code}; ROCK }}"))]);
    desk.run("janken mine.rhai rock --rounds 1").ends(1).warns(message);
}

#[test]
fn a_method_can_replace_a_captured_game_while_other_calls_lend_it_to_a_closure() {
    holds(
        r#"fn step() { this = this.after("012", 0, 0); }
        fn step_twice() { this.step(); this.step(); }
        fn apply(action) { action.call() + this.turn }"#,
        r#"let g = new_game("numer0n");
        let turn = || g.turn;
        g.step();
        assert_eq(g.candidates.filter(|code| code[0] == 2 + g.turn).len, 30);
        g.step_twice();
        g.call(|| this.step());
        assert_eq([turn.call(), g.apply(turn)], [4, 8]);
        g = new_game("numer0n");
        assert_eq(turn.call(), 0);"#,
    );
}

#[test]
fn a_hands_name_is_a_switch_case_wherever_no_variable_hides_it() {
    holds(
        "fn own() { let ROCK = 5; ROCK }
        fn name(hand) { for ROCK in [] {} [1].map(|PAPER| PAPER); switch hand { ROCK | PAPER => 10, SCISSORS => 20 } }",
        "{ let SCISSORS = 9; }
        let PAPER = switch 1 { PAPER => 30 };
        assert_eq([own(), name(1), PAPER, switch 2 { SCISSORS => 40 }], [5, 10, 30, 40]);",
    );
}

#[test]
fn a_hand_equals_its_name() {
    holds(
        r#"const LIKED = "paper"; fn has_name(hand, name) { hand == name }"#,
        r#"let game = new_game("janken", "g", "p");
        assert(game.my_last == "rock" && "Rock" == game.my_last && game.my_last == 'g' && game.my_last == "グー");
        assert(game.their_last == LIKED && game.their_last != "rock" && has_name(SCISSORS, "scissors"));
        assert(game.their_last in ["rock", "paper"] && !(ROCK in ["paper"]) && ROCK != "0" && () != "rock");
        assert_eq(counter(ROCK), "paper");"#,
    );
}

#[test]
fn a_comparer_may_give_a_float_and_its_mistakes_are_errors() {
    holds("", "assert_eq([0.3, 0.1, 0.2].order(|x, y| x - y), [0.1, 0.2, 0.3]);");
    for function in ["sort", "sort_by", "order", "order_by", "dedup"] {
        fails(&format!("[2, 1].{function}(|a, b| a.size - b)"), "has no property `size`");
    }
    fails(r#"[2, 1].sort("missing")"#, "no function `missing`");
}

#[test]
fn json_cannot_run_code() {
    for json in [r#"eval("1+1")"#, "random(3)", r#"Fn("blob").call(9)"#] {
        fails(&format!(r#"parse_json(`{{"a":{json}}}`)"#), "takes plain JSON");
    }
}

#[test]
fn functions_see_each_constant_as_it_is_while_the_top_level_runs() {
    let main = r#"import "lib" as lib;
        const B = [1]; const FIRST = b(); const A = [2]; const SECOND = a(); const THIRD = lib::run(a);
        fn a() { A[0] } fn b() { B[0] }
        fn play(game) { print([FIRST, SECOND, THIRD, a()]); ROCK }"#;
    let lib = "const A = [9]; fn run(action) { action.call() }";
    let desk = Desk::with(&[("mine.rhai", main), ("lib.rhai", lib)]);
    desk.run("janken mine.rhai rock --rounds 1").ends(0).warns("[1, 2, 2, 2]");
    desk.run("janken mine.rhai:A=[4],B=[3] rock --rounds 1").ends(0).warns("[3, 4, 4, 4]");
}

#[test]
fn the_strategy_repl_has_every_constant_that_its_functions_use() {
    let input = r#"let position = new_game("janken")
        const UNUSED = position
        const ODD = ["\x0c\"", '\'']
        const STEP = 1
        const NEXT = |hand| hand + STEP // no semicolon
        fn play(game) { NEXT.call(ODD[0].len - 2) }
        janken repl rock --rounds 2"#;
    Desk::new().feed("repl", input).ends(0).shows("P1 repl won 2");
}

#[test]
fn a_scripts_function_is_not_refused_for_a_method_that_the_host_gained_later() {
    holds("fn item_sizes(item) { 7 }", "let game = 0; assert_eq(game.item_sizes(1), 7);");
}
