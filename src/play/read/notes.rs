//! What a person tells the adviser: a line at its prompt, or a whole `--history`.

use super::answer::{answer, is_label};
use crate::folding::{folded, is_separator, leading_word};
use crate::hit_and_blow::{Clue, Code, Fact, ITEM_WORDS, Palette, Rules, Score};
use crate::messages::{Message, message};
use crate::text::shorten;

const RIVAL: [((), &str); 1] = [((), "rival|相手|アイテ|ライバル")];
/// No guess is longer than this, even with its colours spelt out.
const MAX_GUESS_BYTES: usize = 1000;

/// One thing that happened at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// What the person learned of the rival's secret.
    Own(Fact),
    /// What the rival learned of the person's.
    Rival(Fact),
}

impl Note {
    pub fn own_fact(&self) -> Option<Fact> {
        if let Note::Own(fact) = *self { Some(fact) } else { None }
    }

    pub fn rival_fact(&self) -> Option<Fact> {
        if let Note::Rival(fact) = *self { Some(fact) } else { None }
    }
}

/// An answer that names no guess is for the `advised` one.
pub(crate) fn note(
    line: &str,
    advised: Option<Code>,
    rules: Rules,
    palette: &Palette,
) -> Result<Note, Message> {
    let line = folded(line);
    match leading_word(&line, &RIVAL) {
        Some(((), rest)) => {
            fact(rest.trim_start_matches(is_separator), None, rules, palette).map(Note::Rival)
        }
        None => fact(&line, advised, rules, palette).map(Note::Own),
    }
}

fn fact(
    line: &str,
    advised: Option<Code>,
    rules: Rules,
    palette: &Palette,
) -> Result<Fact, Message> {
    if let Some(clue) = Clue::read(line, rules, palette) {
        return Ok(Fact::Clue(clue?));
    }
    let named = guess_and_answer(line, rules, palette);
    let named = named.map(|named| named.map(|(guess, score)| Fact::Answer(guess, score)));
    let Some(advised) = advised else {
        return named.unwrap_or(Err(message!("play-missing-guess")));
    };
    match (answer(line, rules), named) {
        (Ok(_), Some(Ok(_))) => Err(message!("play-ambiguous-answer")),
        (Ok(score), _) => Ok(Fact::Answer(advised, score)),
        (Err(_), Some(named)) => named,
        (Err(refusal), None) => Err(refusal),
    }
}

/// `None` if the line does not look as if it starts with a guess.
fn guess_and_answer(
    line: &str,
    rules: Rules,
    palette: &Palette,
) -> Option<Result<(Code, Score), Message>> {
    let read = |(text, rest): (&str, &str)| {
        let illegal = |reason| message!("play-illegal-guess", text = shorten(text, 40), reason);
        let guess = palette.read_code(text, played_rules(rules, palette)).map_err(illegal)?;
        Ok((guess, answer(rest, answer_rules(guess, rules))?))
    };
    // Only its length tells a code with letters from the start of an answer such as `1A 2B`.
    let is_digits = |text: &str| match rules.has_letters() && text.len() == rules.length() {
        true => text.bytes().all(|byte| byte.is_ascii_hexdigit()),
        false => text.len() >= 2 && text.bytes().all(|byte| byte.is_ascii_digit()),
    };
    let starts_with_digits = line.split_once(is_separator).filter(|(first, _)| is_digits(first));
    let has_equals = line.split_once('=').filter(|(left, _)| {
        !left.trim().is_empty() && answer(left, rules).is_err() && !is_label(left.trim())
    });
    if palette.is_empty() || line.starts_with(|c: char| c.is_ascii_digit()) {
        return starts_with_digits.or(has_equals).map(read);
    }

    // Colours may be words with spaces between them, so the guess could end anywhere.
    let ends = line.char_indices().map(|(end, _)| end).take_while(|&end| end <= MAX_GUESS_BYTES);
    // In a code `●` paints the letter after it, so one at the end is a peg of the answer.
    let ends = ends.filter(|&end| !line[..end].trim_end_matches(is_separator).ends_with('●'));
    let attempts: Vec<_> = ends.skip(1).map(|end| read(line.split_at(end))).collect();
    let mut readings = attempts.iter().flatten();
    if let Some(&first) = readings.next() {
        let is_clear = readings.all(|&other| other == first);
        return Some(if is_clear { Ok(first) } else { Err(message!("play-ambiguous-answer")) });
    }
    let has_guess = |attempt: &Result<_, Message>| {
        !attempt.as_ref().is_err_and(|reason| reason.id() == Some("play-illegal-guess"))
    };
    let before_number = || Some(line.split_at(line.find(|c: char| c.is_ascii_digit())?));
    attempts.into_iter().find(has_guess).or_else(|| {
        let (text, rest) = has_equals.or_else(before_number)?;
        let text = text.trim_end_matches(is_separator);
        (!is_label(text)).then(|| read((text, rest)))
    })
}

/// On a board nothing stops a player from repeating a colour, even where secrets never do.
fn played_rules(rules: Rules, palette: &Palette) -> Rules {
    let rules = rules.for_guesses();
    if palette.is_empty() { rules } else { rules.with_duplicates().unwrap_or(rules) }
}

/// The rules whose answers `guess` can get.
pub(crate) fn answer_rules(guess: Code, rules: Rules) -> Rules {
    if rules.for_guesses().check(guess).is_ok() {
        rules
    } else {
        rules.with_duplicates().unwrap_or(rules)
    }
}

/// Reads `012=1,0 highlow=HLH 345=0H 2B`. A failure comes with the part that caused it.
pub(crate) fn history(
    text: &str,
    rules: Rules,
    palette: &Palette,
) -> Result<Vec<Note>, (String, Message)> {
    let read =
        |entry: String| note(&entry, None, rules, palette).map_err(|refusal| (entry, refusal));
    entries(&folded(text), rules, palette).into_iter().map(read).collect()
}

fn without_rival(entry: &str) -> &str {
    leading_word(entry, &RIVAL).map_or(entry, |((), rest)| rest)
}

/// Cuts a history before each guess and each item's name. Answers may have spaces in them.
fn entries(text: &str, rules: Rules, palette: &Palette) -> Vec<String> {
    let tight = text.replace(';', " ").split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let words: Vec<&str> = tight.split_whitespace().collect();
    let mut entries: Vec<String> = Vec::new();
    let is_code = |word: &str| palette.read_code(word, played_rules(rules, palette)).is_ok();
    for (index, word) in words.iter().enumerate() {
        // The longest name of an item has three words.
        let phrase = words[index..words.len().min(index + 3)].join(" ");
        let is_keyword =
            leading_word(&phrase, &ITEM_WORDS).is_some() || leading_word(word, &RIVAL).is_some();
        let is_guess = match word.split_once('=') {
            Some((left, _)) => !is_label(left.trim_start_matches(is_separator)),
            // Two digits are also an answer, and so are three with a comma among them.
            None => {
                let first = word.split([',', '.', '-', '/', ':', '(']).next().unwrap_or(word);
                // `1A2B` is both a code and an answer. After a bare guess, it is the answer.
                let is_answer = answer(word, rules).is_ok()
                    && entries.last().is_some_and(|entry| is_code(without_rival(entry)));
                first.len() > 2 && is_code(first) && !is_answer
            }
        };
        let follows_rival = |entry: &str| {
            leading_word(entry, &RIVAL).is_some_and(|((), rest)| rest.chars().all(is_separator))
        };
        match entries.last_mut() {
            Some(entry) if follows_rival(entry) || !(is_keyword || is_guess) => {
                entry.push(' ');
                entry.push_str(word);
            }
            _ => entries.push((*word).to_owned()),
        }
    }
    entries
}
