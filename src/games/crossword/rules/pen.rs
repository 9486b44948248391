//! Playing the newspaper's way. Nothing is judged until the player asks, or the grid is right.

use super::grid::Cell;
use super::puzzle::Puzzle;
use super::{Board, Illegal, Move, Square};
use crate::games::crossword::words::hangul;

/// How far the hints for one word have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    /// The 초성 of every syllable. A word in Latin letters skips this step.
    Initials,
    Letter,
    Word,
}

impl Board {
    pub fn next_help(&self, puzzle: &Puzzle, word: usize) -> Help {
        match self.helps[word] {
            Help::None if puzzle.is_hangul() => Help::Initials,
            Help::None | Help::Initials => Help::Letter,
            Help::Letter | Help::Word => Help::Word,
        }
    }

    /// The 초성 of a cell, if a hint has shown it.
    pub fn initial(&self, puzzle: &Puzzle, cell: Cell) -> Option<char> {
        let is_shown = puzzle.words_at(cell).any(|word| self.helps[word] != Help::None);
        if is_shown { hangul::initial(puzzle.answer(cell)?) } else { None }
    }

    pub(super) fn move_pen(&mut self, puzzle: &Puzzle, step: Move) -> Result<(), Illegal> {
        match step {
            Move::Take { cell } => self.squares[cell] = Square::Empty,
            Move::Write { letter, cell } if letter.is_alphanumeric() => {
                self.squares[cell] = Square::Written(letter);
            }
            Move::Nudge { word, cell } if puzzle.words_at(cell).any(|own| own == word) => {
                self.nudge(puzzle, word, cell);
            }
            Move::Check => self.check(puzzle)?,
            _ => return Err(Illegal::Foreign),
        }
        if puzzle.cells().all(|cell| self.is_right(puzzle, cell)) {
            puzzle.cells().for_each(|cell| self.lock(puzzle, cell));
        }
        Ok(())
    }

    fn nudge(&mut self, puzzle: &Puzzle, word: usize, cell: Cell) {
        self.helps[word] = self.next_help(puzzle, word);
        match self.helps[word] {
            Help::None | Help::Initials => {}
            Help::Letter => self.lock(puzzle, cell),
            Help::Word => puzzle.slot(word).cells().for_each(|cell| self.lock(puzzle, cell)),
        }
    }

    fn check(&mut self, puzzle: &Puzzle) -> Result<(), Illegal> {
        if !self.squares.iter().any(|square| matches!(square, Square::Written(_))) {
            return Err(Illegal::NothingToCheck);
        }
        (0..puzzle.words().len()).for_each(|word| self.lock_if_right(puzzle, word));
        for (cell, square) in self.squares.iter_mut().enumerate() {
            if let Square::Written(letter) = *square
                && Some(letter) != puzzle.answer(cell)
            {
                *square = Square::Faulty(letter);
            }
        }
        Ok(())
    }
}
