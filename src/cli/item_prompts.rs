//! Asking a person about items in a duel.

use super::person::{Person, Question};
use super::screen::text;
use crate::hit_and_blow::{DuelMove, Item, ItemUse, Request};
use crate::messages::message;
use crate::play::{DuelSession, GameSession, read};
use crate::script::{Console, Halt};

enum Typed {
    Move(DuelMove),
    /// A defence item without its new secret, which is then asked for out of sight.
    Defence(Item),
}

/// The move of a person in `seat` when `request` is an item or the place for a Double.
pub(super) fn ask(
    session: &DuelSession,
    seat: usize,
    request: Request,
    person: &Person,
) -> Result<DuelMove, Halt> {
    let duel = session.duel();
    let (position, items) = (duel.position(seat), duel.items(seat));
    let read = |line: &str| session.read(line);
    match request {
        Request::Defence => ask_defence(session, seat, person),
        Request::Place => {
            let prompt = message!("play-ask-place", length = position.rules().length());
            person.ask(&Question::new(prompt, message!("play-place-help"), position), read)
        }
        _ => {
            let (turn, names) = (position.history().len() + 1, items.attacks().names().join(", "));
            let prompt = message!("play-ask-attack", turn, items = names);
            let help = message!("play-attack-help");
            person.ask_or_give_up(&Question { prompt, help, position, items }, read)
        }
    }
}

fn ask_defence(session: &DuelSession, seat: usize, person: &Person) -> Result<DuelMove, Halt> {
    let duel = session.duel();
    let position = duel.position(seat);
    let left = duel.position(1 - seat).candidates().len();
    let items = duel.items(seat).defences().names().join(", ");
    let prompt = message!("play-ask-defence", left, items);
    let question = Question::new(prompt, message!("play-defence-help"), position);
    let read = |line: &str| match read::item(line) {
        Some((item, details)) if details.is_empty() => {
            duel.check_item(item).map(|()| Typed::Defence(item))
        }
        _ => session.read(line).map(Typed::Move),
    };
    loop {
        let item = match person.ask(&question, read)? {
            Typed::Move(chosen) => return Ok(chosen),
            Typed::Defence(item) => item,
        };
        let secret = person.ask_secret(Some(&text(message!("play-ask-new-secret"))), position)?;
        let used =
            if item == Item::Shuffle { ItemUse::Shuffle(secret) } else { ItemUse::Change(secret) };
        match duel.check(DuelMove::Item(used)) {
            Ok(()) => return Ok(DuelMove::Item(used)),
            Err(reason) => person.object(message!("play-defend-again", reason))?,
        }
    }
}
