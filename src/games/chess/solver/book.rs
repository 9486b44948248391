//! The computer's opening repertoire: well-known openings, one a line.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::chess::rules::{Move, Position};

const MAIN_LINES: &str = include_str!("../../../../openings/main-lines.txt");
const SIDE_LINES: &str = include_str!("../../../../openings/side-lines.txt");
/// A main line counts as so many side lines.
const MAIN_WEIGHT: usize = 4;

static BY_POSITION: LazyLock<HashMap<u64, Vec<Move>>> = LazyLock::new(|| {
    let mut book = HashMap::<_, Vec<_>>::new();
    for (lines, weight) in [(MAIN_LINES, MAIN_WEIGHT), (SIDE_LINES, 1)] {
        for (position, step) in lines.lines().flat_map(follow) {
            book.entry(position.key()).or_default().extend(std::iter::repeat_n(step, weight));
        }
    }
    book
});

/// Each move comes once for every line that plays it, so a main road is taken more often.
pub fn moves(position: &Position) -> &'static [Move] {
    BY_POSITION.get(&position.key()).map_or(&[], Vec::as_slice)
}

fn follow(line: &str) -> impl Iterator<Item = (Position, Move)> {
    line.split(' ').scan(Position::standard(), |position, san| {
        let step = read(position, san)?;
        Some((std::mem::replace(position, position.after(step)), step))
    })
}

pub(super) fn read(position: &Position, san: &str) -> Option<Move> {
    position.read_san(san.as_bytes()).or_else(|| position.read_move(san).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_of_the_book_is_legal() {
        for line in MAIN_LINES.lines().chain(SIDE_LINES.lines()) {
            assert_eq!(follow(line).count(), line.split(' ').count(), "{line}");
        }
    }
}
