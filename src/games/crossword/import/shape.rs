//! Works out from a list's first rows where its titles end, and what each column holds.

use std::collections::HashSet;

use super::headings::{self, Heading};
use super::rows::{MOST_COLUMNS, Row, SAMPLE_ROWS, Table};
use super::{Skip, cells};
use crate::games::crossword::words::hangul::Misspelt;
use crate::games::crossword::words::{Entry, Tier};

/// A column of words, and those of their meanings from the likeliest down.
struct Block {
    word: usize,
    meanings: Vec<usize>,
}

pub struct Shape {
    /// Several if lists stand side by side, and none if every cell is a word.
    blocks: Vec<Block>,
    /// The rows above it are titles and headers.
    first_line: usize,
    separator: u8,
    has_header: bool,
}

impl Shape {
    pub fn of(table: &Table) -> Self {
        let sample: Vec<Row> = table.rows().take(SAMPLE_ROWS).collect();
        let (titles, body) = sample.split_at(count_titles(&sample));
        let header = titles.last().filter(|row| headings::is_header(row.cells()));
        let headings: Vec<_> = header.iter().flat_map(|row| row.cells().map(Heading::of)).collect();
        let is_run_on = headings.len() < 2 && is_run_on(body);
        Self {
            blocks: if is_run_on { Vec::new() } else { blocks(body, &headings) },
            first_line: titles.last().map_or(0, |row| row.line + 1),
            separator: table.separator,
            has_header: headings.len() > 2,
        }
    }

    pub fn entries(&self, row: &Row) -> Vec<Result<Entry, Skip>> {
        if row.line < self.first_line {
            return vec![Err(Skip::Heading)];
        }
        if self.blocks.is_empty() {
            let filled = row.all_cells().enumerate().filter(|(_, cell)| !cell.is_empty());
            return filled
                .map(|(word, _)| self.entry(row, &Block { word, meanings: Vec::new() }))
                .collect();
        }
        // Of lists that stand side by side, one may be shorter.
        let is_used = |block: &&Block| self.blocks.len() == 1 || !row.cell(block.word).is_empty();
        self.blocks.iter().filter(is_used).map(|block| self.entry(row, block)).collect()
    }

    fn entry(&self, row: &Row, block: &Block) -> Result<Entry, Skip> {
        let (cell, next) = (row.cell(block.word), row.cell(block.word + 1));
        if headings::names_a_total(cell) && next.parse::<f64>().is_ok() && row.filled_cells() == 2 {
            return Err(Skip::Heading);
        }
        let word = cells::word(cell)?;
        // Only what `madang crossword words` printed has tiers.
        let tier = Tier::numbered(next).filter(|_| self.separator == b'\t');
        let may_run_over = self.separator == b',' && !self.has_header;
        let meanings = block.meanings.iter().map(|column| (*column, row.cell(*column)));
        let meaning = cells::meaning(cell, meanings, may_run_over);
        Ok(Entry { word, tier: tier.unwrap_or(Tier::Everyday), meaning })
    }
}

/// Whether the words simply follow each other, several to a line.
fn is_run_on(rows: &[Row]) -> bool {
    let filled = || rows.iter().flat_map(Row::cells).filter(|cell| !cell.is_empty());
    let words = filled().filter(|cell| is_plain_word(cell)).count();
    rows.iter().any(|row| row.filled_cells() >= 3) && words * 10 >= filled().count() * 8
}

fn is_plain_word(cell: &str) -> bool {
    !cell.contains(' ') && cells::word(cell).is_ok()
}

fn blocks(rows: &[Row], headings: &[Option<Heading>]) -> Vec<Block> {
    let heading = |column: usize| headings.get(column).copied().flatten();
    let rich = rich_columns(rows, is_plain_word);
    let any = rich_columns(rows, |cell| cells::word(cell).is_ok());
    let headed =
        |kind| any.iter().copied().filter(|column| heading(*column) == Some(kind)).collect();
    let width = rows.iter().map(|row| row.cells().count()).max().unwrap_or(0);
    let unheaded = match rich[..] {
        // Short meanings look like words too, so a second list takes meanings of its own.
        [first, second, ..] if second > first + 1 && width >= 2 * second - first => {
            (first..width).step_by(second - first).filter(|column| rich.contains(column)).collect()
        }
        _ => vec![rich.first().or(any.first()).copied().unwrap_or(0)],
    };
    let words: Vec<usize> = [headed(Heading::Word), headed(Heading::Doubtful), unheaded]
        .into_iter()
        .find(|columns: &Vec<usize>| !columns.is_empty())
        .unwrap_or_default();
    let block = |(index, &word): (usize, &usize)| {
        let end = words.get(index + 1).copied().unwrap_or(MOST_COLUMNS);
        // What follows the word is more likely its meaning than what stands before it.
        let before = if words.len() == 1 { 0..word } else { 0..0 };
        let mut meanings: Vec<usize> = (word + 1..end).chain(before).collect();
        meanings.retain(|column| heading(*column) != Some(Heading::Other));
        meanings.sort_by_key(|column| heading(*column) != Some(Heading::Meaning));
        Block { word, meanings }
    };
    words.iter().enumerate().map(block).collect()
}

/// The columns with more than half as many different words as the richest has.
fn rich_columns(rows: &[Row], is_word: fn(&str) -> bool) -> Vec<usize> {
    let words_in = |column| {
        let words = rows.iter().map(|row| row.cell(column)).filter(|cell| is_word(cell));
        words.collect::<HashSet<_>>().len()
    };
    let counts: Vec<usize> = (0..MOST_COLUMNS).map(words_in).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    (0..MOST_COLUMNS).filter(|column| counts[*column] * 2 > most).collect()
}

/// How many rows at the top are titles or a header. A short Korean title looks like a word, so
/// it takes a second sign.
fn count_titles(rows: &[Row]) -> usize {
    let is_table = rows.iter().filter(|row| row.filled_cells() > 1).count() * 2 > rows.len();
    let is_header = |row: &Row| headings::is_header(row.cells());
    for (index, row) in rows.iter().enumerate() {
        if is_header(row) && (is_table == (row.filled_cells() > 1)) {
            return index + 1;
        }
        let (text, next) = (row.cells().collect::<String>(), rows.get(index + 1));
        let is_wordless = row.cells().all(|cell| match cells::word(cell) {
            Err(Misspelt::TooLong) => cell.contains(' '),
            other => other == Err(Misspelt::NotHangul),
        });
        let is_set_apart = next.is_some_and(|next| next.line > row.line + 1 || is_header(next));
        let signs = [is_table, text.contains(' '), is_set_apart].into_iter().filter(|sign| *sign);
        let is_title = headings::names_a_list(&text) || signs.count() >= 2;
        if !(is_wordless || (row.filled_cells() == 1 && is_title)) {
            return index;
        }
    }
    0
}
