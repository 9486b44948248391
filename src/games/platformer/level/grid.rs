//! The characters of a map, and looking around among them.

use super::{Cause, Mistake};

/// A column and a row.
pub type Cell = (i32, i32);

/// Rows may be ragged; whatever is missing is air.
pub(super) struct Grid {
    pub rows: Vec<Vec<char>>,
    pub first_line: usize,
}

impl Grid {
    pub fn columns(&self) -> i32 {
        self.rows.iter().map(Vec::len).max().unwrap_or(0).max(1) as i32
    }

    pub fn at(&self, (column, row): Cell) -> char {
        let line = self.rows.get(row as usize);
        line.and_then(|line| line.get(column as usize)).copied().unwrap_or(' ')
    }

    pub fn mistake(&self, (column, row): Cell, cause: Cause) -> Mistake {
        cause.at(self.first_line + row as usize, column as usize)
    }

    /// The cells that hold one of the symbols, in reading order.
    pub fn find(&self, symbols: &str) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.rows).flat_map(move |(row, line)| {
            let found = (0..).zip(line).filter(move |(_, c)| **c != ' ' && symbols.contains(**c));
            found.map(move |(column, _)| (column, row))
        })
    }

    /// How many cells in a line from `from`, not counting it, pass the test.
    pub fn stretch(&self, from: Cell, step: Cell, most: i32, test: impl Fn(Cell) -> bool) -> i32 {
        (1..=most).take_while(|n| test((from.0 + n * step.0, from.1 + n * step.1))).count() as i32
    }
}
