//! Reading what people type. Case, spaces, full-width forms and the kind of kana do not matter, and
//! a line that could mean two things is refused.

mod answer;
mod notes;
#[cfg(test)]
mod tests;

pub(crate) use answer::answer;
pub(crate) use notes::{Note, answer_rules, history, note};

use crate::folding::{folded, is_separator, leading_word, normalised, whole_word};
use crate::hit_and_blow::{Code, ITEM_WORDS, Item, ItemUse, Palette, Position, Rules};
use crate::janken::Hand;
use crate::messages::{Message, message};
use crate::text::shorten;

/// The words that every prompt of Hit & Blow knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    List,
    Hint,
    Help,
    Undo,
    Quit,
}

pub(crate) fn command(line: &str) -> Option<Command> {
    const WORDS: [(Command, &str); 5] = [
        (Command::List, "list|candidates|リスト|一覧|イチラン|候補|コウホ"),
        (Command::Hint, "hint|hints|ヒント"),
        (Command::Help, "help|?|ヘルプ|使イ方|ツカイカタ"),
        (
            Command::Undo,
            "undo|back|アンドゥ|戻ル|モドル|戻ス|モドス|取リ消シ|取消|トリケシ|待ッタ|マッタ",
        ),
        (Command::Quit, "quit|q|exit|終了|シュウリョウ|終ワリ|オワリ|終ワル|オワル|ヤメル"),
    ];
    whole_word(line, &WORDS)
}

pub(crate) fn yes_or_no(line: &str) -> Option<bool> {
    let words = [(true, "y|yes|ハイ|ウン|イエス"), (false, "n|no|イイエ|ウウン|ノー|ン")];
    whole_word(line, &words).or((command(line) == Some(Command::Quit)).then_some(false))
}

pub(crate) fn hand(line: &str) -> Result<Hand, Message> {
    let line = shorten(&normalised(line), 40);
    // A shout has its marks, and its vowel may be drawn out in any of these ways.
    let bare = line.trim_end_matches(['!', '.', '。', '、', ',', '-', '~', '〜', 'ー', 'っ', 'ッ']);
    Ok(bare.parse().or_else(|_| line.parse())?)
}

/// A legal guess, or `None` for an undo that has a turn to take back.
pub(crate) fn guess(
    line: &str,
    position: &Position,
    palette: &Palette,
) -> Result<Option<Code>, Message> {
    match command(line) {
        Some(Command::Undo) if position.history().is_empty() => {
            Err(message!("play-nothing-to-undo"))
        }
        Some(Command::Undo) => Ok(None),
        _ => palette.read_code(line, position.rules().for_guesses()).map(Some),
    }
}

/// The item that a line starts with, and whatever follows its name.
pub(crate) fn item(line: &str) -> Option<(Item, String)> {
    let line = folded(line);
    let (item, details) = leading_word(&line, &ITEM_WORDS)?;
    Some((item, details.trim_start_matches(is_separator).to_owned()))
}

pub(super) fn item_use(
    item: Item,
    details: &str,
    rules: Rules,
    palette: &Palette,
) -> Result<ItemUse, Message> {
    let wrong = match item {
        Item::Target => message!("play-target-usage"),
        _ if item.is_defence() => message!("play-defence-usage", name = item.name()),
        _ => message!("play-attack-usage", name = item.name()),
    };
    match (item, details) {
        (Item::HighLow, "") => Ok(ItemUse::HighLow),
        (Item::Slash, "") => Ok(ItemUse::Slash),
        (Item::Double, "") => Ok(ItemUse::Double),
        (Item::Target, _) => palette.read_symbol(details, rules).map(ItemUse::Target).ok_or(wrong),
        (Item::HighLow | Item::Slash | Item::Double, _) | (_, "") => Err(wrong),
        (Item::Shuffle, _) => Ok(ItemUse::Shuffle(palette.read_code(details, rules)?)),
        (Item::Change, _) => Ok(ItemUse::Change(palette.read_code(details, rules)?)),
    }
}

/// Whether a line declines to use an item.
pub(crate) fn is_no_item(line: &str) -> bool {
    folded(line).is_empty()
        || whole_word(line, &[((), "n|no|none|pass|-|イイエ|ナシ|パス")]).is_some()
}
