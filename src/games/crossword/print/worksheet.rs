//! A puzzle to print: the grid, the tiles and the clues, then the answers on a page of their own.

use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::view::wording;
use crate::text::{Lang, format};

/// Thirteen cells and their lines take 79 columns.
const CELL_WIDTH: u16 = 5;
const PAGE_WIDTH: u16 = 79;
const PAGE_BREAK: &str = "\x0c";

/// ASCII and Hangul only, which line up in any fixed-width font.
pub fn pages(puzzle: &Puzzle, title: &str, lang: Lang) -> String {
    let title = format::harmless(title);
    let mut lines = vec![title.to_string(), String::new()];
    lines.extend(grid(puzzle));
    lines.push(String::new());
    lines.extend(format::wrap(wording::tile_line(puzzle).get(lang), PAGE_WIDTH));
    lines.extend(by_direction(puzzle, lang, |word| {
        let shown = |cell| puzzle.given(cell).map_or("__".to_owned(), String::from);
        let pattern: Vec<String> = puzzle.slot(word).cells().map(shown).collect();
        let clue = wording::clue(puzzle, word, lang).unwrap_or_default();
        format!("{} {clue}", format::pad(&pattern.join(" "), 15))
    }));
    lines.extend([PAGE_BREAK.to_owned(), format!("{}: {title}", wording::ANSWERS.get(lang))]);
    lines.extend(by_direction(puzzle, lang, |word| {
        let word = &puzzle.words()[word];
        let meaning = wording::meaning(&word.meaning, lang).unwrap_or_default();
        format!("{} {meaning}", format::pad(&word.word.to_string(), 11))
    }));
    lines.join("\n") + "\n"
}

/// What goes between two worksheets.
pub fn separator() -> String {
    format!("{PAGE_BREAK}\n")
}

fn grid(puzzle: &Puzzle) -> Vec<String> {
    let (size, (columns, rows)) = (puzzle.size(), puzzle.extent());
    let rule = format!("+{}", format!("{}+", "-".repeat(CELL_WIDTH.into())).repeat(columns));
    let line = |row: usize, show: &dyn Fn(Cell) -> Option<String>| {
        let cell = |cell| match puzzle.answer(cell) {
            Some(_) => format::pad(&show(cell).unwrap_or_default(), CELL_WIDTH) + "|",
            None => "#".repeat(CELL_WIDTH.into()) + "|",
        };
        format!("|{}", (row * size..row * size + columns).map(cell).collect::<String>())
    };
    let mut lines = vec![rule.clone()];
    for row in 0..rows {
        lines.push(line(row, &|cell| Some(puzzle.number_at(cell)?.to_string())));
        lines.push(line(row, &|cell| Some(format!("  {}", puzzle.given(cell)?))));
        lines.push(rule.clone());
    }
    lines
}

fn by_direction(puzzle: &Puzzle, lang: Lang, describe: impl Fn(usize) -> String) -> Vec<String> {
    let mut lines = Vec::new();
    for direction in Direction::BOTH {
        lines.extend([String::new(), wording::direction(direction).get(lang).to_string()]);
        for word in puzzle.words_going(direction) {
            let line = format!("{:>3}  {}", puzzle.number(word), describe(word));
            lines.push(format::harmless(line.trim_end()).into_owned());
        }
    }
    lines
}
