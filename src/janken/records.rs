//! Recorded throws, as people save them.
//!
//! A line is one person's hands, then optionally their opponent's: `gcpp ppgc`. Hands may have any
//! name that [`Hand`] knows, and the two fields may be cells of a spreadsheet, whose header can
//! say which they are.

use unicode_normalization::UnicodeNormalization;

use super::Hand;
use crate::text::shorten;

/// The longest name of a hand is "scissors".
const MAX_NAME_CHARS: usize = 8;
const MAX_HEADING_LINES: usize = 100;
const SHOWN_CHARS: usize = 30;
const PERSON_HEADERS: [&str; 2] = ["person", "本人"];
const OPPONENT_HEADERS: [&str; 5] = ["opponent", "rival", "bot", "computer", "相手"];

/// One person's match.
#[derive(Debug, PartialEq)]
pub(crate) struct Record {
    pub person: Vec<Hand>,
    /// As long as `person`.
    pub opponent: Option<Vec<Hand>>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Records {
    pub records: Vec<Record>,
    /// The numbers of the lines above the first record that were taken for a title or a header.
    pub headings: Vec<usize>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("line {line}: {found:?} in {field:?} is not a hand")]
    NotAHand { line: usize, field: String, found: char },
    #[error("line {line}: hands cannot be numbers, because people number them in different orders")]
    Numbers { line: usize },
    #[error("line {line} has {person} hands for the person, but {opponent} for the opponent")]
    Unequal { line: usize, person: usize, opponent: usize },
    #[error("line {line} has {fields} runs of hands, and there is room for only two")]
    TooManyFields { line: usize, fields: usize },
    #[error("line {line} has no hands in the person's column")]
    NoHands { line: usize },
    #[error("each line has only one round, and a line should be one person's whole match")]
    RoundPerLine,
    #[error("there are no hands in it")]
    Empty,
}

impl Record {
    fn new(line: usize, person: Vec<Hand>, opponent: Vec<Hand>) -> Result<Self, RecordError> {
        match (person.len(), opponent.len()) {
            (0, _) => Err(RecordError::NoHands { line }),
            (_, 0) => Ok(Self { person, opponent: None }),
            (a, b) if a == b => Ok(Self { person, opponent: Some(opponent) }),
            (person, opponent) => Err(RecordError::Unequal { line, person, opponent }),
        }
    }
}

impl Records {
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        // This makes full-width letters and half-width kana ordinary ones.
        let text: String = text.replace("\r\n", "\n").replace('\r', "\n").nfkc().collect();
        let (mut records, mut headings) = (Vec::new(), Vec::new());
        for (line, content) in (1..).zip(text.lines()) {
            let content = content.split('#').next().unwrap_or_default();
            let fields: Vec<_> = content.split(is_separator).filter(|f| !f.is_empty()).collect();
            if fields.is_empty() {
                continue;
            }
            match record(line, &fields) {
                Err(RecordError::NotAHand { .. })
                    if records.is_empty() && line <= MAX_HEADING_LINES && is_heading(&fields) =>
                {
                    headings.push(line);
                    if let Some(columns) = Columns::named_in(content) {
                        records = columns.records(&text, line)?;
                        break;
                    }
                }
                record => records.push(record?),
            }
        }
        match records.len() {
            0 => Err(RecordError::Empty),
            2.. if records.iter().all(|record| record.person.len() == 1) => {
                Err(RecordError::RoundPerLine)
            }
            _ => Ok(Self { records, headings }),
        }
    }
}

/// Where a header puts the hands. Other columns, such as names, are passed over.
struct Columns {
    delimiter: u8,
    person: usize,
    opponent: Option<usize>,
}

impl Columns {
    fn named_in(header: &str) -> Option<Self> {
        b",;\t|".iter().find_map(|&delimiter| {
            let names = rows(&header.to_lowercase(), delimiter).next()?;
            let find = |known: &[&str]| names.iter().position(|name| known.contains(&name.trim()));
            let opponent = find(&OPPONENT_HEADERS);
            let other = opponent.filter(|_| names.len() == 2).map(|opponent| 1 - opponent);
            let person = find(&PERSON_HEADERS).or(other)?;
            // With the usual order and nothing else, the lines need not follow the header's form.
            let is_usual = person == 0 && names.len() <= 2;
            (!is_usual).then_some(Self { delimiter, person, opponent })
        })
    }

    fn records(&self, text: &str, header_line: usize) -> Result<Vec<Record>, RecordError> {
        let below = text.splitn(header_line + 1, '\n').nth(header_line).unwrap_or_default();
        let is_filled = |row: &csv::StringRecord| row.iter().any(|cell| !cell.trim().is_empty());
        let record = |row: csv::StringRecord| {
            let line = header_line + row.position().map_or(0, |position| position.line() as usize);
            let read = |column: Option<usize>| {
                let cell = column.and_then(|column| row.get(column)).unwrap_or_default();
                let runs = cell.split(is_separator).map(|word| hands(line, word));
                runs.collect::<Result<Vec<_>, _>>().map(|runs| runs.concat())
            };
            Record::new(line, read(Some(self.person))?, read(self.opponent)?)
        };
        rows(below, self.delimiter).filter(is_filled).map(record).collect()
    }
}

/// Text that is already decoded, in rows of any length, gives the reader nothing to fail on.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).comment(Some(b'#')).delimiter(delimiter);
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

fn is_separator(c: char) -> bool {
    // Files that were joined end to end have byte order marks inside, and some end in Ctrl-Z.
    c.is_whitespace() || ",;|、\"'\u{feff}\u{200b}\u{1a}".contains(c)
}

/// A record with a slip in it, or with a name beside it, is mostly hands. A heading is not.
fn is_heading(fields: &[&str]) -> bool {
    !fields.iter().any(|field| {
        let letters = field.chars().filter(|c| c.to_string().parse::<Hand>().is_ok()).count();
        letters >= 3 && 4 * letters >= 3 * field.chars().count()
    })
}

fn record(line: usize, fields: &[&str]) -> Result<Record, RecordError> {
    if fields.iter().all(|field| field.chars().all(|c| ('0'..='3').contains(&c))) {
        return Err(RecordError::Numbers { line });
    }
    let runs = fields.iter().map(|field| hands(line, field)).collect::<Result<Vec<_>, _>>()?;
    match runs.as_slice() {
        [person] => Record::new(line, person.clone(), Vec::new()),
        [person, opponent] => Record::new(line, person.clone(), opponent.clone()),
        // A hand in each cell.
        _ if runs.iter().all(|run| run.len() == 1) => Record::new(line, runs.concat(), Vec::new()),
        _ => Err(RecordError::TooManyFields { line, fields: runs.len() }),
    }
}

/// Reads names that are written without gaps, taking the longest that fits each time.
fn hands(line: usize, field: &str) -> Result<Vec<Hand>, RecordError> {
    let by_letter = field.split_inclusive(|_| true).map(|letter| letter.parse().ok());
    if let Some(hands) = by_letter.collect() {
        return Ok(hands);
    }
    let (mut hands, mut rest) = (Vec::new(), field);
    while let Some(found) = rest.chars().next() {
        let ends = rest.char_indices().take(MAX_NAME_CHARS).map(|(at, c)| at + c.len_utf8());
        let names = ends.filter_map(|end| Some((rest[..end].parse::<Hand>().ok()?, end)));
        let Some((hand, end)) = names.last() else {
            return Err(RecordError::NotAHand { line, field: shorten(field, SHOWN_CHARS), found });
        };
        hands.push(hand);
        rest = rest[end..].trim_start_matches(['-', '・']);
    }
    Ok(hands)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_reads_alike_however_it_is_written() {
        let clean = Records::parse("gcpp ppgc").unwrap().records;
        assert_eq!(clean[0].person, [Hand::Rock, Hand::Scissors, Hand::Paper, Hand::Paper]);
        for text in [
            "RSPP\tPPRS\r\n\r\n",
            "Class 2B\nperson,opponent\n\"gcpp\",\"ppgc\",,\n,,,\n",
            "Bot;Student\nppgc;gcpp",
            "name,opponent,note,person\n\"Sato, Aoi\",p p g c,,gcpp",
            "sep=;\rgcpp;ppgc # Aoi\r",
            "ｇｃｐｐ　ｐｐｇｃ",
            "グーチョキパーパー、ﾊﾟｰﾊﾟｰｸﾞｰﾁｮｷ",
            "✊✌️✋✋ paper-paper-rock-scissors",
        ] {
            assert_eq!(Records::parse(text).unwrap().records, clean, "{text}");
        }
        assert_eq!(Records::parse("rock, scissors, paper, paper"), Records::parse("gcpp"));
    }

    #[test]
    fn a_doubtful_line_is_refused_with_its_number() {
        for (text, message) in [
            ("gcpx", r#"line 1: 'x' in "gcpx" is not a hand"#),
            ("aoi,gcpp,ppgc", r#"line 1: 'a' in "aoi" is not a hand"#),
            ("gcp\r\n\r\ntotal", r#"line 3: 't' in "total" is not a hand"#),
            ("0122 1101", "line 1: hands cannot be numbers"),
            ("gcp gc", "line 1 has 3 hands for the person, but 2 for the opponent"),
            ("gc gc gc", "line 1 has 3 runs of hands"),
            ("me,you\ng,p\nc,c", "each line has only one round"),
            ("name,person\naoi,", "line 2 has no hands in the person's column"),
            ("person\n", "there are no hands"),
        ] {
            let error = Records::parse(text).unwrap_err().to_string();
            assert!(error.starts_with(message), "{text}: {error}");
        }
    }
}
