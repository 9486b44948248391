//! The hint that helps most where the player is.

use crate::games::crossword::rules::grid::Cell;
use crate::games::crossword::rules::level::Mode;
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::rules::{Board, Move};

/// A hint goes to a cell that is not right yet. With tiles it looks beyond the word for one. With
/// a pen that would tell that the word is right, so it stays.
pub fn near(puzzle: &Puzzle, board: &Board, word: usize, cursor: Cell) -> Option<Move> {
    let nearby = || [cursor].into_iter().chain(puzzle.slot(word).cells());
    let is_needy = |cell: &Cell| !board.is_right(puzzle, *cell);
    Some(match puzzle.mode() {
        Mode::Tiles => Move::Hint { cell: nearby().chain(puzzle.cells()).find(is_needy)? },
        Mode::Clues => {
            let free = nearby().find(|cell| board.is_free(*cell));
            Move::Nudge { word, cell: nearby().find(is_needy).or(free)? }
        }
    })
}
