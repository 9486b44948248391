//! Works out from a list's first rows how it is laid out: its separator, the column of its
//! words, and where its titles end.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::{Skip, cells};
use crate::games::crossword::hangul::Misspelt;
use crate::games::crossword::words::{Entry, Tier};

const SEPARATORS: [u8; 5] = *b"\t,;|:";
const SAMPLE_ROWS: usize = 200;
const MOST_COLUMNS: usize = 32;

/// At the top of a list these head the words, and end its title.
const WORD_HEADINGS: [&str; 9] =
    ["단어", "낱말", "어휘", "표제어", "단어장", "목록", "word", "words", "vocabulary"];
/// These are as likely to be the first word, unless another heading stands beside them.
const DOUBTFUL_HEADINGS: [&str; 5] = ["한국어", "한글", "정답", "korean", "answer"];
const OTHER_HEADINGS: [&str; 16] = [
    "뜻",
    "의미",
    "뜻풀이",
    "풀이",
    "설명",
    "영어",
    "영어뜻",
    "힌트",
    "번호",
    "품사",
    "english",
    "meaning",
    "definition",
    "translation",
    "clue",
    "hint",
];

/// A row that is not blank.
pub struct Row {
    pub line: usize,
    record: csv::StringRecord,
}

impl Row {
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().take(MOST_COLUMNS).map(|cell| cell.trim_matches(cells::is_padding))
    }

    fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    fn filled_cells(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    fn is_header(&self) -> bool {
        let count = |headings: &[&str]| {
            self.cells().filter(|cell| headings.contains(&plain(cell).as_str())).count()
        };
        let (sure, doubtful) = (count(&WORD_HEADINGS), count(&DOUBTFUL_HEADINGS));
        // Two names for the words and nothing else is a word with its meaning: `단어,word`.
        (sure == 1 && doubtful == 0) || count(&OTHER_HEADINGS) + (sure + doubtful).min(1) >= 2
    }
}

pub struct Shape {
    separator: u8,
    has_quoting: bool,
    word_column: usize,
    /// The rows above it are titles and headers.
    first_line: usize,
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let with = |separator| Self { separator, has_quoting: true, word_column: 0, first_line: 0 };
        let rows_with_words = |shape: &Self| {
            let has_word = |row: &Row| row.cells().any(|cell| cells::word(cell).is_ok());
            shape.rows(text).take(SAMPLE_ROWS).filter(has_word).count()
        };
        let best = SEPARATORS.map(with).into_iter().rev().max_by_key(rows_with_words);
        let mut shape = best.unwrap_or(with(b','));
        // A quote that is never closed would swallow every row after it.
        if text.matches('"').count() % 2 == 1 {
            shape.has_quoting = !shape.rows(text).any(|row| row.record.as_slice().contains('\n'));
        }
        let sample: Vec<Row> = shape.rows(text).take(SAMPLE_ROWS).collect();
        let titles = count_titles(&sample);
        shape.word_column = word_column(&sample[titles..]);
        shape.first_line = sample[..titles].last().map_or(0, |row| row.line + 1);
        shape
    }

    /// A quote counts only at the very start of its cell, but people type a space after a comma.
    pub fn with_quotes_closed_up(&self, text: &str) -> String {
        let separator = char::from(self.separator);
        text.replace(&format!("{separator} \""), &format!("{separator}\""))
    }

    pub fn rows<'t>(&self, text: &'t str) -> impl Iterator<Item = Row> + use<'t> {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(self.separator);
        let records = reader.quoting(self.has_quoting).from_reader(text.as_bytes()).into_records();
        let row = move |record: csv::StringRecord| {
            // The reader's position is where it began to look, before any empty lines.
            let position = record.position()?;
            let rest = text.as_bytes().get(position.byte() as usize..)?;
            let empty_lines = rest.iter().take_while(|byte| **byte == b'\n').count();
            Some(Row { line: position.line() as usize + empty_lines, record })
        };
        records.flatten().filter_map(row).filter(|row| row.filled_cells() > 0)
    }

    pub fn entry(&self, row: &Row) -> Result<Entry, Skip> {
        if row.line < self.first_line {
            return Err(Skip::Heading);
        }
        let word = cells::word(row.cell(self.word_column))?;
        let tier = Tier::numbered(row.cell(self.word_column + 1)).unwrap_or(Tier::Everyday);
        // What follows the word is more likely its meaning than what stands before it.
        let others =
            row.cells().skip(self.word_column + 1).chain(row.cells().take(self.word_column));
        Ok(Entry { word, tier, meaning: cells::meaning(others) })
    }
}

/// Lower case, composed, and without spaces or marks.
fn plain(cell: &str) -> String {
    let letters = cell.chars().take(100).nfc().filter(|c| c.is_alphabetic());
    letters.flat_map(char::to_lowercase).collect()
}

/// The leftmost column that is rich in different words; short meanings look like words too.
fn word_column(rows: &[Row]) -> usize {
    let words_in = |column| {
        let words = rows.iter().filter_map(|row| cells::word(row.cell(column)).ok());
        words.collect::<HashSet<_>>().len()
    };
    let counts: Vec<usize> = (0..MOST_COLUMNS).map(words_in).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    counts.iter().position(|count| count * 2 > most).unwrap_or(0)
}

/// How many rows at the top are titles or a header. A short Korean title looks like a word, so
/// it takes a second sign.
fn count_titles(rows: &[Row]) -> usize {
    let is_table = rows.iter().filter(|row| row.filled_cells() > 1).count() * 2 > rows.len();
    for (index, row) in rows.iter().enumerate() {
        if row.is_header() && (is_table == (row.filled_cells() > 1)) {
            return index + 1;
        }
        let (text, next) = (row.cells().collect::<String>(), rows.get(index + 1));
        let is_wordless = row.cells().all(|cell| match cells::word(cell) {
            Err(Misspelt::TooLong) => cell.contains(' '),
            other => other == Err(Misspelt::NotHangul),
        });
        let names_a_list = WORD_HEADINGS.iter().any(|ending| plain(&text).ends_with(ending));
        let is_set_apart = next.is_some_and(|next| next.line > row.line + 1 || next.is_header());
        let signs = [is_table, text.contains(' '), is_set_apart].into_iter().filter(|sign| *sign);
        if !(is_wordless || (row.filled_cells() == 1 && (names_a_list || signs.count() >= 2))) {
            return index;
        }
    }
    0
}
