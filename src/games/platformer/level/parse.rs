//! Splits a level's text into its header and a grid of characters, within the limits.

use super::grid::Grid;
use super::{Cause, Header, Level, Mistake};

pub const MAX_BYTES: u64 = 2_000_000;
pub const MAX_COLUMNS: usize = 2000;
pub const MAX_ROWS: usize = 200;

impl Level {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let lines = lines_of(text)?;
        let (header, map) = lines.split_at(first_map_line(&lines));
        let mut mistakes = Vec::new();
        let read = read_header(header, &mut mistakes);
        let rows =
            read_rows(map, header.len()).map_err(|limit| *mistakes.first().unwrap_or(&limit))?;
        if rows.is_empty() {
            mistakes.push(Cause::NoMap.at(header.len(), 0));
        }
        let grid = Grid { rows, first_line: header.len() };
        let level = grid.into_level(lines.join("\n"), read, &mut mistakes);
        mistakes.first().map_or(Ok(level), |first| Err(*first))
    }
}

/// Whatever the line endings, and without the blanks at the ends.
pub(super) fn lines_of(text: &str) -> Result<Vec<String>, Mistake> {
    if text.len() as u64 > MAX_BYTES {
        return Err(Cause::TooLarge.at(0, 0));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a');
    Ok(text.lines().map(|line| line.trim_end().to_owned()).collect())
}

pub(super) fn first_map_line(lines: &[String]) -> usize {
    lines.iter().position(|line| !line.is_empty() && !line.contains(':')).unwrap_or(lines.len())
}

pub(super) fn read_header(lines: &[String], mistakes: &mut Vec<Mistake>) -> Header {
    let mut header = Header::default();
    for (number, line) in lines.iter().enumerate() {
        let Some((key, value)) = line.split_once(':') else { continue };
        let value = value.trim_start();
        if let Err((offset, cause)) = header.set(key.trim(), value) {
            mistakes.push(cause.at(number, line.chars().count() - value.chars().count() + offset));
        }
    }
    header
}

pub(super) fn read_rows(lines: &[String], first_line: usize) -> Result<Vec<Vec<char>>, Mistake> {
    if lines.len() > MAX_ROWS {
        return Err(Cause::TooTall(MAX_ROWS).at(first_line + MAX_ROWS, 0));
    }
    if let Some(row) = lines.iter().position(|line| line.chars().count() > MAX_COLUMNS) {
        return Err(Cause::TooWide(MAX_COLUMNS).at(first_line + row, MAX_COLUMNS));
    }
    let as_meant = |typed| match typed {
        '\u{a0}' => ' ',
        // What the backslash key types on a Korean keyboard.
        '₩' => '\\',
        // What a word processor makes of a quotation mark.
        '“' | '”' => '"',
        other => other,
    };
    Ok(lines.iter().map(|line| line.chars().map(as_meant).collect()).collect())
}
