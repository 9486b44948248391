//! The computer's opening repertoire: the main lines of well-known openings, one a line.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::chess::rules::{Move, Position};

const LINES: &str = include_str!("book.txt");

static BY_POSITION: LazyLock<HashMap<u64, Vec<Move>>> = LazyLock::new(|| {
    let mut book = HashMap::<_, Vec<_>>::new();
    for (position, step) in LINES.lines().flat_map(follow) {
        book.entry(position.key()).or_default().push(step);
    }
    book
});

/// Each move comes once for every line that plays it, so a main road is taken more often.
pub fn moves(position: &Position) -> &'static [Move] {
    BY_POSITION.get(&position.key()).map_or(&[], Vec::as_slice)
}

fn follow(line: &str) -> impl Iterator<Item = (Position, Move)> {
    line.split(' ').scan(Position::standard(), |position, san| {
        let step = position.read_move(san).ok()?;
        Some((std::mem::replace(position, position.after(step)), step))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_of_the_book_is_legal() {
        for line in LINES.lines() {
            assert_eq!(follow(line).count(), line.split(' ').count(), "{line}");
        }
    }
}
