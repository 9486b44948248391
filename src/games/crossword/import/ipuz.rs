//! Reads a crossword in ipuz, the open format that crossword programs share.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::markup;
use crate::games::crossword::rules::grid::{Cell, Direction, LARGEST};
use crate::games::crossword::rules::level::{Level, Mode};
use crate::games::crossword::rules::plan::{Answer, Plan, Weave, Word};
use crate::games::crossword::rules::puzzle::{Flaw, LONGEST_CLUE, Puzzle};
use crate::games::crossword::words::{Meaning, hangul};

const LONGEST_TITLE: usize = 60;
const LONGEST_NUMBER: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum NoCrossword {
    NotJson(String),
    /// Such as `sudoku`, or `crossword/diagramless`.
    Kind(String),
    /// The field that is missing, or is not as the format says.
    Field(&'static str),
    TooLarge(usize, usize),
    /// The answer of a cell, which is not one letter or syllable.
    Rebus(String),
    Flawed(Flaw),
}

/// The cells of a file, in a square.
#[derive(Default)]
struct Grid {
    size: usize,
    answers: BTreeMap<Cell, char>,
    numbers: BTreeMap<Cell, String>,
    given: BTreeSet<Cell>,
    /// Cells that a bar cuts off from the one before them.
    barred: BTreeSet<(Cell, Direction)>,
}

/// Of several documents, reads the first.
pub fn read(text: &str) -> Result<Puzzle, NoCrossword> {
    let text = text.trim_start().trim_start_matches("ipuz(");
    let first = serde_json::Deserializer::from_str(text).into_iter::<Value>().next();
    let document = first
        .transpose()
        .map_err(|error| NoCrossword::NotJson(error.to_string()))?
        .unwrap_or_default();
    check_kind(&document)?;
    let grid = Grid::of(&document)?;
    let mut words: Vec<Word> =
        Direction::BOTH.into_iter().flat_map(|way| grid.words(way, &document)).collect();

    // Our own puzzles with givens were dealt with tiles.
    let is_ours = document["origin"].as_str().is_some_and(|origin| origin.starts_with("Madang"));
    let has_tiles =
        is_ours && !grid.given.is_empty() && grid.answers.values().all(|c| hangul::is_syllable(*c));
    let blanks = grid.answers.iter().filter(|(cell, _)| has_tiles && !grid.given.contains(cell));
    let mut tiles: Vec<char> = blanks.map(|(_, answer)| *answer).collect();
    tiles.sort_unstable();
    if has_tiles {
        words.sort_by_key(|word| (word.start, word.direction));
    } else if words.iter().all(|word| word.meaning.is_empty()) {
        return Err(NoCrossword::Field("clues"));
    }
    let plan = Plan {
        size: grid.size,
        level: document["difficulty"].as_str().and_then(Level::named).unwrap_or(Level::Normal),
        mode: if has_tiles { Mode::Tiles } else { Mode::Clues },
        weave: Weave::Free,
        title: title(&document),
        words,
        given: grid.given,
        tiles,
        numbers: grid.numbers,
    };
    plan.try_into().map_err(NoCrossword::Flawed)
}

fn title(document: &Value) -> String {
    let parts = ["title", "author"].map(|field| shown(&document[field], LONGEST_TITLE));
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", ")
}

fn check_kind(document: &Value) -> Result<(), NoCrossword> {
    let name = |kind: &Value| {
        let name = kind.as_str()?.split('#').next()?;
        Some(
            name.split_once("ipuz.org/")
                .map_or(name, |(_, name)| name)
                .trim_end_matches('/')
                .to_owned(),
        )
    };
    let listed =
        document["kind"].as_array().map_or(std::slice::from_ref(&document["kind"]), Vec::as_slice);
    let kinds: Vec<String> = listed.iter().filter_map(name).collect();
    let is_plain =
        |kind: &&String| ["crossword", "crossword/crypticcrossword"].contains(&kind.as_str());
    // A kind of another site, listed beside the crossword, only adds to it.
    let other = kinds.iter().filter(|kind| !kind.contains("://")).find(|kind| !is_plain(kind));
    match (other, kinds.iter().find(is_plain), kinds.first()) {
        (None, Some(_), _) => Ok(()),
        (Some(kind), ..) | (None, None, Some(kind)) => Err(NoCrossword::Kind(kind.clone())),
        (None, None, None) => Err(NoCrossword::Field("kind")),
    }
}

impl Grid {
    fn of(document: &Value) -> Result<Self, NoCrossword> {
        let side = |name: &str| plain(&document["dimensions"][name])?.parse::<usize>().ok();
        let (width, height) =
            side("width").zip(side("height")).ok_or(NoCrossword::Field("dimensions"))?;
        if width.max(height) > LARGEST {
            return Err(NoCrossword::TooLarge(width, height));
        }
        let block = plain(&document["block"]).unwrap_or("#".to_owned());
        let empty = plain(&document["empty"]).unwrap_or("0".to_owned());
        let mut grid = Self { size: width.max(height), ..Self::default() };
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            let (cell, printed) = (row * grid.size + column, &document["puzzle"][row][column]);
            let solved = &document["solution"][row][column];
            let (label, answer) = (
                plain(printed.get("cell").unwrap_or(printed)),
                plain(solved.get("value").unwrap_or(solved)),
            );
            if [&label, &answer].contains(&&Some(block.clone()))
                || (printed.is_null() && answer.is_none())
            {
                continue;
            }
            let Some(answer) = answer.filter(|answer| *answer != empty || solved.is_string())
            else {
                return Err(NoCrossword::Field("solution"));
            };
            let letter = answer.parse::<char>().ok().filter(|letter| letter.is_alphanumeric());
            let letter = letter.ok_or(NoCrossword::Rebus(answer))?;
            grid.answers.insert(cell, letter.to_uppercase().next().unwrap_or(letter));
            if let Some(label) = label.filter(|label| *label != empty) {
                grid.numbers.insert(cell, label.chars().take(LONGEST_NUMBER).collect());
            }
            if plain(&printed["value"]).is_some() {
                grid.given.insert(cell);
            }
            let style = printed["style"]
                .as_str()
                .map_or(&printed["style"], |name| &document["styles"][name]);
            grid.add_bars(cell, style["barred"].as_str().unwrap_or_default());
        }
        if grid.answers.is_empty() { Err(NoCrossword::Field("puzzle")) } else { Ok(grid) }
    }

    fn add_bars(&mut self, cell: Cell, sides: &str) {
        let bars = [
            ('L', Direction::Across, 0),
            ('R', Direction::Across, 1),
            ('T', Direction::Down, 0),
            ('B', Direction::Down, 1),
        ];
        for (_, direction, steps) in bars.into_iter().filter(|(side, ..)| sides.contains(*side)) {
            self.barred
                .extend(direction.step(cell, steps, self.size).map(|cell| (cell, direction)));
        }
    }

    /// The run of cells that starts at `start`; empty in the middle of one.
    fn run(&self, start: Cell, direction: Direction) -> Vec<char> {
        let is_joined = |cell: &Cell| {
            self.answers.contains_key(cell) && !self.barred.contains(&(*cell, direction))
        };
        let before =
            direction.step(start, -1, self.size).filter(|cell| self.answers.contains_key(cell));
        let first = (before.is_none() || !is_joined(&start)).then_some(start);
        let cells = std::iter::successors(first, |cell| {
            direction.step(*cell, 1, self.size).filter(is_joined)
        });
        cells.filter_map(|cell| self.answers.get(&cell).copied()).collect()
    }

    fn words(&self, direction: Direction, document: &Value) -> Vec<Word> {
        let clues = clues(document, direction);
        let mut unnumbered = clues.iter().filter(|(number, _)| number.is_none());
        let word = |&start: &Cell| {
            let letters = self.run(start, direction);
            let is_lone =
                direction == Direction::Across && self.run(start, Direction::Down).len() == 1;
            if letters.len() < if is_lone { 1 } else { 2 } {
                return None;
            }
            let numbered = clues.iter().find(|(number, _)| {
                number.is_some() && number.as_ref() == self.numbers.get(&start)
            });
            let clue = numbered
                .or_else(|| unnumbered.next())
                .map(|(_, clue)| clue.clone())
                .unwrap_or_default();
            let meaning = Meaning { english: clue.into(), ..Meaning::default() };
            Some(Word { word: Answer(letters), start, direction, meaning, own: false })
        };
        self.answers.keys().filter_map(word).collect()
    }
}

/// Each with its number, if it has one. A direction may carry a label of its own: `Across:가로`.
fn clues(document: &Value, direction: Direction) -> Vec<(Option<String>, String)> {
    let name = if direction == Direction::Across { "Across" } else { "Down" };
    let is_named =
        |key: &str| key.split(':').next().is_some_and(|key| key.eq_ignore_ascii_case(name));
    let lists =
        document["clues"].as_object().into_iter().flatten().filter(|(key, _)| is_named(key));
    let clue = |clue: &Value| match clue {
        Value::Array(_) => (plain(&clue[0]), shown(&clue[1], LONGEST_CLUE)),
        Value::Object(_) => (
            plain(&clue["number"]).or_else(|| plain(&clue["numbers"][0])),
            shown(&clue["clue"], LONGEST_CLUE),
        ),
        _ => (None, shown(clue, LONGEST_CLUE)),
    };
    lists.filter_map(|(_, list)| list.as_array()).flatten().map(clue).collect()
}

/// A number or a string, which the format lets stand for each other.
fn plain(value: &Value) -> Option<String> {
    let text = value.as_str().map(|text| text.trim().nfc().collect());
    text.or_else(|| value.as_f64().map(|number| number.to_string())).filter(|text| !text.is_empty())
}

fn shown(html: &Value, longest: usize) -> String {
    markup::strip(&plain(html).unwrap_or_default()).chars().take(longest).collect()
}
