//! Splits a level's text into its header and a grid of characters, within the limits.

use super::map::Grid;
use super::{Header, Level};
use crate::text::{Text, texts};

pub const MAX_BYTES: u64 = 2_000_000;
const MAX_COLUMNS: usize = 2000;
const MAX_ROWS: usize = 200;

texts! {
    AT = "line {0}, column {1}: {2}", "{0}행 {1}열: {2}";
    TOO_WIDE = "the map is wider than the limit of {0} cells", "지도의 너비가 한도인 {0}칸을 넘습니다";
    TOO_TALL = "the map is taller than the limit of {0} cells", "지도의 높이가 한도인 {0}칸을 넘습니다";
    TOO_LARGE = "the level is larger than the limit of 2 MB", "레벨이 한도인 2MB보다 큽니다";
    NO_MAP = "there is no map", "지도가 없습니다";
}

/// Puts a place in the file, counted from zero, before the cause.
pub(super) fn fault(line: usize, column: usize, cause: Text) -> Text {
    AT.with(&[&(line + 1), &(column + 1), &cause])
}

impl Level {
    pub fn parse(text: &str) -> Result<Self, Text> {
        if text.len() as u64 > MAX_BYTES {
            return Err(TOO_LARGE);
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        // Old editors end a file with Ctrl-Z.
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a');
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        let is_map = |line: &&str| !line.is_empty() && !line.contains(':');
        let first_row = lines.iter().position(is_map).unwrap_or(lines.len());
        let header = read_header(&lines[..first_row])?;
        read_grid(&lines[first_row..], first_row)?.into_level(lines.join("\n"), header)
    }
}

fn read_header(lines: &[&str]) -> Result<Header, Text> {
    let mut header = Header::default();
    for (number, line) in lines.iter().enumerate() {
        let Some((key, value)) = line.split_once(':') else { continue };
        let value = value.trim_start();
        header.set(key.trim(), value).map_err(|(offset, cause)| {
            fault(number, line.chars().count() - value.chars().count() + offset, cause)
        })?;
    }
    Ok(header)
}

fn read_grid(lines: &[&str], first_line: usize) -> Result<Grid, Text> {
    if lines.is_empty() {
        return Err(fault(first_line, 0, NO_MAP));
    }
    if lines.len() > MAX_ROWS {
        return Err(fault(first_line + MAX_ROWS, 0, TOO_TALL.with(&[&MAX_ROWS])));
    }
    if let Some(row) = lines.iter().position(|line| line.chars().count() > MAX_COLUMNS) {
        return Err(fault(first_line + row, MAX_COLUMNS, TOO_WIDE.with(&[&MAX_COLUMNS])));
    }
    let as_meant = |typed| match typed {
        '\u{a0}' => ' ',
        // What the backslash key types on a Korean keyboard.
        '₩' => '\\',
        other => other,
    };
    let rows = lines.iter().map(|line| line.chars().map(as_meant).collect()).collect();
    Ok(Grid { rows, first_line })
}
