//! Reads the player's own word list, in whatever shape an editor or a spreadsheet left it.

mod cells;
mod columns;
mod headings;
pub mod ipuz;
mod markup;
mod rows;
mod workbook;

use std::collections::{BTreeMap, HashSet};

pub use columns::Role;
pub use rows::Row;

use crate::games::crossword::words::hangul::Misspelt;
use crate::games::crossword::words::{Entry, Meaning, Tier};

/// A spreadsheet runs a cell that starts with one of these; a quote could hide the others.
pub const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '"'];
/// How many rows say what the columns hold.
const SAMPLE_ROWS: usize = 200;
/// The columns past these hold nothing, unless every cell is a word.
pub const MOST_COLUMNS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Heading,
    NotHangul,
    TooShort,
    TooLong,
    Repeated,
}

/// The lines of the rows that were left out. Blank rows are not among them.
pub type Skipped = BTreeMap<Skip, Vec<usize>>;

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// An old Excel file, a word processor's, or an archive.
    OtherFormat,
    NoWords(Skipped),
    /// The first cells of each column, and the likeliest roles.
    Doubt(Vec<(String, Role)>),
}

#[derive(Debug, Default)]
pub struct Import {
    /// In the file's order; at least one, and no word twice.
    pub entries: Vec<Entry>,
    pub skipped: Skipped,
}

/// A list cut into cells.
pub struct Sheet {
    rows: Vec<Row>,
    /// How many of the rows are titles and headers.
    titles: usize,
    header: Vec<String>,
    /// The columns that Anki says are tags, decks and the like.
    unused: Vec<usize>,
    /// Only what `madang crossword words` printed has tiers.
    is_tabbed: bool,
}

impl Sheet {
    pub fn of(bytes: Vec<u8>) -> Result<Self, Unreadable> {
        if workbook::is_binary(&bytes) {
            return Ok(Self::new(workbook::rows(&bytes).ok_or(Unreadable::OtherFormat)?));
        }
        Ok(rows::sheet(&crate::text::decode::text(bytes)))
    }

    fn new(rows: Vec<Row>) -> Self {
        let titles = headings::count_titles(&rows[..rows.len().min(SAMPLE_ROWS)]);
        let header = rows[..titles].last().filter(|row| headings::is_header(row));
        let header = header.map(|row| row.cells.clone()).unwrap_or_default();
        Self { rows, titles, header, unused: Vec::new(), is_tabbed: false }
    }

    /// The first rows under the header.
    pub fn sample(&self) -> &[Row] {
        &self.rows[self.titles..self.rows.len().min(SAMPLE_ROWS)]
    }

    /// Reads the columns as `chosen`, or else as they seem. Words of fewer than `shortest`
    /// syllables are skipped.
    pub fn read(&self, chosen: Option<&[Role]>, shortest: usize) -> Result<Import, Unreadable> {
        let roles = match (chosen, self.roles()) {
            (Some(roles), _) => roles.to_vec(),
            (None, Ok(roles)) => roles,
            (None, Err(likeliest)) => return Err(Unreadable::Doubt(self.show(likeliest))),
        };
        let (mut import, mut seen) = (Import::default(), HashSet::new());
        let word_columns: Vec<usize> =
            (0..roles.len()).filter(|c| roles[*c] == Role::Word).collect();
        let is_spelt_out: Vec<bool> = (0..roles.len().min(MOST_COLUMNS))
            .map(|at| self.is_spelt_out(at, &word_columns))
            .collect();
        for (index, row) in self.rows.iter().enumerate() {
            let mut skip = |reason| import.skipped.entry(reason).or_default().push(row.line);
            if index < self.titles || headings::is_total(row) {
                skip(Skip::Heading);
                continue;
            }
            // Lists may stand side by side, and one may be shorter.
            let is_alone = word_columns.len() == 1;
            let present =
                word_columns.iter().take_while(|column| is_alone || **column < row.cells.len());
            for (list, &column) in
                present.enumerate().filter(|(_, c)| is_alone || !row.cell(**c).is_empty())
            {
                let end = word_columns.get(list + 1).copied().unwrap_or(roles.len());
                let own = if list == 0 { 0 } else { column }..end;
                let word = cells::word(row.cell(column));
                let cell = |at: usize| match (&word, is_spelt_out.get(at)) {
                    (Ok(word), Some(true)) => {
                        cells::without_romanisation(word, row.cell(at)).unwrap_or(row.cell(at))
                    }
                    _ => row.cell(at),
                };
                let meaning = meaning(own.map(|at| (roles[at], cell(at))), chosen.is_some());
                let tier = if self.is_tabbed { Tier::numbered(row.cell(column + 1)) } else { None };
                match word {
                    Err(Misspelt::NotHangul) => skip(Skip::NotHangul),
                    Err(Misspelt::TooLong) => skip(Skip::TooLong),
                    Ok(word) if word.len() < shortest => skip(Skip::TooShort),
                    Ok(word) if !seen.insert(word) => skip(Skip::Repeated),
                    Ok(word) => import.entries.push(Entry::new(
                        word,
                        tier.unwrap_or(Tier::Everyday),
                        meaning,
                    )),
                }
            }
        }
        if import.entries.is_empty() {
            Err(Unreadable::NoWords(import.skipped))
        } else {
            Ok(import)
        }
    }

    /// Whether most cells of a column say how the word sounds as well, which gives it away. One
    /// alone may be a loanword, as in `kimchi stew`.
    fn is_spelt_out(&self, column: usize, words: &[usize]) -> bool {
        let Some(&word) = words.iter().rfind(|word| **word < column).or(words.first()) else {
            return false;
        };
        let has_sound = |row: &&Row| {
            cells::word(row.cell(word))
                .is_ok_and(|word| cells::without_romanisation(&word, row.cell(column)).is_some())
        };
        2 * self.sample().iter().filter(has_sound).count() > self.sample().len().max(2)
    }

    fn show(&self, roles: Vec<Role>) -> Vec<(String, Role)> {
        let shown = |(column, role)| {
            let cells =
                self.sample().iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            let starts: Vec<String> =
                cells.take(2).map(|cell| cell.chars().take(16).collect()).collect();
            (starts.join(", "), role)
        };
        roles.into_iter().enumerate().map(shown).collect()
    }
}

/// Unless the player has said which is which, one column may hold both languages.
fn meaning<'a>(cells: impl Iterator<Item = (Role, &'a str)>, is_chosen: bool) -> Meaning {
    let mut meaning = Meaning::default();
    for (role, cell) in cells.filter(|(role, _)| matches!(role, Role::English | Role::Korean)) {
        let text = cells::tidied(cell);
        let role = if is_chosen { role } else { cells::language(&text) };
        let half = if role == Role::Korean { &mut meaning.korean } else { &mut meaning.english };
        if half.is_empty() {
            *half = text.into();
        }
    }
    meaning
}
