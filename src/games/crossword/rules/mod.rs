//! The board and its moves: tiles from a tray, or letters written with a pen.

pub mod grid;
pub mod level;
mod pen;
pub mod plan;
pub mod puzzle;
mod tiles;

use grid::Cell;
use level::Mode;
pub use pen::Help;
use puzzle::Puzzle;
use serde::{Deserialize, Serialize};
pub use tiles::{HINTS, Home, Tile};

use crate::kit::history::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// From the tray or from another cell. A tile that was in the way goes to the tray.
    Place {
        tile: Tile,
        cell: Cell,
    },
    /// Takes a tile back, or rubs a letter out.
    Take {
        cell: Cell,
    },
    /// Fetches the right tile from wherever it is, and locks it.
    Hint {
        cell: Cell,
    },
    Write {
        letter: char,
        cell: Cell,
    },
    /// The next [`Help`] with a word. If that is one letter, it is the one in `cell`.
    Nudge {
        word: usize,
        cell: Cell,
    },
    /// Locks the words that are right, and marks the letters that are wrong.
    Check,
}

impl Move {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place { cell, .. }
            | Self::Take { cell }
            | Self::Hint { cell }
            | Self::Write { cell, .. }
            | Self::Nudge { cell, .. } => Some(cell),
            Self::Check => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the cell is blocked")]
    Blocked,
    #[error("the cell is locked")]
    Locked,
    #[error("the cell is empty")]
    Empty,
    #[error("no such tile is free")]
    NoTile,
    #[error("no hint is left")]
    NoHint,
    #[error("nothing is left to check")]
    NothingToCheck,
    #[error("the move does not belong to this puzzle")]
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Blocked,
    Empty,
    Filled(Tile),
    Written(char),
    /// Written, and found wrong by a check.
    Faulty(char),
    /// Given, hinted, or part of a word that is known to be right.
    Locked(char),
}

/// What the player knows of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// Written out, and not checked.
    Full,
    Wrong,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    squares: Vec<Square>,
    homes: Vec<Home>,
    hints: u32,
    /// For each word.
    helps: Vec<Help>,
}

impl Board {
    pub fn square(&self, cell: Cell) -> Square {
        self.squares.get(cell).copied().unwrap_or(Square::Blocked)
    }

    /// Whether something may be put there.
    pub fn is_free(&self, cell: Cell) -> bool {
        !matches!(self.square(cell), Square::Blocked | Square::Locked(_))
    }

    /// Whether something may be taken from there.
    pub fn is_loose(&self, cell: Cell) -> bool {
        self.is_free(cell) && self.square(cell) != Square::Empty
    }

    pub fn letter(&self, puzzle: &Puzzle, cell: Cell) -> Option<char> {
        match self.square(cell) {
            Square::Blocked | Square::Empty => None,
            Square::Filled(tile) => Some(puzzle.tiles()[tile]),
            Square::Written(letter) | Square::Faulty(letter) | Square::Locked(letter) => {
                Some(letter)
            }
        }
    }

    pub fn is_right(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        self.letter(puzzle, cell) == puzzle.answer(cell)
    }

    pub fn standing(&self, puzzle: &Puzzle, word: usize) -> Standing {
        let squares = || puzzle.slot(word).cells().map(|cell| self.square(cell));
        if squares().all(|square| matches!(square, Square::Locked(_))) {
            Standing::Solved
        } else if squares().any(|square| square == Square::Empty) {
            Standing::Open
        } else if puzzle.mode() == Mode::Tiles || squares().any(|s| matches!(s, Square::Faulty(_)))
        {
            Standing::Wrong
        } else {
            Standing::Full
        }
    }

    pub fn is_full(&self) -> bool {
        !self.squares.contains(&Square::Empty)
    }

    pub fn is_cleared(&self) -> bool {
        !(0..self.squares.len()).any(|cell| self.is_free(cell))
    }

    /// Puts the answer in a cell for good.
    fn lock(&mut self, puzzle: &Puzzle, cell: Cell) {
        if let Square::Filled(tile) = self.squares[cell] {
            self.homes[tile] = Home::Locked;
        }
        self.squares[cell] = puzzle.answer(cell).map_or(Square::Blocked, Square::Locked);
    }

    fn lock_if_right(&mut self, puzzle: &Puzzle, word: usize) {
        if puzzle.slot(word).cells().all(|cell| self.is_right(puzzle, cell)) {
            puzzle.slot(word).cells().for_each(|cell| self.lock(puzzle, cell));
        }
    }
}

impl Rules for Board {
    type Setup = Puzzle;
    type Move = Move;
    type Error = Illegal;

    fn start(puzzle: &Puzzle) -> Result<Self, Illegal> {
        let square = |cell| match (puzzle.answer(cell), puzzle.given(cell)) {
            (None, _) => Square::Blocked,
            (_, None) => Square::Empty,
            (_, Some(letter)) => Square::Locked(letter),
        };
        Ok(Self {
            squares: puzzle.cells().map(square).collect(),
            homes: vec![Home::Tray; puzzle.tiles().len()],
            hints: 0,
            helps: vec![Help::None; puzzle.words().len()],
        })
    }

    fn apply(&self, puzzle: &Puzzle, step: &Move) -> Result<Self, Illegal> {
        match (step, step.cell().map(|cell| self.square(cell))) {
            (_, Some(Square::Blocked)) => return Err(Illegal::Blocked),
            (_, Some(Square::Locked(_))) => return Err(Illegal::Locked),
            (Move::Take { .. }, Some(Square::Empty)) => return Err(Illegal::Empty),
            _ => {}
        }
        let mut next = self.clone();
        match puzzle.mode() {
            Mode::Tiles => next.move_tile(puzzle, *step)?,
            Mode::Clues => next.move_pen(puzzle, *step)?,
        }
        Ok(next)
    }
}
