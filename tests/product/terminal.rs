//! Prompts and the REPL on a real pseudo-terminal.

use crate::pty::{PROMPT, Terminal};
use crate::support::Desk;

#[test]
fn a_hand_is_one_key_and_is_not_echoed() {
    let mut terminal = Terminal::open(&Desk::new(), "janken manual sequential");
    terminal.sees("q quit): ");
    assert_eq!(terminal.types("\x1b[Cs").sees("c : g, P2-win"), "\r\x1b[K");
    terminal.sees("  0-1");
    terminal.sees("Another game? (y, n or your next hand) ");
    terminal.types("g").sees("g : c, P1-win   1-1");
    terminal.sees("Another game? (y, n or your next hand) ");
    terminal.types("y").sees("q quit): ");
    terminal.types("q").sees("2 rounds: P1 manual won 1");
    terminal.ends(0);
}

#[test]
fn offence_asks_again_and_ctrl_c_exits_with_130() {
    let mut terminal = Terminal::open(&Desk::new(), "offence --strategy first");
    terminal.sees("[1] : please input H, B = ");
    terminal.types("3,1\r").sees("Try again");
    terminal.types("0,0\r").sees("Is your number 4567 ?");
    terminal.types("\x03");
    terminal.ends(130);
}

#[test]
fn giving_up_is_confirmed_on_a_terminal() {
    let mut terminal = Terminal::open(&Desk::new(), "defence 4 false 1234");
    for reply in ["no\r", "y\r"] {
        terminal.sees("[1] : select number xxxx = ");
        terminal.types("0\r").sees("Give up? (y or n) ");
        terminal.types(reply);
    }
    terminal.sees("my answer number is 1234");
    terminal.ends(0);
}

#[test]
fn a_persons_secret_is_not_echoed_but_the_guesses_are() {
    let mut terminal = Terminal::open(&Desk::new(), "duel manual first --rules numer0n --seed 1");
    terminal.sees("(not shown): ");
    assert!(!terminal.types("012\r").sees("your guess = ").contains("012"));
    assert!(terminal.types("9 8 7\r").sees("P1 manual: 987").contains("9 8 7"));
    terminal.sees("P2 first wins.");
    terminal.ends(0);
}

#[test]
fn repeat_draws_bars_and_progress_on_a_terminal() {
    Terminal::open(&Desk::new(), "repeat 100").session.exp_regex(r"5 \.\.\. \d+ +\S{3}").unwrap();
    let mut terminal = Terminal::open(&Desk::new(), "repeat 1000000000");
    terminal.sees(" of 1000000000");
    terminal.types("\x03");
    terminal.ends(130);
}

#[test]
fn errors_are_coloured_unless_no_color_is_set() {
    let desk = Desk::new();
    assert_eq!(Terminal::open(&desk, "offence 99").sees("error: "), "");
    let mut coloured = desk.command("offence 99");
    coloured.env_remove("NO_COLOR").env_remove("CLICOLOR");
    assert!(Terminal::spawn(&desk, coloured).sees("error").contains('\x1b'));
}

#[test]
fn ctrl_c_keeps_the_best_tree_that_solve_has_found() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "solve --digits 5 --symbols 0-8 --out best.rhai");
    terminal.sees("best so far");
    terminal.types("\x03").sees("total: ");
    let total: u64 = terminal.sees("\r").parse().unwrap();
    terminal.sees("proven: false");
    terminal.ends(130);
    assert_eq!(
        desk.json("repeat --all --digits 5 --symbols 0-8 --strategy best.rhai")["total"],
        total
    );
}

#[test]
fn ctrl_c_clears_the_line_leaves_a_game_and_stops_a_script_but_keeps_the_repl() {
    let mut repl = Terminal::repl(&Desk::new());
    repl.enters("let kept = 41;", "");
    repl.types("half a line\x03").sees("\n");
    repl.sees(PROMPT);
    for (line, running) in [
        ("defence", "select number"),
        (r#"print("go" + "ing"); loop { try { loop {} } catch {} }"#, "going"),
        ("repeat 1000000000", " of 1000000000"),
    ] {
        repl.types(line).types("\r").sees(running);
        repl.types("\x03").sees("interrupted");
        repl.sees(PROMPT);
    }
    repl.enters("kept + 1", "42");
    repl.types("\x04");
    repl.ends(0);
}

#[test]
fn the_repl_remembers_history_between_runs() {
    let desk = Desk::new();
    let mut first = Terminal::repl(&desk);
    first.enters("6 * 7", "42");
    first.types("\x04");
    first.ends(0);
    Terminal::repl(&desk).enters("\x1b[A", "42");
}

#[test]
fn tab_completes_commands_strategies_flags_paths_and_api_names() {
    let mut repl =
        Terminal::repl(&Desk::with(&[("folder/unusual.rhai", "fn play(game) { PAPER }")]));
    repl.enters("jank\t sequen\t fol\tun\t --roun\t 3", "P1 sequential won 1, P2 unusual won 1");
    repl.enters("let position = new_g\t(\"numer0n\");", "");
    repl.enters("posit\t.candid\t", "720 codes: 012 013 014");
    // Only a janken game has `theirs` or `their_last`.
    repl.enters("position.t\t + 700", "700");
}

#[test]
fn unfinished_input_continues_and_a_typed_function_can_play() {
    let mut repl = Terminal::repl(&Desk::new());
    repl.enters("const SHIFT = 1;", "");
    repl.types("fn play(game) {\r").sees("... ");
    repl.enters("(game.round * 2 + SHIFT) % 3 }", "");
    repl.enters("janken repl sequential --rounds 9", "P1 repl won 9");
    repl.enters("compare repl:SHIFT=2 sequential --rounds 9", "is worse than sequential by 9.0");
}

#[test]
fn a_loaded_strategy_follows_edits_and_any_strategy_can_be_asked_for_a_move() {
    let desk = Desk::with(&[
        ("mine.rhai", r#"import "word" as word; fn greet() { word::WORD + "!" }"#),
        ("word.rhai", r#"const WORD = "old";"#),
    ]);
    let mut repl = Terminal::repl(&desk);
    repl.enters("load mine.rhai", "loaded mine");
    repl.enters("greet()", "\"old!\"");
    desk.write("word.rhai", r#"const WORD = "new";"#);
    repl.enters("greet()", "\"new!\"");
    repl.enters(r#"move first new_game("numer0n").after("012", 0, 0)"#, "345");
    repl.enters(r#"move imitate new_game("janken", "gg", "pc")"#, "scissors");
}

#[test]
fn after_a_failure_the_position_and_state_are_at_hand() {
    let script = "fn play(game) { this.seen = game.round * 100; if game.round == 3 { throw \"oops\" } ROCK }";
    let mut repl = Terminal::repl(&Desk::with(&[("mine.rhai", script)]));
    repl.enters("janken mine.rhai sequential --rounds 9", "now hold");
    repl.enters("`${game.theirs} ${this.seen}`", "gcp 300");
    repl.enters("this.seen += 1; [this.seen, 7].map(|| this * 2)", "[602, 14]");
}

#[test]
fn the_repl_comes_back_after_a_script_has_ended_its_process() {
    let desk = Desk::new();
    desk.copy("tests/broken", ".");
    let mut repl = Terminal::repl(&desk);
    repl.enters("janken huge_json.rhai random", "starts afresh");
    repl.types("defence 4 false 1234\r").sees("xxxx = ");
    assert!(repl.types("1 2 3 4\r").sees("congratulations").contains("1 2 3 4"));
}

#[test]
fn after_ctrl_z_and_fg_a_secret_stays_hidden_and_a_hand_is_still_one_key() {
    let desk = Desk::new();
    let mut duel = Terminal::in_shell(&desk, "duel manual first --rules numer0n --seed 1");
    duel.sees("(not shown): ");
    duel.suspends_and_resumes();
    duel.sees("(not shown): ");
    assert!(!duel.types("012\r").sees("your guess = ").contains("012"));

    let mut janken = Terminal::in_shell(&desk, "janken manual rock --rounds 1");
    janken.sees("q quit): ");
    janken.suspends_and_resumes();
    janken.sees("q quit): ");
    janken.types("p").sees("P1-win");
}

#[test]
fn after_ctrl_z_and_fg_the_repl_shows_its_prompt_and_edits_the_line() {
    let mut repl = Terminal::in_shell(&Desk::new(), "");
    repl.sees(PROMPT);
    repl.types("6 * ").sees("6 * ");
    for _ in 0..3 {
        repl.suspends_and_resumes();
        repl.sees("sandbox> 6 * ");
    }
    // Ctrl-A moves to the start only while the editor has the terminal.
    repl.enters("7\x011", "112");
}

#[test]
fn a_word_at_the_one_key_prompt_plays_one_hand() {
    let mut terminal = Terminal::open(&Desk::new(), "janken manual rock --rounds 9");
    terminal.sees("q quit): ");
    terminal.types("paper\r").sees("p : g");
    terminal.sees("q quit): ");
    terminal.types("s").sees("c : g");
    for letter in ["c", "i", "s", "s", "o", "r", "s"] {
        std::thread::sleep(std::time::Duration::from_millis(20));
        terminal.types(letter);
    }
    assert!(!terminal.types("\rquit\r").sees("2 rounds").contains("Try again"));
    terminal.ends(0);
}

#[test]
fn the_repl_runs_every_line_that_arrives_at_once() {
    let mut repl = Terminal::repl(&Desk::new());
    repl.types("100 + 1\r200 + 2\r\nif false { 1 }\relse { 300 + 3 }\r400 +");
    for value in ["101", "202", "303"] {
        repl.sees(value);
    }
    repl.sees("sandbox> 400 +");
    repl.enters(" 4", "404");
    repl.types("500 + 5\r\x04").sees("505");
    repl.ends(0);
}

#[test]
fn a_pasted_script_runs_whole_even_if_a_line_looks_like_a_command() {
    let mut repl = Terminal::repl(&Desk::new());
    let script = "const FIRST = last()[0];\nfn last() {\nlet list = [6 * 7];\nlist\n}\n\
        fn play(game) {\nif FIRST == 42 { PAPER }\nelse { ROCK }\n}\n\
        janken repl rock --rounds 3\n";
    assert!(!repl.pastes(script).sees("P1 repl won 3").contains("error"));
}

#[test]
fn a_pasted_game_gets_its_answers() {
    let games = "defence 4 false 1234\n5678\n1234\njanken manual rock --rounds 2\npaper\np\n6 * 7";
    for is_bracketed in [true, false] {
        let mut repl = Terminal::repl(&Desk::new());
        if is_bracketed {
            repl.pastes(games);
        } else {
            repl.types(&format!("{games}\n").replace('\n', "\r"));
        }
        repl.sees("[2] : select number xxxx = 1234");
        repl.sees("congratulations");
        repl.sees("P1 manual won 2");
        assert!(!repl.sees("42").contains("error"));
    }
}

#[test]
fn terminating_the_repl_during_solve_saves_the_best_tree_first() {
    use nix::sys::signal::SIGTERM;
    use rexpect::process::WaitStatus;

    let desk = Desk::new();
    let mut repl = Terminal::repl(&desk);
    repl.types("solve --digits 5 --symbols 0-8 --out best.rhai\r").sees("best so far");
    repl.session.process_mut().signal(SIGTERM).unwrap();
    repl.sees("wrote best.rhai");
    repl.session.exp_eof().unwrap();
    let ending = repl.session.process().wait().unwrap();
    assert!(matches!(ending, WaitStatus::Signaled(_, SIGTERM, _)), "{ending:?}");
    desk.run("offence --digits 5 --symbols 0-8 --answer 01234 --strategy best.rhai").ends(0);
}
