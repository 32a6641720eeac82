//! The prompt that takes one key without Enter, and still counts a whole word only once.
//!
//! The first letter of `paper` has been played before the rest is typed, so the next prompt has to
//! recognise that rest and pass over it.

use std::cell::RefCell;
use std::time::Duration;

use crate::script::Halt;

/// The keys that answer at once: the hands, yes, no and quit.
const KEYS: &str = "grpcsynq";
/// The words that start with one of those keys, and mean the same.
const WORDS: [&str; 12] =
    ["rock", "paper", "scissors", "guu", "goo", "paa", "par", "choki", "yes", "no", "quit", "exit"];
/// Keys that follow each other this closely were pasted, or sent by an input method.
const BURST_GAP: Duration = Duration::from_millis(5);
/// A word is over when no letter comes for this long.
const TYPING_GAP: Duration = Duration::from_millis(700);
const ESCAPE: char = '\x1b';
const CTRL_D: char = '\x04';

pub(super) trait KeySource {
    /// `None` if no key comes in time.
    fn next_key(&self, timeout: Duration) -> Result<Option<char>, Halt>;

    fn put_back(&self, keys: &str);
}

thread_local! {
    /// The last answer, with as much of its word as has followed it.
    static SPELLED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// One key, or one word if that is what was typed.
pub(super) fn read(source: &impl KeySource) -> Result<String, Halt> {
    let mut spelled = SPELLED.take();
    loop {
        let mut typed = match source.next_key(Duration::MAX)? {
            Some(CTRL_D) => return Err(Halt::EndOfInput),
            Some(ESCAPE) => {
                skip_escape_sequence(source)?;
                continue;
            }
            Some(key) if !key.is_whitespace() => key.to_lowercase().collect(),
            _ => {
                spelled.clear();
                continue;
            }
        };
        while add_letter(source, &mut typed, BURST_GAP)? {}
        let continues =
            |typed: &str| !spelled.is_empty() && starts_word(&format!("{spelled}{typed}"));
        let is_whole = |typed: &str| is_word(typed) || is_word(&format!("{spelled}{typed}"));
        if typed.is_ascii() && (continues(&typed) || !are_keys(&typed)) {
            while !is_whole(&typed) && add_letter(source, &mut typed, TYPING_GAP)? {}
        }
        // A lone key may go on with a word or be the next hand, as `c` after `s`. No more came.
        if continues(&typed) && (!are_keys(&typed) || is_whole(&typed)) {
            spelled += &typed;
            continue;
        }
        if are_keys(&typed) {
            source.put_back(&typed.split_off(1));
        }
        SPELLED.set(typed.clone());
        return Ok(typed);
    }
}

fn are_keys(typed: &str) -> bool {
    typed.chars().all(|key| KEYS.contains(key))
}

fn is_word(typed: &str) -> bool {
    WORDS.contains(&typed)
}

fn starts_word(typed: &str) -> bool {
    WORDS.iter().any(|word| word.starts_with(typed))
}

/// Returns whether a key came in time and belongs to the word.
fn add_letter(source: &impl KeySource, word: &mut String, timeout: Duration) -> Result<bool, Halt> {
    match source.next_key(timeout)? {
        Some(key) if key.is_whitespace() || key.is_control() => {
            source.put_back(&key.to_string());
            Ok(false)
        }
        Some(key) => {
            word.extend(key.to_lowercase());
            Ok(true)
        }
        None => Ok(false),
    }
}

/// An arrow key ends in a letter, which must not be taken for a hand.
fn skip_escape_sequence(source: &impl KeySource) -> Result<(), Halt> {
    const GAP: Duration = Duration::from_millis(50);
    if let Some('[' | 'O') = source.next_key(GAP)? {
        while source.next_key(GAP)?.is_some_and(|key| !key.is_ascii_alphabetic() && key != '~') {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    /// Keys, among which `.` is the gap between two keystrokes and `|` a long pause.
    struct Typist(RefCell<VecDeque<char>>);

    impl KeySource for Typist {
        fn next_key(&self, timeout: Duration) -> Result<Option<char>, Halt> {
            let mut keys = self.0.borrow_mut();
            loop {
                match keys.front() {
                    None if timeout == Duration::MAX => return Err(Halt::EndOfInput),
                    None => return Ok(None),
                    Some('.') if timeout < TYPING_GAP => return Ok(None),
                    Some('|') if timeout <= TYPING_GAP => return Ok(None),
                    Some('.' | '|') => drop(keys.pop_front()),
                    Some(_) => return Ok(keys.pop_front()),
                }
            }
        }

        fn put_back(&self, keys: &str) {
            keys.chars().rev().for_each(|key| self.0.borrow_mut().push_front(key));
        }
    }

    #[test]
    fn a_word_counts_once_however_fast_it_is_typed_and_quick_keys_all_count() {
        for (keys, answers) in [
            ("paper\rrock\rScissors", "paper rock scissors"),
            ("p.a.p.e.r.\r.r.o.c.k.s.c.i.s.s.o.r.s.q", "p r s q"),
            ("p|a|p.e|r|c.h.o.k.i|g.u|g", "p c g g"),
            ("h.e.l.p|g", "help g"),
            ("y.e.s|p", "y p"),
            ("gcppg", "g c p p g"),
            ("s.c|s.c.g", "s c s c g"),
            ("ぐー|ぱ.g", "ぐー ぱ g"),
            ("\x1b[C.\x1bOP.\x1b[3~s", "s"),
        ] {
            let typist = Typist(RefCell::new(keys.chars().collect()));
            let read: Vec<_> = std::iter::from_fn(|| read(&typist).ok()).collect();
            assert_eq!(read.join(" "), answers, "{keys:?}");
        }
    }
}
