//! What scripts can rely on, above all where plain Rhai would trip them.

use serde_json::json;

use crate::support::Desk;

/// Runs `test_*` functions, all of which must pass.
#[track_caller]
fn passes(script: &str) {
    Desk::with(&[("mine.rhai", script)]).run("check mine.rhai").ends(0).shows("test");
}

#[test]
fn functions_see_constants_and_imports_and_a_parameter_shadows_a_constant() {
    let main = r#"import "lib/maths" as maths;
        const SIZE = 3; const DOUBLE = twice(); const TABLE = [10, 20];
        fn twice() { SIZE * 2 }
        fn helper() { "main" }
        fn shadowed(SIZE) { SIZE }
        fn test_names() {
            assert_eq([DOUBLE, shadowed(9), maths::size(), maths::SIZE], [6, 9, 100, 100]);
            assert_eq(TABLE.map(|item| item + TABLE[0] + SIZE), [23, 33]);
            for round in 0..5 { assert_eq(helper() + maths::ask_helper(), "mainmaths"); }
        }"#;
    let maths = r#"const SIZE = 100; fn size() { SIZE } fn helper() { "maths" } fn ask_helper() { helper() }"#;
    Desk::with(&[("mine.rhai", main), ("lib/maths.rhai", maths)])
        .run("check mine.rhai")
        .ends(0)
        .shows("1 test");
}

#[test]
fn a_function_that_crosses_into_another_file_keeps_its_own_names() {
    let main = r#"import "lib" as lib;
        const OWNER = "main";
        fn owner() { OWNER }
        fn test_names() {
            assert_eq([lib::run(owner), lib::run(|| owner()), lib::run(|| OWNER)], ["main", "main", "main"]);
            assert_eq([lib::pointer().call(), lib::closure("!").call()], ["lib", "lib!"]);
            assert_eq(["?"].map(lib::appender()), ["lib?"]);
            assert_eq(owner(), "main");
        }"#;
    let lib = r#"const OWNER = "lib";
        fn owner() { OWNER }
        fn append(end) { OWNER + end }
        fn run(action) { action.call() }
        fn pointer() { owner }
        fn appender() { append }
        fn closure(end) { || owner() + end }"#;
    Desk::with(&[("mine.rhai", main), ("lib.rhai", lib)])
        .run("check mine.rhai")
        .ends(0)
        .shows("1 test");
}

#[test]
fn exit_ends_the_move_even_from_a_closure() {
    let desk = Desk::with(&[("mine.rhai", "fn play(game) { [1].filter(|x| exit(PAPER)); ROCK }")]);
    desk.run("janken mine.rhai rock --rounds 1").ends(0).shows("P1 mine won 1");
}

#[test]
fn a_modules_function_called_as_a_method_is_pointed_to_its_module() {
    let main = r#"import "lib" as lib; fn play(game) { this.record(1) }"#;
    Desk::with(&[("mine.rhai", main), ("lib.rhai", "fn record(hand) { this.last = hand; }")])
        .run("janken mine.rhai rock")
        .ends(1)
        .warns("`record` belongs to an imported module");
}

#[test]
fn an_error_in_a_module_points_into_that_file() {
    let desk = Desk::with(&[
        ("mine.rhai", "import \"tools\" as tools;\nfn play(game) { tools::pick_one() }"),
        ("tools.rhai", "\nfn pick_one() {\n    [][0]\n}"),
    ]);
    desk.run("janken mine.rhai random")
        .ends(1)
        .warns("--> tools.rhai:3")
        .warns("in `pick_one`, called at mine.rhai:2");
}

#[test]
fn parameters_are_read_as_their_constants_type_and_derived_ones_follow() {
    let script = r#"const N = 1; const RATE = 0.5; const WORD = "a"; const LIST = [0.5]; const ON = false; const TWICE = N * 2;
        fn play(game) { print([TWICE, RATE, WORD, LIST, ON]); ROCK }"#;
    let desk = Desk::with(&[("mine.rhai", script), ("odd:N=2", "fn play(game) { PAPER }")]);
    desk.run("janken mine.rhai:N=-4,RATE=1,WORD=12,LIST=[1,4],ON=true random --rounds 1")
        .ends(0)
        .warns(r#"[-8, 1.0, "12", [1.0, 4.0], true]"#);
    desk.run("janken mine.rhai:N=1.5 random").ends(2).warns("needs a whole number");
    assert_eq!(desk.json("janken odd:N=2 sequential --rounds 1")["wins"], json!([1, 0]));
}

#[test]
fn a_closure_may_use_the_game_or_set_that_it_is_called_on() {
    passes(
        r#"fn test_closures() {
        let game = new_game("numer0n");
        assert_eq(game.candidates.filter(|code| code[0] == game.turn).len, 72);
        let set = game.codes;
        assert_eq(set.filter(|code| code == set[0]).len, 1);
        assert_eq(game.best_guess(|sizes| sizes[0] + game.turn), "012");
    }
    fn test_assignment_still_reaches_a_captured_set() {
        let set = new_game("numer0n").codes;
        ["012", "345"].for_each(|| set = set.narrow(this, 0, 0));
        assert_eq(set.len, 24);
    }"#,
    );
}

#[test]
fn a_variable_named_like_a_function_is_captured_and_functions_are_still_values() {
    passes(
        r#"fn guess(game) { game.candidates[0] } fn double(n) { n * 2 }
    fn test_names() {
        let guess = 5;
        assert_eq([1].map(|n| n + guess), [6]);
        assert_eq([1].map(double), [2]);
        assert_eq([[1]].map(|row| row.map(double)), [[2]]);
        assert_eq(guess(new_game("numer0n")), "012");
    }"#,
    );
}

#[test]
fn hands_work_in_a_switch_and_as_names_and_a_scripts_own_names_win() {
    passes(
        r#"fn test_hands() {
        assert_eq(switch 2 { ROCK | PAPER => "no", SCISSORS => "yes" }, "yes");
        let map = #{ROCK: PAPER, PAPER: [ROCK, SCISSORS]};
        this.ROCK = map.ROCK;
        assert_eq([this.ROCK, map.PAPER], [1, [0, 2]]);
    }"#,
    );
    passes(
        r#"fn test_own() { assert_eq([ROCK, random(1), [7].bump()], ["mine", 42, 8]); }
        const ROCK = "mine"; fn random(n) { 42 } fn bump() { this[0] + 1 }"#,
    );
}

#[test]
fn handles_compare_print_and_count_alike() {
    passes(
        r#"fn test_codes() {
        let code = new_game("numer0n").code("012");
        assert(code == "012" && "012" == code && code != "013" && code == [0, 1, 2] && code < "013" && code != ());
        assert(1 in code && !(3 in code) && code.len() == code.len && code in ["012"]);
        assert_eq(`${code} ${[code]}` + code, "012 [012]012");
        assert_eq(switch code.to_string() { "012" => 1, _ => 0 }, 1);
    }
    fn test_histories() {
        let hands = new_game("janken", "gcp", "ggg").mine;
        assert(hands == "gcp" && hands == [ROCK, SCISSORS, PAPER] && hands != "gc" && hands.tail(9) == hands && hands.len() == 3);
        let thrown = [];
        for hand in hands { thrown.push(hand); }
        assert_eq(thrown, hands.to_array());
    }
    fn test_first_guess_sizes() {
        assert_eq(new_game("hit-and-blow").codes.sizes("0123"), [1440, 1260, 720, 480, 360, 264, 216, 180, 72, 24, 9, 8, 6, 1]);
    }
    fn test_sorting_with_ties() {
        let items = [];
        for n in 0..100 { items.push(n * 7 % 5); }
        items.sort(|a, b| a > b);
        assert_eq([items[0], items[50], items[99]], [4, 2, 0]);
    }"#,
    );
}

#[test]
fn a_large_constant_is_not_copied_each_time_that_it_is_read() {
    let script = "const TABLE = { let table = []; table.pad(10000, 1); table }; fn play(game) { let sum = 0; for n in 0..1000 { sum += TABLE[n]; } sum % 3 }";
    Desk::with(&[("mine.rhai", script)])
        .run("janken mine.rhai random --rounds 1 --fuel 50000")
        .ends(0);
}

#[test]
fn a_script_loads_alike_however_it_was_saved() {
    let script = "#!/usr/bin/env sandbox\n//! グーを出す\n\nfn play(game) {\n\u{3000}print(\"表\u{3000}示\"); // ソ\n    ROCK\n}\n//! not the description\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{script}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let forms = [
        ("plain.rhai", script.into()),
        ("bom crlf.RHAI", format!("\u{feff}{}", script.replace('\n', "\r\n")).into_bytes()),
        ("little.rhai", utf16(u16::to_le_bytes)),
        ("big.rhai", utf16(u16::to_be_bytes)),
        ("山田/戦略.rhai", encoding_rs::SHIFT_JIS.encode(script).0.into_owned()),
    ];
    for (name, bytes) in forms {
        let desk = Desk::new();
        desk.write(name, bytes);
        assert_eq!(
            desk.run(&format!("janken '{name}' random --rounds 1 --seed 1")).ends(0).err,
            "表\u{3000}示\n",
            "{name}"
        );
        assert_eq!(desk.json("list .")["strategies"][0]["description"], "グーを出す");
    }
}

#[test]
fn reserved_function_names_are_refused() {
    Desk::with(&[("mine.rhai", "fn on_end(game) {} fn play(game) { ROCK }")])
        .run("janken mine.rhai random")
        .ends(1)
        .warns("`on_` are reserved");
}
