//! Splits a level's text into its header and a grid of characters, within the limits.

use super::map::Grid;
use super::{Cause, Header, Level, Mistake};

pub const MAX_BYTES: u64 = 2_000_000;
const MAX_COLUMNS: usize = 2000;
const MAX_ROWS: usize = 200;

impl Level {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        if text.len() as u64 > MAX_BYTES {
            return Err(Cause::TooLarge.at(0, 0));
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

fn read_header(lines: &[&str]) -> Result<Header, Mistake> {
    let mut header = Header::default();
    for (number, line) in lines.iter().enumerate() {
        let Some((key, value)) = line.split_once(':') else { continue };
        let value = value.trim_start();
        header.set(key.trim(), value).map_err(|(offset, cause)| {
            cause.at(number, line.chars().count() - value.chars().count() + offset)
        })?;
    }
    Ok(header)
}

fn read_grid(lines: &[&str], first_line: usize) -> Result<Grid, Mistake> {
    if lines.is_empty() {
        return Err(Cause::NoMap.at(first_line, 0));
    }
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
        other => other,
    };
    let rows = lines.iter().map(|line| line.chars().map(as_meant).collect()).collect();
    Ok(Grid { rows, first_line })
}
