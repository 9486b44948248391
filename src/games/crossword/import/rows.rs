//! Cuts a list into rows of cells, after working out what separates them.

use super::cells;
use crate::games::crossword::words::hangul;

const SEPARATORS: [u8; 5] = *b"\t,;|:";
/// What people type between a word and its meaning.
const DASHES: [char; 5] = ['-', '–', '—', '=', '→'];
pub const SAMPLE_ROWS: usize = 200;
pub const MOST_COLUMNS: usize = 32;

/// A row that is not blank.
pub struct Row {
    pub line: usize,
    record: csv::StringRecord,
}

impl Row {
    pub fn all_cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().map(|cell| cell.trim_matches(cells::is_padding))
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.all_cells().take(MOST_COLUMNS)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).unwrap_or_default().trim_matches(cells::is_padding)
    }

    pub fn filled_cells(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}

pub struct Table {
    text: String,
    pub separator: u8,
    has_quoting: bool,
}

impl Table {
    pub fn of(text: String) -> Self {
        let typed: String = text.lines().take(SAMPLE_ROWS).map(with_tab).collect();
        let with_words = |text: &str, separator: u8| {
            let has_word = |row: &Row| row.cells().any(|cell| cells::word(cell).is_ok());
            rows(text, separator, true).take(SAMPLE_ROWS).filter(has_word).count()
        };
        let counts = SEPARATORS.map(|separator| (with_words(&text, separator), separator));
        let (most, separator) =
            counts.into_iter().rev().max_by_key(|best| best.0).unwrap_or_default();
        let (text, separator) = match with_words(&typed, b'\t') > most {
            true => (text.lines().map(with_tab).collect(), b'\t'),
            false => (text, separator),
        };
        // A quote that is never closed would swallow every row after it.
        let has_quoting = text.matches('"').count() % 2 == 0
            || !rows(&text, separator, true).any(|row| row.record.as_slice().contains('\n'));
        // A quote counts only at the very start of its cell, but people type a space after a comma.
        let mark = char::from(separator);
        let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
        Self { text, separator, has_quoting }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        rows(&self.text, self.separator, self.has_quoting)
    }
}

fn rows(text: &str, separator: u8, has_quoting: bool) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    let records = reader.quoting(has_quoting).from_reader(text.as_bytes()).into_records();
    let row = move |record: csv::StringRecord| {
        // The reader's position is where it began to look, before any empty lines.
        let position = record.position()?;
        let rest = text.as_bytes().get(position.byte() as usize..)?;
        let empty_lines = rest.iter().take_while(|byte| **byte == b'\n').count();
        Some(Row { line: position.line() as usize + empty_lines, record })
    };
    records.flatten().filter_map(row).filter(|row| row.filled_cells() > 0)
}

/// Turns `학교 school`, `학교 - 배우는 곳` and `학교=school` into two cells.
fn with_tab(line: &str) -> String {
    let split = |(at, last): (usize, char)| {
        let (word, rest) = line.split_at(at + last.len_utf8());
        let meaning = rest.trim_start_matches(|c: char| c == ' ' || DASHES.contains(&c));
        let gap = &rest[..rest.len() - meaning.len()];
        let is_foreign = meaning.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_spaced_dash = gap.contains(DASHES) && gap.contains([' ', '=']);
        (!gap.is_empty() && (is_foreign || is_spaced_dash)).then(|| format!("{word}\t{meaning}\n"))
    };
    let mut syllables = line.char_indices().filter(|(_, c)| hangul::is_syllable(*c) || is_jamo(*c));
    syllables.find_map(split).unwrap_or_else(|| format!("{line}\n"))
}

/// macOS saves a syllable as its letters.
fn is_jamo(c: char) -> bool {
    ('\u{1100}'..='\u{11ff}').contains(&c)
}
