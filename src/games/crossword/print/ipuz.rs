//! A puzzle in ipuz, the open format that crossword programs share.

use serde_json::{Value, json};

use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::view::wording;
use crate::text::Lang;

const BLOCK: &str = "#";

pub fn document(puzzle: &Puzzle, seed: u64, lang: Lang) -> Value {
    let size = puzzle.size();
    let rows = |show: &dyn Fn(Cell, char) -> Value| -> Vec<Vec<Value>> {
        let cell = |cell| puzzle.answer(cell).map_or(json!(BLOCK), |answer| show(cell, answer));
        (0..size).map(|row| (row * size..(row + 1) * size).map(cell).collect()).collect()
    };
    let blank_or_given = |cell, _| {
        let number = puzzle.number_at(cell).unwrap_or(0);
        puzzle.given(cell).map_or(json!(number), |given| json!({ "cell": number, "value": given }))
    };
    let clues = |direction: Direction| -> Vec<Value> {
        let clue = |word| {
            let clue = wording::clue(puzzle, word, lang).unwrap_or_default();
            json!([puzzle.number(word), html_text(&clue)])
        };
        let words = 0..puzzle.words().len();
        words.filter(|word| puzzle.slot(*word).direction == direction).map(clue).collect()
    };
    json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "origin": concat!("Madang ", env!("CARGO_PKG_VERSION")),
        "title": wording::sheet_title(puzzle, seed).get(lang),
        "intro": wording::tile_line(puzzle).get(lang),
        "difficulty": puzzle.level().name(),
        "dimensions": { "width": size, "height": size },
        "block": BLOCK,
        "empty": 0,
        "puzzle": rows(&blank_or_given),
        "solution": rows(&|_, answer| json!(answer)),
        "clues": { "Across": clues(Direction::Across), "Down": clues(Direction::Down) },
    })
}

/// Clues are HTML in ipuz.
fn html_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
