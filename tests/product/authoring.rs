//! `new`, `list`, `show`, `check`, `help`, and the REPL from a pipe.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::support::{Desk, repository};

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
fn list_leaves_tables_out_of_its_text_but_not_out_of_its_json() {
    let script = r#"const ROW = [1, 2]; const CUES = ["mine[-1]"]; const GRID = [[1], [2]];
        const RECORDS = [#{a: 1}]; const LONG = { let all = []; all.pad(30, 0.5); all };"#;
    let desk = Desk::with(&[("fitted.rhai", script)]);
    let shown = desk.run("list fitted.rhai").ends(0).out;
    let names = ["ROW", "CUES", "GRID", "RECORDS", "LONG"];
    assert_eq!(names.map(|name| shown.contains(name)), [true, true, false, false, false]);
    let listed = desk.json("list fitted.rhai");
    assert!(names.iter().all(|name| listed["strategies"][0]["parameters"][name].is_string()));
}

#[test]
fn every_shipped_strategy_and_example_passes_check_without_a_warning() {
    let desk = Desk::new();
    desk.copy("strategies", "strategies");
    desk.copy("examples", "examples");
    // These take long with four digits, and have tests of their own.
    std::fs::remove_dir_all(desk.path("examples/by_hand")).unwrap();
    assert_eq!(
        desk.run("check strategies examples --seed 1")
            .ends(0)
            .shows("strategies/manual.rhai (guess, secret, play)")
            .warnings(),
        [""; 0]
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
    desk.run("janken mine.rhai sequential --games 1 --verbose").ends(0).shows(
        "[2] g : c, P1-win   1-0\n  mine: this = #{round: 1}\nhistory P1: gg\nhistory P2: gc\n",
    );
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

#[test]
fn help_explains_rhai_and_its_common_functions() {
    let desk = Desk::new();
    desk.run("help push").ends(0).shows("Array.push(item)").shows("// [1, 2]");
    desk.run("help filter").ends(0).shows("Set.filter(").shows("Array.filter(");
    desk.run("help for").ends(0).shows("for ITEM in ITEMS");
    desk.run("help rhai").ends(0).shows("| Python | JavaScript | Rhai |");
}

#[test]
fn all_the_rhai_on_the_side_by_side_page_runs() {
    run_last_column("docs/rhai.md", 90, "1 wins");
}

#[test]
fn the_japanese_page_on_rhai_is_its_help_and_all_of_it_runs() {
    Desk::new().run("help rhai --language ja").ends(0).shows("Rhai 早わかり");
    run_last_column("docs/rhai.ja.md", 60, "1勝");
}

fn run_last_column(path: &str, least_lines: usize, printed: &str) {
    let page = fs::read_to_string(repository().join(path)).unwrap();
    let rows = page.lines().filter(|line| line.starts_with("| ") && line.ends_with("` |"));
    let cells = rows
        .map(|row| row.trim_end_matches(" |").rsplit(" | ").next().unwrap().replace("\\|", "|"));
    let mut input = "fn f(x) { x }\n".to_owned();
    for cell in cells {
        let pieces = match cell.strip_prefix("``") {
            Some(with_backticks) => vec![with_backticks.strip_suffix("``").unwrap()],
            None => cell.split('`').skip(1).step_by(2).collect(),
        };
        for code in pieces {
            input += "let n = 1; let x = 2; let p = true; let q = false; let a = [1, 2, 3]; let m = #{}; let g = |x| x;\n";
            input += &format!("{code}\n");
        }
    }
    assert!(input.lines().count() > least_lines);
    Desk::new().feed("repl", &input).ends(0).warns(printed);
}

#[test]
fn the_help_lists_each_command_once_under_its_job() {
    let help = Desk::new()
        .run("--help")
        .ends(0)
        .shows("Play:\n  repl")
        .shows("Write a strategy:\n  new")
        .out;
    for command in ["janken", "tournament", "solve", "show", "completions"] {
        assert_eq!(help.matches(&format!("\n  {command} ")).count(), 1, "{command}");
    }
    assert_eq!(Desk::new().run("help").out, help);
    Desk::new().run("tornament").ends(2).warns("tournament");
}

#[test]
fn every_script_that_is_kept_in_the_repository_is_built_in() {
    let listed =
        Command::new("git").args(["ls-files", "strategies"]).current_dir(repository()).output();
    // Outside a checkout, the scripts that the build is sure to need must do.
    let tracked =
        listed.map(|listed| String::from_utf8(listed.stdout).unwrap()).unwrap_or_default();
    for path in
        tracked.lines().chain(["strategies/random.rhai"]).filter(|path| path.ends_with(".rhai"))
    {
        let source = fs::read_to_string(repository().join(path)).unwrap().replace('\r', "");
        assert!(Desk::new().run(&format!("show {path}")).ends(0).out == source, "{path}");
    }
}

#[test]
fn show_gives_any_script_as_text_that_cannot_drive_the_terminal() {
    let desk = Desk::with(&[("mine.rhai", "\u{feff}// \x1b[2J\r\nfn (")]);
    assert_eq!(desk.run("show mine.rhai").ends(0).out, "// \\u{1b}[2J\nfn (\n");
    assert_eq!(
        desk.json("show mine"),
        json!({"name": "mine", "origin": "mine.rhai", "source": "// \x1b[2J\nfn ("})
    );
    desk.run("show 'exec:python3 bot.py'").ends(2).warns("no script");
}

#[test]
fn a_copy_plays_as_its_original_does_and_keeps_its_imports() {
    let desk = Desk::with(&[
        ("class/bot.rhai", r#"import "lib" as lib; fn play(game) { lib::HAND }"#),
        ("class/lib.rhai", "const HAND = PAPER;"),
    ]);
    desk.run("new mine --from optimal").ends(0).shows("Try: sandbox repeat --all --strategy mine");
    let total = |name| {
        desk.json(&format!("repeat --all --rules numer0n --strategy {name}"))["total"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(total("mine"), total("optimal"));
    desk.run("new chain --from markov:ORDER=3")
        .ends(0)
        .shows("weighted chain:ORDER=3")
        .warns("defaults");
    desk.run("new typo --from markov:ODER=3").ends(2).warns("did you mean `ORDER`");
    desk.run("new away --from class/bot.rhai").ends(2).warns("must be in the same folder");
    desk.run("new class/twin --from class/bot.rhai").ends(0);
    desk.run("janken class/twin.rhai rock --rounds 1").ends(0).shows("P1 twin won 1");
    assert!(
        !desk.path("strategies/away.rhai").exists() && !desk.path("strategies/typo.rhai").exists()
    );
}

#[test]
fn a_script_without_any_role_is_shown_how_to_write_one() {
    Desk::with(&[("mine.rhai", "fn main() { print(ROCK); }")])
        .run("janken mine.rhai rock")
        .ends(1)
        .warns("written `fn play(game) { ... }`");
}

#[test]
fn check_warns_of_a_case_that_no_hand_matches() {
    let script = r#"fn play(game) { switch game.their_last { "rock" => PAPER, _ => ROCK } }"#;
    Desk::with(&[("mine.rhai", script)])
        .run("check mine.rhai")
        .ends(0)
        .shows("1 warning")
        .warns("write `ROCK`");
}

#[test]
fn a_beginners_first_changes_to_the_template_get_hints_that_fit() {
    let desk = Desk::with(&[
        ("first_round.rhai", "fn play(game) { counter(game.their_last) }"),
        ("kana.rhai", "fn play(game) { パー }"),
        ("old_test.rhai", "fn play(game) { ROCK } fn test_paper() { assert_eq(play(()), PAPER) }"),
    ]);
    desk.run("check first_round.rhai").ends(1).warns("add `?? ROCK`");
    desk.run("check kana.rhai").ends(1).warns("the hands are `ROCK`");
    desk.run("check old_test.rhai").ends(1).warns("change or delete the test `test_paper`");
}
