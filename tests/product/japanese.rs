//! The terminal in Japanese.

use regex_lite::Regex;

use crate::support::Desk;

/// What the classic programs print, which is the same in both languages.
const CLASSIC: &str = "remaining count|Is your number|please input|input response is|\
    set (answer|select) number|select number|my answer number is|challenge history|\
    calculate (successful|stopped|failed)";

/// Plays in Japanese, and finds no three English words in a row.
#[track_caller]
fn play(arguments: &str, input: &str) -> String {
    let run = Desk::new().feed(&format!("{arguments} --seed 1 --language ja"), input);
    let shown = run.out + &run.err;
    let others =
        Regex::new(&format!("{CLASSIC}|`[^`]*`|janken (manual|repl) \\w+|move minimax \\w+"));
    let prose = others.unwrap().replace_all(&shown, "_");
    let english =
        Regex::new(r"\b[A-Za-z]+ [a-z]+ [a-z]+\b|\b(cli|play|code|repl|janken)-[a-z]").unwrap();
    assert_eq!(english.find(&prose).map(|found| found.as_str()), None, "{shown}");
    shown
}

#[test]
fn the_adviser_speaks_japanese() {
    let lines = "help\nundo\nx\n2,1\nhint\nlist\nslash x\nslash 5\nundo\nrival 123 1,0\n\
        012 0,0\n013 2,0\nhelp\nzz\n1\n1,0\nundo\n456\nquit\n";
    let shown = play("offence --rules numer0n", lines);
    for expected in
        ["アドバイザーは random", "答えが矛盾", "訂正を取り消しました", "秘密が 456 なら"]
    {
        assert!(shown.contains(expected), "{expected}\n{shown}");
    }
    let shown = play("offence --rules clubhouse --strategy optimal", "help\nquit\n");
    assert!(shown.contains("B 青、R 赤") && shown.contains("アドバイザーは optimal"), "{shown}");
}

#[test]
fn a_review_is_in_japanese_and_its_columns_line_up() {
    let shown = play("defence 3 --answer 123 --max-turns 5", "help\n11\n456\nundo\n124\n123\n");
    let table = shown.lines().skip_while(|line| !line.contains("振り返り")).skip(1).take(3);
    let width = |line: &str| line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
    let widths: Vec<usize> = table.map(width).collect();
    assert_eq!(widths, [widths[0]; 3], "{shown}");
}

#[test]
fn a_duel_and_its_items_are_in_japanese() {
    let lines =
        "11\n123\nhelp\nundo\nshuffle\nslash\nslash\n456\nhelp\nchange\n987\nshuffle 321\nquit\n";
    let shown = play("duel manual random --rules numer0n --items all", lines);
    for expected in ["あなたの秘密", "あなたの予想", "スラッシュを使用", "防御を選び直して"]
    {
        assert!(shown.contains(expected), "{expected}\n{shown}");
    }
    assert!(play("duel random random --rules numer0n", "").contains("の勝ちです"));
}

#[test]
fn janken_and_its_review_are_in_japanese() {
    let shown = play("janken manual rock --rounds 20", &format!("x\n{}", "p\n".repeat(20)));
    assert!(
        shown.contains("あなたの手を1キーで") && shown.contains("あなたは全体で、パーを"),
        "{shown}"
    );
    assert!(play("janken manual rock --verbose", "p\nwhat\nn\n").contains("y か n で"));
}

#[test]
fn the_repl_is_in_japanese_and_a_command_may_choose_for_itself() {
    let shown = play("repl", "help\nload\nsave x\nload rock\nmove\nlist rock\njanken rock\n");
    assert!(shown.contains("rock を読み込みました") && shown.contains("組み込み"), "{shown}");
    let entries = "janken rock rock --rounds 1 --language en\njanken rock rock --rounds 2\n";
    Desk::new().feed("--language ja", entries).ends(0).shows("1 round: ").shows("2回: ");
}

#[test]
fn a_mistake_in_a_command_line_is_told_in_japanese() {
    assert!(play("jankem", "").contains("もしかして: janken"));
    assert!(play("duel a b --items sword", "").contains("\"sword\" というアイテムはありません"));
    assert!(play("defence --digits 11", "").contains("桁数は2から10まで"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_reason_for_a_refused_value_is_in_japanese() {
    for (flag, reason) in [
        ("--rounds x", "整数"),
        ("--rounds 99999999999999999999", "大きすぎ"),
        ("--jobs 0", "1 から 1024 まで"),
        ("--fuel 0", "1 以上"),
        ("--timeout 0", "秒数"),
    ] {
        let shown = play(&format!("janken rock rock {flag}"), "");
        assert!(shown.contains(reason), "{shown}");
    }
}

#[test]
fn the_locale_decides_unless_a_language_is_given_and_json_is_the_same() {
    let shown = |flags: &str| {
        let desk = Desk::new();
        let mut command = desk.command(&format!("janken rock rock --rounds 2 --seed 1 {flags}"));
        command.env_remove("LANGUAGE").env("LC_ALL", "ja_JP.UTF-8");
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    assert_eq!(shown(""), "2回: P1 rock 0勝、P2 rock#2 0勝、あいこ 2回\n");
    assert!(shown("--language en").starts_with("2 rounds: "));
    assert_eq!(shown("--json"), shown("--json --language en"));
}
