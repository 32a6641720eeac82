use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::arena::Options;
use crate::hit_and_blow::Fact;
use crate::messages::message;

const RULES: Rules = Rules::BULLS_AND_COWS;

fn game(rules: &str, colours: Option<&str>) -> (Rules, Palette) {
    let rules = (!rules.is_empty()).then(|| rules.to_owned());
    Options { rules, colours: colours.map(str::to_owned), ..Options::default() }.rules().unwrap()
}

fn written(note: Note) -> String {
    match note {
        Note::Own(fact) => fact.to_string(),
        Note::Rival(fact) => format!("rival {fact}"),
    }
}

/// The line as it would stand in a history, when the advice was the smallest code.
fn told(line: &str, (rules, palette): &(Rules, Palette)) -> Result<String, Message> {
    note(line, rules.nth(0), *rules, palette).map(written)
}

#[track_caller]
fn assert_all_mean(lines: &str, meaning: &str, game: &(Rules, Palette)) {
    for line in lines.split('|') {
        assert_eq!(told(line, game).as_deref(), Ok(meaning), "{line}");
    }
}

#[test]
fn every_common_way_of_writing_an_answer_is_read() {
    let game = (RULES, Palette::default());
    let ways = "1,2|1 2|12|1-2|1H2B|1E2B|1EAT2BITE|1A2B|1S2B|1B2C|１，２|1、2| 1 , 2 |2b 1h|1 hit 2 blows|１ー２|\
        (1, 2)|（１，２）|[1, 2]|1ヒット2ブロー|ヒット1 ブロー2|１ひっと２ぶろー|1ﾋｯﾄ2ﾌﾞﾛｰ|ブロー2、ヒット1|１・２|H=1, B=2|\
        Hit = 1, Blow = 2|h1b2|1 bull and 2 cows|one bull, two cows|1イート2バイト|1ストライク2ボール|ワンヒットツーブロー|\
        1 black 2 white|2 white pegs and 1 black peg|1B2W|1 red, 2 white|1 orange 2 white|オレンジ1白2|🟠⚪⚪|●○○|○ ● ○|⚫️⚪️⚪️|黒1白2|●1 ○2|ヒット1個とブロー2個です";
    assert_all_mean(ways, "0123=1,2", &game);
    assert_all_mean("3イート|3 hits|3H|H3|3 bulls|●●●|3 black", "0123=3,0", &game);
    assert_all_mean(
        "2 cows|2 blows|2ブロー|2バイト|○○|2 white|no bulls, 2 cows|ノーヒット2ブロー",
        "0123=0,2",
        &game,
    );
    assert_all_mean("OUT|out!|アウト|あうと|なし|00|nothing", "0123=0,0", &game);
    assert_all_mean("4|WIN|正解|あたり|4ヒット|(4, 0)", "0123=4,0", &game);
}

#[test]
fn a_code_with_letters_is_told_from_an_answer_and_from_colours() {
    let hex = |digits, colours: Option<&str>| {
        let (symbols, colours) = (Some("0-B".to_owned()), colours.map(str::to_owned));
        Options { digits, symbols, colours, ..Options::default() }.rules().unwrap()
    };
    let plain = hex(None, None);
    assert_all_mean("1A2B|1a 2b|1H2B|1,2", "0123=1,2", &plain);
    assert_all_mean("1A2B 1A2B|1a2b=1H2B|１Ａ２Ｂ 1,2|1A2B 1A 2B", "1A2B=1,2", &plain);
    assert_all_mean("target a 2|target=A,2|target 10 2", "target=A,2", &plain);
    assert_all_mean("slash 11", "slash=11", &plain);
    let notes = history("0123 1A2B 1A2B 0A1B rival 4567 1A0B ab01=2,0", plain.0, &plain.1).unwrap();
    let notes: Vec<_> = notes.into_iter().map(written).collect();
    assert_eq!(notes, ["0123=1,2", "1A2B=0,1", "rival 4567=1,0", "AB01=2,0"]);
    assert_eq!(told("1A 0C", &hex(Some(2), None)).ok(), None);
    assert_eq!(told("1A 0B", &hex(Some(2), None)).as_deref(), Ok("01=1,0"));

    let board = hex(None, Some("BRGYPWOKVNCE"));
    assert_all_mean("BRCE 1H2B|blue red cyan grey=1,2|青赤水灰 ●○○", "01AB=1,2", &board);
    assert_all_mean("target B 2", "target=0,2", &board);
    let mixed = told("01AB=1,2", &board).unwrap_err().to_string();
    assert!(mixed.contains("letters stand for colours"), "{mixed}");
}

#[test]
fn the_digit_count_alone_is_a_win() {
    let ten = Rules::new(10, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], false, true).unwrap();
    let read = |line, rules| answer(line, rules).map(|score| (score.hit(), score.blow()));
    assert_eq!([read("10", ten), read("10", RULES)], [Ok((10, 0)), Ok((1, 0))]);
    assert_eq!(read("0,10", ten), Ok((0, 10)));
}

#[test]
fn an_answer_may_name_another_guess() {
    let four = (RULES, Palette::default());
    let two = (Rules::new(2, &[0, 1, 2, 3], false, true).unwrap(), Palette::default());
    assert_all_mean(
        "1234 1,2|1234=1H 2B|1234 (1, 2)|1234→1ヒット2ブロー|1234: H=1, B=2",
        "1234=1,2",
        &four,
    );
    assert_all_mean("12 1,0", "12=1,0", &two);
    assert_eq!(told("01 00", &two), Err(message!("play-ambiguous-answer")));
    assert!(told("1134 1,2", &four).unwrap_err().to_string().contains("more than once"));
}

#[test]
fn answers_that_no_secret_gives_and_unclear_ones_are_refused() {
    let lines = "3,1|2,3||1|0|2b|b2|1,2,0|1h2h|1b2b|1h2|h1 2|1 2h|1~2|1 out|1 red 2 black|●○2|x|1234|99999999999999999999999,1";
    for line in lines.split('|') {
        assert!(told(line, &(RULES, Palette::default())).is_err(), "{line}");
    }
}

#[test]
fn a_colour_is_taken_by_its_letter_or_its_name_in_either_language() {
    let ways = "BRGY 1,2|brgy=1,2|b r g y 12|blue red green yellow 1 black 2 white|青赤緑黄 ●○○|\
        あお、あか、みどり、きいろ 1ヒット2ブロー|ブルー レッド グリーン イエロー 1 2|●B●R●G●Y (1, 2)|1234 1,2|1 black 2 white|black 1 white 2";
    for colours in [None, Some("青赤緑黄桃白"), Some("Blue, red, green, yellow, pink, white")]
    {
        assert_all_mean(ways, "1234=1,2", &game("clubhouse", colours));
    }
    let with_orange = game("mastermind", Some("RGBYOW"));
    let ways =
        "RGBO 1 orange 2 white|red green blue orange orange 1 white 2|red green blue orange 1 2";
    assert_all_mean(ways, "1235=1,2", &with_orange);
    assert_all_mean("1 orange 2 white|orange 1, white 2", "1111=1,2", &with_orange);
    let purple = game("", Some("red,green,blue,black,purple"));
    assert_eq!(purple.1.code("12345".parse().unwrap()), "RGBKP");
    assert_all_mean("P K blue 紫 0,1", "5435=0,1", &purple);
}

#[test]
fn a_guess_that_was_played_may_repeat_a_colour_but_a_secret_may_not() {
    let clubhouse = game("clubhouse", None);
    assert_all_mean("BBBB 0,0", "1111=0,0", &clubhouse);
    assert!(told("BRGY 0,0", &clubhouse).unwrap_err().to_string().contains("share at least 2"));
    let error = |text| clubhouse.1.read_code(text, clubhouse.0).unwrap_err().to_string();
    assert_eq!(error("BBRG"), "B appears more than once, and the colours must all differ");
    assert_eq!(error("BRG"), "a code has 4 colours in this game, not 3");
    assert_eq!(error("blue red teal green"), "\"teal\" is not among this game's colours, BRGYPW");
}

#[test]
fn names_that_run_together_in_two_ways_are_refused() {
    let (rules, palette) = game("", Some("x,xz,zq,q,f"));
    assert_eq!(palette.read_code("xz q x f", rules).unwrap().to_string(), "2415");
    let two = Rules::new(2, &rules.symbols(), false, true).unwrap();
    assert!(palette.read_code("xzq", two).unwrap_err().to_string().contains("more than one way"));
}

#[test]
fn clues_are_read_as_they_are_told_and_as_they_are_written() {
    let game = game("numer0n", None);
    assert_all_mean(
        "highlow HLH|highlow=hlh|High & Low: H L H|ハイアンドロー ハイローハイ|high low high low high",
        "highlow=HLH",
        &game,
    );
    assert_all_mean("target 5 2|target=5,2|ターゲット　５　２", "target=5,2", &game);
    assert_all_mean("target 5 none|たーげっと5なし", "target=5,none", &game);
    assert_all_mean("slash 6|SLASH=6", "slash=6", &game);
    assert_all_mean("reveal 7 2", "reveal=7,2", &game);
    assert_all_mean("shuffle|シャッフル", "shuffle", &game);
    assert_all_mean("change 2 L|change=2,low|change 2l", "change=2,L", &game);
    assert_all_mean("rival 123 1,0|rival=123,1,0|相手 123=1H", "rival 123=1,0", &game);
    for line in "highlow HL|highlow HLX|target 5|target 5 0|target 5 4|target 5 1 2|slash 10|shuffle 1|change 4 L|change 2|double|rival 1,0".split('|') {
        assert!(told(line, &game).is_err(), "{line}");
    }
}

#[test]
fn a_history_may_have_spaces_in_its_answers() {
    let read = |text, (rules, palette): &(Rules, Palette)| {
        history(text, *rules, palette)
            .unwrap()
            .into_iter()
            .map(written)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let digits = (RULES, Palette::default());
    for text in [
        "0123=2H 1B 4567=0,1",
        "0123 = (2, 1), 4567 = (0, 1)",
        "0123=H=2, B=1; 4567=1 cow",
        "０１２３＝２ヒット　１ブロー　４５６７＝１ブロー",
        "0123 2,1\n4567 01",
    ] {
        assert_eq!(read(text, &digits), "0123=2,1 4567=0,1", "{text}");
    }
    assert_eq!(
        read(
            "012=0,1 rival 345=1 hit target 5 2 rival=678,0,1 shuffle rival slash=6",
            &game("numer0n", None)
        ),
        "012=0,1 rival 345=1,0 target=5,2 rival 678=0,1 shuffle rival slash=6"
    );
    assert_eq!(
        read("BRGY=1 black 2 white pink,white,blue,red=●○", &game("clubhouse", None)),
        "1234=1,2 5612=1,1"
    );
}

#[test]
fn hands_and_command_words_are_read_in_japanese_too() {
    for (lines, meant) in [
        ("ぐ|グー!|ｸﾞｰ|ぐう|gu-|石|Ｇ", Hand::Rock),
        ("ち|チ|ちょき|チョキ！|チー|はさみ|scissor", Hand::Scissors),
        ("ぱ|ぱあ|パ〜|紙|✋🏽", Hand::Paper),
    ] {
        lines.split('|').for_each(|line| assert_eq!(hand(line), Ok(meant), "{line}"));
    }
    assert!(["1", "gc", "ぐち", "", "!"].iter().all(|line| hand(line).is_err()));
    for (lines, meant) in [
        ("ヒント|ひんと|ﾋﾝﾄ|ＨＩＮＴ|hint!", Command::Hint),
        ("リスト|候補", Command::List),
        ("戻る|もどる|待った", Command::Undo),
        ("？|ヘルプ", Command::Help),
        ("ｑ|終了|やめる", Command::Quit),
    ] {
        lines.split('|').for_each(|line| assert_eq!(command(line), Some(meant), "{line}"));
    }
    assert_eq!([command("hinted"), command("hint 2"), command("ヒット")], [None; 3]);
    assert_eq!(["はい", "ｎ", "maybe"].map(yes_or_no), [Some(true), Some(false), None]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_typed_gives_a_legal_value_or_a_reason(
        line in r"(target |change |highlow |rival )?[0-9０-９hbcwrglHB,、 =●○青-]{0,10}|\PC{0,6}",
    ) {
        for (rules, palette) in [(RULES, Palette::default()), game("mastermind", Some("BRGYPW"))] {
            match note(&line, rules.nth(0), rules, &palette) {
                Ok(Note::Own(Fact::Answer(guess, score)) | Note::Rival(Fact::Answer(guess, score))) => {
                    prop_assert!(rules.score(score.hit(), score.blow()).is_ok());
                    prop_assert!(rules.check(guess).is_ok());
                }
                Ok(_) => {}
                Err(reason) => prop_assert!(!reason.to_string().is_empty()),
            }
            prop_assert!(palette.read_code(&line, rules).map_or(true, |code| rules.codes().contains(code)));
            if let Ok(notes) = history(&line, rules, &palette) {
                let text = notes.iter().copied().map(written).collect::<Vec<_>>().join(" ");
                prop_assert_eq!(history(&text, rules, &palette), Ok(notes));
            }
        }
        prop_assert!(hand(&line).map_or_else(|reason| reason.to_string().contains("not a hand"), |_| !line.trim().is_empty()));
    }
}
