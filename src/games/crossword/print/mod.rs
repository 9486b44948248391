//! Puzzles and words as text for other programs, and for paper.

pub mod html;
pub mod ipuz;
pub mod worksheet;

use crate::games::crossword::import::FORMULA_STARTS;
use crate::text::format;

/// One line of tab-separated cells, none of which a terminal or a spreadsheet would run.
pub fn tsv_row(cells: &[&str]) -> String {
    let as_text = |cell: &&str| {
        let cell = format::harmless(cell);
        let guard = if cell.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
        format!("{guard}{cell}")
    };
    cells.iter().map(as_text).collect::<Vec<_>>().join("\t") + "\n"
}
