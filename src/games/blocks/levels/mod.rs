//! The levels of the adventure. `boards.txt` is drawn; `hands.txt` is what
//! `cargo run --release --example deal_blocks` chose for each board, with the solver's line.

use super::rules::cells::Spot;
use super::rules::course::Course;
use super::rules::level::{Layout, Level};
use super::rules::moves::{Mode, Placement, Setup};
use super::rules::piece::{Color, Dealt, HAND_SIZE, Piece};
use super::rules::shape::Shape;

pub const CHAPTER_LENGTH: usize = 10;
/// The one whose idea is that there are few pieces to spare.
pub const THRIFTY_CHAPTER: usize = 4;

const BOARDS: &str = include_str!("boards.txt");
const HANDS: &str = include_str!("hands.txt");

/// The chapter, and the place in it, both from zero.
pub fn place_of(number: u8) -> (usize, usize) {
    let index = usize::from(number.saturating_sub(1));
    (index / CHAPTER_LENGTH, index % CHAPTER_LENGTH)
}

/// In English and Korean.
pub fn name(number: u8) -> Option<(&'static str, &'static str)> {
    entry(BOARDS, number)?.0.split_once(" | ")
}

pub fn level(number: u8) -> Option<Level> {
    let rows = entry(BOARDS, number)?.1.take_while(|row| !row.is_empty());
    Some(Level { number, board: Layout::try_from(Vec::from_iter(rows.map(str::to_owned))).ok()? })
}

pub fn setup(number: u8) -> Option<Setup> {
    let pictures = entry(HANDS, number)?.0.split(' ');
    let shapes = pictures.map(|picture| Shape::try_from(picture.to_owned()).ok());
    let par = line(number)?.len() as u64;
    setup_of(&level(number)?, &shapes.collect::<Option<Vec<_>>>()?, par)
}

/// The solver's win, which sets the par. A move is three digits: slot, row and column.
pub fn line(number: u8) -> Option<Vec<Placement>> {
    let moves = entry(HANDS, number)?.1.next()?.split_whitespace();
    let placement = |digits: &str| {
        let code: u8 = digits.get(1..)?.parse().ok()?;
        let corner = Spot { row: code / 10, column: code % 10 };
        Some(Placement::new(digits.get(..1)?.parse().ok()?, 0, corner))
    };
    moves.map(placement).collect()
}

/// A level in which as many pieces may be placed as there are `shapes`. They start over to fill
/// up the last hand.
pub fn setup_of(level: &Level, shapes: &[Shape], par: u64) -> Option<Setup> {
    // A held piece is pale, and a pale blue one would pass for ice.
    let colors: &[Color] = if level.board.terrain.ice == 0 {
        &Color::ALL
    } else {
        &[Color::Orange, Color::Green, Color::Purple]
    };
    let piece = |index: usize| Piece {
        shape: shapes[index % shapes.len()],
        color: colors[(2 * index + usize::from(level.number)) % colors.len()],
    };
    let hand =
        |number: usize| -> Dealt { std::array::from_fn(|slot| piece(HAND_SIZE * number + slot)) };
    let mut hands = (0..shapes.len().div_ceil(HAND_SIZE)).map(hand);
    let (hand, limit) = (hands.next()?, shapes.len() as u64);
    let course = Course { hands: hands.collect(), limit, par, level: Some(level.clone()) };
    let size = level.board.board.size();
    Some(Setup { mode: Mode::Adventure, size, seed: 0, hand, course: Some(course) })
}

/// The rest of the line that starts with a number, and the lines after it.
fn entry(file: &'static str, number: u8) -> Option<(&'static str, std::str::Lines<'static>)> {
    let (mut lines, label) = (file.lines(), format!("{number}: "));
    let heading = lines.find_map(|line| line.strip_prefix(&label))?;
    Some((heading, lines))
}
