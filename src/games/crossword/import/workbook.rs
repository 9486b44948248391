//! The first sheet of an `.xlsx` or `.ods` file.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, Xlsx};

use super::{MOST_COLUMNS, Row};

/// Zip files hold `.xlsx`, `.ods` and `.hwpx`; compound files hold `.xls` and `.hwp`.
pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub fn rows(bytes: &[u8]) -> Option<Vec<Row>> {
    let mut lines: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    let mut add = |row: usize, column: usize, value: &Data| {
        if column < MOST_COLUMNS && *value != Data::Empty {
            let cells = lines.entry(row + 1).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = value.to_string();
        }
    };
    if let Ok(mut book) = Xlsx::new(Cursor::new(bytes)) {
        // Cell by cell, since a stray one far away would make the whole range huge.
        let name = book.sheet_names().into_iter().next()?;
        let mut cells = book.worksheet_cells_reader(&name).ok()?;
        while let Some(cell) = cells.next_cell().ok()? {
            let (row, column) = cell.get_position();
            add(row as usize, column as usize, &cell.get_value().clone().into());
        }
    } else {
        let range = Ods::new(Cursor::new(bytes)).ok()?.worksheet_range_at(0)?.ok()?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add(row + top as usize, column + left as usize, value);
        }
    }
    let row = |(line, cells): (usize, Vec<String>)| {
        Row::new(line, cells.iter().map(String::as_str), None)
    };
    Some(lines.into_iter().filter_map(row).collect())
}
