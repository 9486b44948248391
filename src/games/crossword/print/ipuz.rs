//! A puzzle in ipuz, the open format that crossword programs share.

use serde_json::{Value, json};

use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::view::wording;
use crate::text::Lang;

const BLOCK: &str = "#";

pub fn document(puzzle: &Puzzle, title: &str, lang: Lang) -> Value {
    let (size, (width, height)) = (puzzle.size(), puzzle.extent());
    let rows = |show: &dyn Fn(Cell, char) -> Value| -> Vec<Vec<Value>> {
        let cell = |cell| puzzle.answer(cell).map_or(json!(BLOCK), |answer| show(cell, answer));
        (0..height).map(|row| (row * size..row * size + width).map(cell).collect()).collect()
    };
    let number = |cell| puzzle.number_at(cell).and_then(|number| number.parse().ok()).unwrap_or(0);
    let blank_or_given = |cell, _| {
        let number = number(cell);
        puzzle.given(cell).map_or(json!(number), |given| json!({ "cell": number, "value": given }))
    };
    let clues = |direction: Direction| -> Vec<Value> {
        let clue = |word| {
            let clue = wording::clue(puzzle, word, lang).unwrap_or_default();
            json!([number(puzzle.slot(word).start), html_escape::encode_text(&clue)])
        };
        puzzle.words_going(direction).map(clue).collect()
    };
    json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "origin": concat!("Madang ", env!("CARGO_PKG_VERSION")),
        "title": html_escape::encode_text(title),
        "intro": wording::tile_line(puzzle).get(lang),
        "difficulty": puzzle.level().name(),
        "dimensions": { "width": width, "height": height },
        "block": BLOCK,
        "empty": 0,
        "puzzle": rows(&blank_or_given),
        "solution": rows(&|_, answer| json!(answer)),
        "clues": { "Across": clues(Direction::Across), "Down": clues(Direction::Down) },
    })
}
