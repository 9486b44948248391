//! Cuts a text into rows of cells, as Anki's `#` lines say or by what separates them.

use super::{SAMPLE_ROWS, Sheet, cells, columns, markup};
use crate::games::crossword::words::hangul;

const SEPARATORS: [(&str, u8); 5] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':')];
/// What people type between a word and its meaning.
const DASHES: [char; 6] = ['-', '–', '—', '=', '→', '>'];
const ANKI_KEYS: [&str; 7] = ["separator", "html", "columns", "tags", "deck", "notetype", "guid"];

/// A row that is not blank.
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// Cells that look like HTML are read as that, unless the file says whether they are.
    pub(super) fn new<'a>(
        line: usize,
        cells: impl Iterator<Item = &'a str>,
        is_html: Option<bool>,
    ) -> Option<Self> {
        let plain = |cell: &str| {
            let stripped =
                is_html.unwrap_or_else(|| markup::is_marked_up(cell)).then(|| markup::strip(cell));
            stripped.as_deref().unwrap_or(cell).trim_matches(cells::is_padding).to_owned()
        };
        Some(Self { line, cells: cells.map(plain).collect() })
            .filter(|row| row.filled().next().is_some())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

pub fn sheet(text: &str) -> Sheet {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_ankis = |(key, _): &(&str, &str)| ANKI_KEYS.contains(&key.trim_end_matches(" column"));
    let anki =
        text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':').filter(is_ankis));
    let anki: Vec<(&str, &str)> = anki.collect();
    let said = |wanted| anki.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value);
    // Blank lines stand in for them, so that the others keep their numbers.
    let body =
        "\n".repeat(anki.len()) + text.splitn(anki.len() + 1, '\n').nth(anki.len()).unwrap_or("");

    let named = said("separator").and_then(|name| {
        let is_it = |(known, byte): &(&str, u8)| {
            known.eq_ignore_ascii_case(name.trim()) || name.as_bytes() == [*byte]
        };
        SEPARATORS.into_iter().find(is_it)
    });
    let (body, separator) = match named {
        Some((_, separator)) => (body, separator),
        None => separated(body),
    };
    // A quote counts only at the very start of its cell, but people type a space after a comma.
    let mark = char::from(separator);
    let body = body.replace(&format!("{mark} \""), &format!("{mark}\""));
    // A quote that is never closed would swallow every row after it.
    let has_quoting = body.matches('"').count() % 2 == 0
        || !rows(&body, separator, true, Some(false)).any(|row| row.cells.concat().contains('\n'));
    let is_html = said("html").map(|value| value.trim() == "true");
    let mut rows: Vec<Row> = rows(&body, separator, has_quoting, is_html).collect();
    if separator == b',' && !columns::is_run_on(&rows[..rows.len().min(SAMPLE_ROWS)]) {
        rejoin(&mut rows);
    }

    let mut sheet = Sheet::new(rows);
    let numbered = anki.iter().filter(|(key, _)| key.ends_with(" column"));
    sheet.unused = numbered
        .filter_map(|(_, number)| number.trim().parse::<usize>().ok()?.checked_sub(1))
        .collect();
    sheet.is_tabbed = separator == b'\t';
    if let Some(names) = said("columns") {
        (sheet.titles, sheet.header) = (0, names.split(mark).map(str::to_owned).collect());
    }
    sheet
}

/// The separator that gives the most rows a word.
fn separated(mut text: String) -> (String, u8) {
    // Quizlet can put all its rows on one line.
    let mut pieces = text.trim().split_terminator(';');
    let is_one_line = text.trim().lines().count() == 1 && pieces.clone().count() > 1;
    if is_one_line && pieces.all(|piece| piece.contains([',', '\t'])) {
        text = text.replace(';', "\n");
    }
    let with_words = |text: &str, separator: u8| {
        let has_word = |row: &Row| row.filled().any(|cell| cells::word(cell).is_ok());
        rows(text, separator, true, None).take(SAMPLE_ROWS).filter(has_word).count()
    };
    let start: String = text.split_inclusive('\n').take(4 * SAMPLE_ROWS).collect();
    let counts = SEPARATORS.map(|(_, separator)| (with_words(&start, separator), separator));
    let (most, separator) = counts.into_iter().rev().max_by_key(|best| best.0).unwrap_or_default();
    let typed = |text: &str| text.lines().map(with_tab).collect::<String>();
    let typed_words = with_words(&typed(&start), b'\t');
    let meaning_first: String = start.lines().filter_map(with_tab_before).collect();
    if with_words(&meaning_first, b'\t') > most.max(typed_words) {
        let cut = |line| with_tab_before(line).unwrap_or_else(|| format!("{line}\n"));
        (text.lines().map(cut).collect(), b'\t')
    } else if typed_words > most {
        (typed(&text), b'\t')
    } else {
        (text, separator)
    }
}

fn rows(
    text: &str,
    separator: u8,
    has_quoting: bool,
    is_html: Option<bool>,
) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    let records = reader.quoting(has_quoting).from_reader(text.as_bytes()).into_records();
    records.flatten().filter_map(move |record| {
        // The reader's position is where it began to look, before any empty lines.
        let position = record.position()?;
        let rest = text.as_bytes().get(position.byte() as usize..)?;
        let empty_lines = rest.iter().take_while(|byte| **byte == b'\n').count();
        Row::new(position.line() as usize + empty_lines, record.iter(), is_html)
    })
}

/// A row with more cells than most has had a comma without quotes cut its meaning in two.
fn rejoin(rows: &mut [Row]) {
    let widths = rows.iter().filter(|row| row.filled().count() > 1).map(|row| row.cells.len());
    let mut widths: Vec<usize> = widths.collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(2);
    for Row { cells, .. } in rows {
        let continues = |cell: &String| {
            !cell.is_empty() && cells::language(cell) == cells::language(&cells[usual - 1])
        };
        if cells.len() > usual
            && cells[usual..].iter().all(continues)
            && continues(&cells[usual - 1])
        {
            let whole = cells.split_off(usual - 1).join(", ");
            cells.push(whole);
        }
    }
}

/// Turns `학교 school`, `학교 - 배우는 곳`, `학교=school` and `학교 [hakgyo] -> school` into two cells.
fn with_tab(line: &str) -> String {
    let split = |(at, last): (usize, char)| {
        let (word, rest) = line.split_at(at + last.len_utf8());
        let note =
            rest.trim_start().strip_prefix(['[', '(']).and_then(|note| note.split_once([']', ')']));
        let (word, rest) =
            note.map_or((word, rest), |(_, rest)| line.split_at(line.len() - rest.len()));
        let meaning = rest.trim_start_matches(is_gap);
        let gap = &rest[..rest.len() - meaning.len()];
        let is_foreign = meaning.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_spaced_dash = gap.contains(DASHES) && gap.contains([' ', '=']);
        (!gap.is_empty() && (is_foreign || is_spaced_dash)).then(|| format!("{word}\t{meaning}\n"))
    };
    let mut syllables = line.char_indices().take(200).filter(|(_, c)| is_hangul(*c));
    syllables.find_map(split).unwrap_or_else(|| format!("{line}\n"))
}

/// Turns `school - 학교` into two cells, if the line is of that kind.
fn with_tab_before(line: &str) -> Option<String> {
    let (before, word) = line.split_at(line.find(is_hangul).unwrap_or(0));
    let meaning = before.trim_end_matches(is_gap);
    let is_parted = !meaning.is_empty() && before[meaning.len()..].contains(DASHES);
    is_parted.then(|| format!("{meaning}\t{word}\n"))
}

fn is_gap(c: char) -> bool {
    c == ' ' || DASHES.contains(&c)
}

/// macOS saves a syllable as its letters.
fn is_hangul(c: char) -> bool {
    hangul::is_syllable(c) || ('\u{1100}'..='\u{11ff}').contains(&c)
}
