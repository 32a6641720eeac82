//! What people type at prompts. Case, spaces and full-width forms do not matter.

use unicode_normalization::UnicodeNormalization;

use crate::hit_and_blow::{Code, Rules, Score};
use crate::janken::Hand;

pub(super) fn normalised(line: &str) -> String {
    line.nfkc().collect::<String>().trim().to_lowercase()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",、，.。-ー−/=:".contains(c)
}

pub(super) fn hand(line: &str) -> Result<Hand, String> {
    crate::text::shorten(&normalised(line), 40).parse().map_err(|error| format!("{error}"))
}

pub(super) fn code(line: &str, rules: Rules) -> Result<Code, String> {
    rules.parse_code(&normalised(line).replace(is_separator, "")).map_err(|error| error.to_string())
}

/// An answer, and the guess that it is for if the line names one.
pub(super) fn reply(line: &str, rules: Rules) -> Result<(Option<Code>, Score), String> {
    let line = normalised(line);
    let plain = answer(&line, rules).map(|score| (None, score));
    match line.split_once(is_separator) {
        Some((guess, rest))
            if plain.is_err()
                && guess.len() >= 2
                && guess.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            let guess =
                code(guess, rules).map_err(|reason| format!("{guess} is no legal guess: {reason}"));
            guess.and_then(|guess| Ok((Some(guess), answer(rest, rules)?)))
        }
        _ => plain,
    }
}

pub(super) fn answer(line: &str, rules: Rules) -> Result<Score, String> {
    let line = normalised(line);
    let line = line.trim_matches(is_separator);
    if line == "win" || line == rules.length().to_string() {
        return Ok(rules.win());
    }
    let (hit, blow) = counts(line).ok_or("type the hits and then the blows, as in 1,2")?;
    rules.score(hit, blow).map_err(|error| error.to_string())
}

fn counts(line: &str) -> Option<(usize, usize)> {
    const HITS: [&str; 11] =
        ["h", "hit", "hits", "e", "eat", "a", "s", "strike", "strikes", "bull", "bulls"];
    const BLOWS: [&str; 6] = ["b", "blow", "blows", "bite", "ball", "balls"];
    const COWS: [&str; 3] = ["c", "cow", "cows"];
    let is_hit = |label| HITS.contains(&label);
    let is_blow = |label| BLOWS.contains(&label) || COWS.contains(&label);
    let (hit, blow) = match labelled_numbers(line)?.as_slice() {
        [("010", "")] => ("0", "10"),
        [(both, "")] if both.len() == 2 => both.split_at(1),
        [(hit, label)] if is_hit(*label) => (*hit, "0"),
        [(hit, ""), (blow, "")] => (*hit, *blow),
        // B is a blow, a bite or a ball, except beside C, where it is a bull.
        [(hit, "b"), (blow, cow)] | [(blow, cow), (hit, "b")] if COWS.contains(cow) => {
            (*hit, *blow)
        }
        [(hit, first), (blow, second)] | [(blow, second), (hit, first)]
            if is_hit(*first) && is_blow(*second) =>
        {
            (*hit, *blow)
        }
        _ => return None,
    };
    hit.parse().ok().zip(blow.parse().ok())
}

/// `1eat 2bite` as [("1", "eat"), ("2", "bite")].
fn labelled_numbers(mut rest: &str) -> Option<Vec<(&str, &str)>> {
    fn take<'a>(rest: &mut &'a str, wanted: fn(char) -> bool) -> &'a str {
        let (taken, after) = rest.split_at(rest.find(|c| !wanted(c)).unwrap_or(rest.len()));
        *rest = after.trim_start_matches(is_separator);
        taken
    }
    let mut pairs = Vec::new();
    while !rest.is_empty() {
        let number =
            Some(take(&mut rest, |c| c.is_ascii_digit())).filter(|number| !number.is_empty())?;
        pairs.push((number, take(&mut rest, |c| c.is_ascii_alphabetic())));
    }
    Some(pairs)
}

/// `012=1,0 345=0,2`
pub(super) fn history(text: &str, rules: Rules) -> Result<Vec<(Code, Score)>, String> {
    let turn = |word: &str| {
        let (guess, score) = word.split_once('=').ok_or("write GUESS=HIT,BLOW")?;
        Ok((code(guess, rules)?, answer(score, rules)?))
    };
    normalised(text)
        .split_whitespace()
        .map(|word| turn(word).map_err(|reason: String| format!("`{word}` in --history: {reason}")))
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const RULES: Rules = Rules::BULLS_AND_COWS;

    fn read(line: &str, rules: Rules) -> Result<(Option<String>, usize, usize), String> {
        reply(line, rules)
            .map(|(guess, score)| (guess.map(|guess| guess.to_string()), score.hit(), score.blow()))
    }

    #[test]
    fn every_common_way_of_writing_an_answer_is_read() {
        let ways = "1,2|1 2|12|1-2|1H2B|1E2B|1EAT2BITE|1A2B|1S2B|1B2C|１，２|1、2| 1 , 2 |2b 1h|1 hit 2 blows|１ー２";
        for line in ways.split('|') {
            assert_eq!(read(line, RULES), Ok((None, 1, 2)), "{line}");
        }
    }

    #[test]
    fn the_digit_count_alone_is_a_win() {
        let ten = Rules::new(10, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], false, true).unwrap();
        assert_eq!([read("4", RULES), read("WIN", RULES)], [Ok((None, 4, 0)), Ok((None, 4, 0))]);
        assert_eq!([read("10", ten), read("10", RULES)], [Ok((None, 10, 0)), Ok((None, 1, 0))]);
        assert_eq!(read("0,10", ten), Ok((None, 0, 10)));
    }

    #[test]
    fn an_answer_may_name_another_guess() {
        let two = Rules::new(2, &[0, 1, 2, 3], false, true).unwrap();
        assert_eq!(read("1234 1,2", RULES), Ok((Some("1234".to_owned()), 1, 2)));
        assert_eq!(read("12 1,0", two), Ok((Some("12".to_owned()), 1, 0)));
        assert!(read("1134 1,2", RULES).unwrap_err().contains("more than once"));
    }

    #[test]
    fn answers_that_no_secret_gives_and_unclear_ones_are_refused() {
        for line in
            ["3,1", "2,3", "", "1", "2b", "1,2,0", "1h2h", "x", "1234", "99999999999999999999999,1"]
        {
            assert!(read(line, RULES).is_err(), "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn whatever_is_typed_gives_a_legal_value_or_a_reason(line in r"[0-9０-９hbcHB,、 =-]{0,10}|\PC{0,6}") {
            match reply(&line, RULES) {
                Ok((guess, score)) => {
                    prop_assert!(RULES.score(score.hit(), score.blow()).is_ok());
                    prop_assert!(guess.is_none_or(|guess| RULES.check(guess).is_ok()));
                }
                Err(reason) => prop_assert!(!reason.is_empty()),
            }
            prop_assert!(code(&line, RULES).map_or(true, |code| RULES.codes().contains(code)));
            prop_assert!(history(&line, RULES).map_or(true, |turns| turns.len() == normalised(&line).split_whitespace().count()));
            prop_assert!(hand(&line).map_or_else(|reason| reason.contains("not a hand"), |_| !line.trim().is_empty()));
        }
    }
}
