//! A level while it is being made: any text within the limits, right or wrong.

use super::grid::{Cell, Grid};
use super::parse::{first_map_line, lines_of, read_header, read_rows};
use super::{Level, MAX_COLUMNS, MAX_ROWS, Mistake};

/// There may be only one of each group, so painting one moves it.
const SINGLES: [&str; 2] = ["@", "WMBH"];

/// Rows of cells, all of one length.
pub type Patch = Vec<Vec<char>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// As the file has them, whether the game knows them or not.
    pub header: Vec<String>,
    rows: Patch,
}

/// The cells between two corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region(pub Cell, pub Cell);

impl Region {
    /// The top left corner and the bottom right one.
    pub fn corners(self) -> (Cell, Cell) {
        let Self((x, y), (other_x, other_y)) = self;
        ((x.min(other_x), y.min(other_y)), (x.max(other_x), y.max(other_y)))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let ((left, top), (right, bottom)) = self.corners();
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (column, row)))
    }
}

impl Draft {
    /// Fails only past a limit. Blank lines above the map are sky, but for the one after a header.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        let mut header = lines_of(text)?;
        let first = first_map_line(&header);
        let map = header.split_off(first);
        let mut rows = read_rows(&map, first)?;
        let keys = header.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 2);
        let sky = first.saturating_sub(keys).min(MAX_ROWS - rows.len());
        header.truncate(first - sky);
        rows.splice(0..0, vec![Vec::new(); sky]);
        let mut draft = Self { header, rows };
        let columns = draft.rows.iter().map(Vec::len).max().unwrap_or(0);
        draft.resize(columns as i32, draft.rows.len() as i32);
        Ok(draft)
    }

    pub fn text(&self) -> String {
        let rows = self.rows.iter().map(|row| String::from_iter(row).trim_end().to_owned());
        self.header.iter().cloned().chain(rows).map(|line| line + "\n").collect()
    }

    /// The level as far as it makes sense, with the draft's own rows, and its mistakes.
    pub fn sketch(&self) -> (Level, Vec<Mistake>) {
        let mut mistakes = Vec::new();
        let header = read_header(&self.header, &mut mistakes);
        let grid = Grid { rows: self.rows.clone(), first_line: self.header.len() };
        (grid.into_level(String::new(), header, &mut mistakes), mistakes)
    }

    /// Columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// Columns come and go at the right, and rows at the top, so the ground stays where it is.
    pub fn resize(&mut self, columns: i32, rows: i32) {
        self.rows.reverse();
        self.rows.resize(rows.clamp(1, MAX_ROWS as i32) as usize, Vec::new());
        self.rows.reverse();
        let columns = columns.clamp(1, MAX_COLUMNS as i32) as usize;
        self.rows.iter_mut().for_each(|row| row.resize(columns, ' '));
    }

    pub fn at(&self, (column, row): Cell) -> Option<char> {
        self.rows.get(row as usize)?.get(column as usize).copied()
    }

    /// Does nothing outside the map.
    pub fn paint(&mut self, cell @ (column, row): Cell, symbol: char) {
        if self.at(cell).is_none() {
            return;
        }
        if let Some(group) = SINGLES.iter().find(|group| group.contains(symbol)) {
            self.rows.iter_mut().flatten().filter(|c| group.contains(**c)).for_each(|c| *c = ' ');
        }
        self.rows[row as usize][column as usize] = symbol;
    }

    /// Paints the cell and all that are like it and joined to it.
    pub fn flood(&mut self, from: Cell, symbol: char) {
        let Some(old) = self.at(from).filter(|old| *old != symbol) else { return };
        if SINGLES.iter().any(|group| group.contains(symbol)) {
            return self.paint(from, symbol);
        }
        let mut cells = vec![from];
        while let Some(cell @ (x, y)) = cells.pop() {
            if self.at(cell) == Some(old) {
                self.paint(cell, symbol);
                cells.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
    }

    /// A single thing goes in the region's second corner only.
    pub fn fill(&mut self, region: Region, symbol: char) {
        let is_single = SINGLES.iter().any(|group| group.contains(symbol));
        let region = if is_single { Region(region.1, region.1) } else { region };
        region.cells().for_each(|cell| self.paint(cell, symbol));
    }

    pub fn copy(&self, region: Region) -> Patch {
        let ((left, top), (right, bottom)) = region.corners();
        let row =
            |row| (left..=right).map(|column| self.at((column, row)).unwrap_or(' ')).collect();
        (top..=bottom).map(row).collect()
    }

    /// The map grows to the right to take it.
    pub fn paste(&mut self, (left, top): Cell, patch: &Patch) {
        let ((columns, rows), width) = (self.size(), patch.first().map_or(0, Vec::len) as i32);
        self.resize(columns.max(left + width), rows);
        for (row, symbols) in (top..).zip(patch) {
            (left..).zip(symbols).for_each(|(column, symbol)| self.paint((column, row), *symbol));
        }
    }

    pub fn contains(&self, symbol: char) -> bool {
        self.rows.iter().any(|row| row.contains(&symbol))
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        Some(self.header[self.line_of(key)?].split_once(':')?.1.trim())
    }

    /// Changes the key's line in place, or adds one after the other keys.
    pub fn set(&mut self, key: &str, value: &str) {
        let line = format!("{key}: {value}");
        match self.line_of(key) {
            Some(index) => self.header[index] = line,
            None => {
                let end = self.header.iter().rposition(|line| !line.is_empty());
                self.header.insert(end.map_or(0, |last| last + 1), line);
            }
        }
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        let has_key = |line: &String| {
            line.split_once(':').is_some_and(|(own, _)| own.trim().eq_ignore_ascii_case(key))
        };
        self.header.iter().rposition(has_key)
    }
}
