//! Why a line that a person typed was not taken. The person is then asked again.

use crate::hit_and_blow::{ClueError, IllegalMove, Item, ScoreError, TypedCodeError};
use crate::janken::HandError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Code(#[from] TypedCodeError),
    #[error("{text} is no legal guess: {reason}")]
    PlayedGuess { text: String, reason: TypedCodeError },
    #[error("type the hits and then the blows, as in 1,2")]
    UnclearAnswer,
    #[error("that can be read in more than one way, so type it as GUESS=HIT,BLOW or as HIT,BLOW")]
    AmbiguousAnswer,
    #[error(transparent)]
    ImpossibleAnswer(#[from] ScoreError),
    #[error("write GUESS=HIT,BLOW")]
    MissingGuess,
    #[error(transparent)]
    Clue(#[from] ClueError),
    #[error("no secret of yours fits that together with what the rival was told before")]
    RivalConflict,
    #[error("type a turn from 1 to {turns} and its right answer, or a secret of {rules}")]
    UnclearCorrection { turns: usize, rules: String },
    #[error("there is no {0} in this game to correct")]
    NoSuchClue(&'static str),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is no undo in a duel")]
    UndoInDuel,
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{}", item_usage(*.0))]
    ItemDetails(Item),
    #[error("type a defence item, or nothing to use none")]
    UnclearDefence,
    #[error("type a place from 1 to {0}")]
    UnclearPlace(usize),
    #[error(transparent)]
    Hand(#[from] HandError),
}

fn item_usage(item: Item) -> String {
    let name = item.name();
    match item {
        Item::Target => "target takes the symbol to look for, as in target 5".to_owned(),
        Item::Shuffle | Item::Change => format!("{name} takes your new secret"),
        _ => format!("{name} takes nothing after it"),
    }
}
