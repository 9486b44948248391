//! A sheet for a browser to print: the puzzle on one A4 page, and its answers on a second.

use std::path::Path;

use crate::games::crossword::rules::grid::{Cell, Direction};
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::view::wording;
use crate::text::{Lang, Text, format, texts};

pub const END: &str = "</body>\n</html>\n";
/// Of a cell, in the grid's own units.
const SIDE: usize = 100;
const LARGEST_CELL_MM: usize = 18;
/// Type sizes in points, with their columns, and how many characters then fill a line and how
/// many lines fill the clues' share of the page. The grid shrinks to what is left.
const TYPES: [(f32, usize, usize, usize); 6] = [
    (12.0, 2, 35, 34),
    (10.5, 2, 41, 40),
    (9.5, 3, 28, 69),
    (8.0, 3, 34, 90),
    (6.5, 4, 30, 170),
    (4.5, 4, 45, 360),
];

texts! {
    NAME = "Name", "이름";
    DATE = "Date", "날짜";
}

/// The title of a sheet of the player's own words.
pub fn title_of(list: &Path) -> Text {
    let name = Text::plain(list.file_stem().unwrap_or_default().display());
    Text::join(&[wording::TITLE, name], ": ")
}

/// The whole file, for one puzzle.
pub fn document(puzzle: &Puzzle, title: &str, lang: Lang) -> String {
    start(title, lang) + &pages(puzzle, title, true, lang) + END
}

pub fn start(title: &str, lang: Lang) -> String {
    let (code, title) = (if lang == Lang::Korean { "ko" } else { "en" }, text(title));
    let style = include_str!("sheet.css");
    format!(
        "<!doctype html>\n<html lang=\"{code}\">\n<head>\n<meta charset=\"utf-8\">\n\
        <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n"
    )
}

pub fn pages(puzzle: &Puzzle, title: &str, shows_tiles: bool, lang: Lang) -> String {
    let blanks = format!("<p>{}<span></span>{}<span></span></p>", NAME.get(lang), DATE.get(lang));
    let tiles: String = puzzle.tiles().iter().map(|tile| format!("<b>{tile}</b>")).collect();
    let tiles = if shows_tiles && !tiles.is_empty() {
        format!("<div class=\"tiles\">{tiles}</div>\n")
    } else {
        String::new()
    };
    let clue = |word| (String::new(), wording::clue(puzzle, word, lang).unwrap_or_default());
    let answer = |word: usize| {
        let word = &puzzle.words()[word];
        (word.word.to_string(), wording::meaning(&word.meaning, lang).unwrap_or_default().into())
    };
    let questions = grid(puzzle, |cell| puzzle.given(cell)) + &tiles;
    let answers = grid(puzzle, |cell| puzzle.answer(cell));
    let key_title = format!("{}: {title}", wording::ANSWERS.get(lang));
    page(puzzle, title, &blanks, &questions, clue, lang)
        + &page(puzzle, &key_title, "", &answers, answer, lang)
}

/// `describe` gives a word's answer, if it is shown, and its clue.
fn page(
    puzzle: &Puzzle,
    title: &str,
    beside: &str,
    top: &str,
    describe: impl Fn(usize) -> (String, String),
    lang: Lang,
) -> String {
    let parts: Vec<(String, String)> = (0..puzzle.words().len()).map(describe).collect();
    let lines: Vec<String> =
        parts.iter().map(|(answer, clue)| format!("{answer} {clue}").trim().to_owned()).collect();
    // Of two columns, each direction has its own.
    let fits = |&(_, columns, width, room): &(f32, usize, usize, usize)| {
        let rows = |word: usize| format::wrap(&lines[word], width as u16).len();
        let [across, down]: [usize; 2] =
            Direction::BOTH.map(|way| puzzle.words_going(way).map(rows).sum());
        room >= if columns == 2 { 2 * across.max(down) } else { across + down }
    };
    let (points, columns, ..) = TYPES.into_iter().find(fits).unwrap_or(TYPES[TYPES.len() - 1]);
    let mut list = String::new();
    for direction in Direction::BOTH {
        let item = |word: usize| {
            let (number, (answer, clue)) = (text(puzzle.number(word)), &parts[word]);
            let answer =
                if answer.is_empty() { String::new() } else { format!("<em>{answer}</em> ") };
            format!("<p><b>{number}</b> {answer}{}</p>\n", text(clue))
        };
        let items: String = puzzle
            .words_going(direction)
            .filter(|word| !lines[*word].is_empty())
            .map(item)
            .collect();
        if !items.is_empty() {
            list += &format!("<h2>{}</h2>\n{items}", wording::direction(direction).get(lang));
        }
    }
    let credit = if wording::has_built_in_clues(puzzle) {
        wording::MODEL_WRITTEN.get(lang).to_string()
    } else {
        String::new()
    };
    format!(
        "<section style=\"font-size: {points}pt\">\n<header><h1>{}</h1>{beside}</header>\n{top}\
        <div class=\"clues in-{columns}\" style=\"columns: {columns}\">\n{list}</div>\n<footer>{credit}</footer>\n</section>\n",
        text(title)
    )
}

fn grid(puzzle: &Puzzle, letter: impl Fn(Cell) -> Option<char>) -> String {
    // Rows and columns at the edge that hold nothing would only cost ink and room.
    let span = |line_of: &dyn Fn(Cell) -> usize| {
        let lines = || puzzle.open_cells().map(line_of);
        let (first, last) = lines().min().zip(lines().max()).unwrap_or_default();
        (first, last + 1 - first)
    };
    let size = puzzle.size();
    let ((left, columns), (top, rows)) = (span(&|cell| cell % size), span(&|cell| cell / size));
    let cell = |cell: Cell| {
        let (x, y) = ((cell % size - left) * SIDE, (cell / size - top) * SIDE);
        let number = puzzle.number_at(cell).map(|number| {
            format!(
                "<text class=\"number\" x=\"{}\" y=\"{}\">{}</text>",
                x + 5,
                y + 25,
                text(number)
            )
        });
        let letter = letter(cell)
            .map(|letter| format!("<text x=\"{}\" y=\"{}\">{letter}</text>", x + 52, y + 76));
        let inside: String = number.into_iter().chain(letter).collect();
        format!("<rect x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\"/>{inside}\n")
    };
    let (width, height) = (columns * SIDE, rows * SIDE);
    format!(
        "<svg viewBox=\"-2 -2 {} {}\" style=\"height: {}mm\">\n\
        <rect class=\"blocks\" width=\"{width}\" height=\"{height}\"/>\n{}</svg>\n",
        width + 4,
        height + 4,
        rows * LARGEST_CELL_MM.min(186 / columns),
        puzzle.open_cells().map(cell).collect::<String>()
    )
}

fn text(text: &str) -> String {
    html_escape::encode_text(&format::harmless(text)).into_owned()
}
