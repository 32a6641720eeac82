//! The ways in which people write the answer to a guess.

use crate::folding::{folded, is_separator, leading_word, whole_word};
use crate::hit_and_blow::{Rules, Score};
use crate::messages::{Message, message};

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Hit,
    Blow,
    /// A cow or a white peg: a blow, beside which B can only be a bull or a black peg.
    CowOrWhite,
    /// A blow, a bite or a ball; or else a bull or a black peg.
    B,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Number(&'a str),
    Label(Label),
    HitPeg,
    BlowPeg,
    Filler,
}

const VOCABULARY: [(Token, &str); 15] = [
    (Token::Label(Label::Hit), "h|hit|hits|e|eat|eats|a|s|strike|strikes|bull|bulls"),
    (
        Token::Label(Label::Hit),
        "ヒット|イート|ストライク|ブル|black|blacks|red|reds|黒|赤|クロ|アカ",
    ),
    // Nintendo's Hit & Blow shows a hit as an orange peg.
    (Token::Label(Label::Hit), "orange|oranges|オレンジ|橙|ダイダイ"),
    (Token::Label(Label::Blow), "blow|blows|bite|bites|ball|balls|ブロー|ブロウ|バイト|ボール"),
    (Token::Label(Label::CowOrWhite), "c|cow|cows|カウ|w|white|whites|白|シロ"),
    (Token::Label(Label::B), "b"),
    (Token::HitPeg, "●|⚫|⬤|🔴|🟠"),
    (Token::BlowPeg, "○|⚪|◯"),
    (Token::Number("0"), "no|zero|ノー|ゼロ|零"),
    (Token::Number("1"), "one|ワン|一"),
    (Token::Number("2"), "two|ツー|二"),
    (Token::Number("3"), "three|スリー|三"),
    (Token::Number("4"), "four|フォー|四"),
    (Token::Number("5"), "five|ファイブ|五"),
    (Token::Filler, "and|&|+|!|peg|pegs|ト|個|ツ|本|ピン|デス"),
];

const WIN: &str = "win|correct|正解|セイカイ|当タリ|アタリ";
const NOTHING: &str = "out|none|nothing|アウト|ナシ|無シ|ハズレ|外レ";

pub(crate) fn answer(line: &str, rules: Rules) -> Result<Score, Message> {
    let length = rules.length();
    let counts = whole_word(line, &[((length, 0), WIN), ((0, 0), NOTHING)])
        .or_else(|| counts(&tokens(&folded(line))?, length));
    let (hit, blow) = counts.ok_or_else(|| message!("play-unclear-answer"))?;
    rules.score(hit, blow).map_err(|error| error.0)
}

/// Whether a folded word is one such as `h` in `H=1`.
pub(super) fn is_label(word: &str) -> bool {
    matches!(leading_word(word, &VOCABULARY), Some((Token::Label(_), "")))
}

fn tokens(line: &str) -> Option<Vec<Token<'_>>> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
        let (token, after) = match rest.split_at(digits) {
            ("", _) => leading_word(rest, &VOCABULARY)?,
            (number, after) => (Token::Number(number), after),
        };
        if token != Token::Filler {
            tokens.push(token);
        }
        rest = after.trim_start_matches(is_separator);
    }
    Some(tokens)
}

/// The hits and the blows, unless the tokens leave any doubt.
fn counts(tokens: &[Token], length: usize) -> Option<(usize, usize)> {
    use Token::{BlowPeg, HitPeg, Number};
    if !tokens.is_empty() && tokens.iter().all(|token| matches!(token, HitPeg | BlowPeg)) {
        let hits = tokens.iter().filter(|&&token| token == HitPeg).count();
        return Some((hits, tokens.len() - hits));
    }
    // Beside a number, a peg is a label: `●1 ○2`.
    let as_label = |token: &Token<'_>| match *token {
        Token::Label(label) => Some(label),
        HitPeg => Some(Label::Hit),
        BlowPeg => Some(Label::CowOrWhite),
        _ => None,
    };
    let (hit, blow) = match *tokens {
        [Number(all)] if all == length.to_string() => (all, "0"),
        [Number("010")] => ("0", "10"),
        [Number(both)] if both.len() == 2 => both.split_at(1),
        [Number(hit), Number(blow)] => (hit, blow),
        [Number(count), label] | [label, Number(count)] => match as_label(&label)? {
            Label::Hit => (count, "0"),
            Label::Blow | Label::CowOrWhite => ("0", count),
            Label::B => return None,
        },
        [Number(first), first_label, Number(second), second_label]
        | [first_label, Number(first), second_label, Number(second)] => {
            let labels = [as_label(&first_label)?, as_label(&second_label)?];
            match (is_hit_then_blow(labels[0], labels[1]), is_hit_then_blow(labels[1], labels[0])) {
                (true, _) => (first, second),
                (_, true) => (second, first),
                _ => return None,
            }
        }
        _ => return None,
    };
    hit.parse().ok().zip(blow.parse().ok())
}

fn is_hit_then_blow(first: Label, second: Label) -> bool {
    matches!(
        (first, second),
        (Label::Hit, Label::Blow | Label::CowOrWhite | Label::B) | (Label::B, Label::CowOrWhite)
    )
}
