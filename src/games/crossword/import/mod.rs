//! Reads the player's own word list, in whatever shape an editor or a spreadsheet left it.

mod cells;
mod headings;
mod rows;
mod shape;

use std::collections::{BTreeMap, HashSet};

use rows::Table;
use shape::Shape;

use crate::games::crossword::words::Entry;
use crate::games::crossword::words::hangul::Misspelt;
use crate::text::{Text, decode, texts};

/// A spreadsheet runs a cell that starts with one of these; a quote could hide the others.
pub const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '"'];
/// How many line numbers are named for each reason.
const LINES_NAMED: usize = 5;

texts! {
    WORKBOOK = "it is a spreadsheet or an archive; save it as CSV or as text",
        "엑셀 문서나 압축 파일입니다. CSV나 텍스트로 저장해 주세요";
    NO_WORDS = "it has no Hangul word of 2 to 5 syllables, one a line or between commas",
        "2~5글자로 된 한글 낱말이 없습니다. 한 줄에 하나씩 쓰거나 쉼표로 나눠 주세요";
    SKIPPED = "skipped {0} {0|row|rows}: {1} ({0|line|lines} {2})", "{0}줄 건너뜀: {1} ({2}행)";
    TALLY = "Skipped {0} {0|row|rows}: {1}", "{0}줄 건너뜀: {1}";
    HEADING = "title or header", "제목이나 머리글";
    NOT_HANGUL = "not a Hangul word", "한글 낱말이 아님";
    TOO_SHORT = "one syllable", "한 글자";
    TOO_LONG = "over 5 syllables", "5글자 초과";
    REPEATED = "repeated", "중복";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Heading,
    NotHangul,
    TooShort,
    TooLong,
    Repeated,
}

impl Skip {
    fn text(self) -> Text {
        match self {
            Self::Heading => HEADING,
            Self::NotHangul => NOT_HANGUL,
            Self::TooShort => TOO_SHORT,
            Self::TooLong => TOO_LONG,
            Self::Repeated => REPEATED,
        }
    }
}

impl From<Misspelt> for Skip {
    fn from(fault: Misspelt) -> Self {
        match fault {
            Misspelt::NotHangul => Self::NotHangul,
            Misspelt::TooShort => Self::TooShort,
            Misspelt::TooLong => Self::TooLong,
        }
    }
}

#[derive(Debug, Default)]
pub struct Import {
    /// In the file's order; at least one, and no word twice.
    pub entries: Vec<Entry>,
    /// The lines of the rows that were left out. Blank rows are not among them.
    pub skipped: BTreeMap<Skip, Vec<usize>>,
}

pub fn read(bytes: &[u8]) -> Result<Import, Text> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(WORKBOOK);
    }
    let table = Table::of(decode::text(bytes.to_vec()).replace("\r\n", "\n").replace('\r', "\n"));
    let shape = Shape::of(&table);
    let (mut import, mut seen) = (Import::default(), HashSet::new());
    for row in table.rows() {
        for entry in shape.entries(&row) {
            let unseen =
                |entry: Entry| seen.insert(entry.word).then_some(entry).ok_or(Skip::Repeated);
            match entry.and_then(unseen) {
                Ok(entry) => import.entries.push(entry),
                Err(reason) => import.skipped.entry(reason).or_default().push(row.line),
            }
        }
    }
    match import.entries.is_empty() {
        true => Err(Text::join(&[vec![NO_WORDS], import.explanations()].concat(), "; ")),
        false => Ok(import),
    }
}

impl Import {
    /// A sentence for each reason that rows were skipped for.
    pub fn explanations(&self) -> Vec<Text> {
        let explain = |(reason, lines): (&Skip, &Vec<usize>)| {
            let named: Vec<String> = lines.iter().take(LINES_NAMED).map(usize::to_string).collect();
            let more = if lines.len() > LINES_NAMED { ", ..." } else { "" };
            SKIPPED.with(&[&lines.len(), &reason.text(), &(named.join(", ") + more)])
        };
        self.skipped.iter().map(explain).collect()
    }

    /// The same in one line, if anything was skipped.
    pub fn tally(&self) -> Option<Text> {
        let part = |(reason, lines): (&Skip, &Vec<usize>)| {
            Text::join(&[reason.text(), Text::plain(format!("({})", lines.len()))], " ")
        };
        let parts: Vec<Text> = self.skipped.iter().map(part).collect();
        let rows: usize = self.skipped.values().map(Vec::len).sum();
        (rows > 0).then(|| TALLY.with(&[&rows, &Text::join(&parts, ", ")]))
    }
}
