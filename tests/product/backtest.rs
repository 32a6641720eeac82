//! `backtest`, which scores a janken script against recorded throws.

use serde_json::json;

use crate::support::Desk;

#[test]
fn a_backtest_gives_the_score_per_100_throws_with_an_interval_over_records() {
    // Rock scores 3 and -1 over 4 throws each, so 75 and -25, with t = 12.706.
    let desk = Desk::with(&[("class.txt", "cccg\nggpg\n")]);
    let result = desk.json("backtest rock class.txt --seed 1");
    assert_eq!([&result["records"], &result["throws"]], [2, 8]);
    assert_eq!(result["mean"], 25.0);
    assert!((result["high"].as_f64().unwrap() - (25.0 + 50.0 * 12.706)).abs() < 0.1, "{result}");
    desk.run("backtest rock class.txt --first 2").ends(0).shows("4 throws").shows("+50.0 wins");
}

#[test]
fn one_record_has_no_interval() {
    let desk = Desk::with(&[("me.txt", "cc")]);
    let expected =
        json!({"seed": 1, "records": 1, "throws": 2, "mean": 100.0, "low": null, "high": null});
    assert_eq!(desk.json("backtest rock me.txt --seed 1"), expected);
}

#[test]
fn a_script_sees_the_real_opponents_hands_as_its_own() {
    let desk = Desk::with(&[
        ("again.rhai", "fn play(game) { game.my_last ?? ROCK }"),
        ("alone.txt", "cggg"),
        ("both.txt", "cggg pppp"),
    ]);
    assert_eq!(desk.json("backtest again.rhai alone.txt")["mean"], 25.0);
    assert_eq!(desk.json("backtest again.rhai both.txt")["mean"], 100.0);
}

#[test]
fn a_japanese_spreadsheet_gives_the_result_of_the_plain_file() {
    let desk = Desk::with(&[("plain.txt", "gcp ppg\nccg gpc\n")]);
    let sheet =
        "本人,相手\r\nグーチョキパー,パーパーグー\r\nチョキチョキグー,グーパーチョキ\r\n,\r\n";
    desk.write("sheet.csv", encoding_rs::SHIFT_JIS.encode(sheet).0);
    let run = desk.run("backtest markov sheet.csv --seed 1 --json").ends(0).warns("line 1");
    assert_eq!(run.json(), desk.json("backtest markov plain.txt --seed 1"));
}

#[test]
fn bad_records_are_wrong_usage_and_a_failing_script_names_its_record() {
    let desk = Desk::with(&[
        ("slip.txt", "gcp\ngcx\n"),
        ("good.txt", "g\ngcp\n"),
        ("short.rhai", "fn play(game) { [ROCK][game.round] }"),
    ]);
    desk.run("backtest rock slip.txt").ends(2).warns("slip.txt: line 2: 'x'");
    desk.run("backtest rock missing.txt").ends(2).warns("cannot read missing.txt");
    desk.run("backtest short.rhai good.txt").ends(1).warns("in record 2");
}
