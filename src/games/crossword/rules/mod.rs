//! Placing tiles, taking them back, and hints.

pub mod grid;
pub mod level;
pub mod puzzle;

use serde::{Deserialize, Serialize};

use crate::games::crossword::rules::grid::Cell;
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::kit::history::Rules;

pub const HINTS: u32 = 3;

/// A place in [`Puzzle::tiles`].
pub type Tile = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// From the tray or from another cell. A tile that was in the way goes to the tray.
    Place {
        tile: Tile,
        cell: Cell,
    },
    Take {
        cell: Cell,
    },
    /// Fetches the right tile from wherever it is, and locks it.
    Hint {
        cell: Cell,
    },
}

impl Move {
    pub fn cell(self) -> Cell {
        match self {
            Self::Place { cell, .. } | Self::Take { cell } | Self::Hint { cell } => cell,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Blocked,
    Empty,
    Filled(Tile),
    /// Given, hinted, or part of a word that is right.
    Locked(char),
}

/// Where a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Tray,
    Loose(Cell),
    Locked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// Full, but not the word.
    Wrong,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    squares: Vec<Square>,
    homes: Vec<Home>,
    hints: u32,
}

impl Board {
    pub fn square(&self, cell: Cell) -> Square {
        self.squares.get(cell).copied().unwrap_or(Square::Blocked)
    }

    pub fn home(&self, tile: Tile) -> Home {
        self.homes.get(tile).copied().unwrap_or(Home::Locked)
    }

    /// Whether a tile may be put there.
    pub fn is_free(&self, cell: Cell) -> bool {
        matches!(self.square(cell), Square::Empty | Square::Filled(_))
    }

    pub fn syllable(&self, puzzle: &Puzzle, cell: Cell) -> Option<char> {
        match self.square(cell) {
            Square::Blocked | Square::Empty => None,
            Square::Filled(tile) => Some(puzzle.tiles()[tile]),
            Square::Locked(syllable) => Some(syllable),
        }
    }

    pub fn is_right(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        self.syllable(puzzle, cell) == puzzle.answer(cell)
    }

    pub fn standing(&self, puzzle: &Puzzle, word: usize) -> Standing {
        let mut cells = puzzle.slot(word).cells();
        if cells.clone().all(|cell| self.is_right(puzzle, cell)) {
            Standing::Solved
        } else if cells.any(|cell| self.square(cell) == Square::Empty) {
            Standing::Open
        } else {
            Standing::Wrong
        }
    }

    pub fn solved_words(&self, puzzle: &Puzzle) -> impl Iterator<Item = usize> {
        (0..puzzle.words().len()).filter(|word| self.standing(puzzle, *word) == Standing::Solved)
    }

    pub fn is_cleared(&self) -> bool {
        self.homes.iter().all(|home| *home == Home::Locked)
    }

    /// A tile that says `syllable`: from the tray if possible, or else a misplaced one, or else
    /// any that is not locked.
    pub fn find_tile(&self, puzzle: &Puzzle, syllable: char) -> Option<Tile> {
        let reluctance = |tile| match self.homes[tile] {
            Home::Tray => Some(0),
            Home::Loose(cell) => Some(1 + u8::from(self.is_right(puzzle, cell))),
            Home::Locked => None,
        };
        let alike = (0..self.homes.len()).filter(|tile| puzzle.tiles()[*tile] == syllable);
        alike.filter_map(|tile| Some((reluctance(tile)?, tile))).min().map(|(_, tile)| tile)
    }

    fn vacate(&mut self, cell: Cell) {
        if let Square::Filled(tile) = self.squares[cell] {
            (self.squares[cell], self.homes[tile]) = (Square::Empty, Home::Tray);
        }
    }

    fn place(&mut self, tile: Tile, cell: Cell) -> Result<(), Illegal> {
        match self.home(tile) {
            Home::Tray => {}
            Home::Loose(from) => self.vacate(from),
            Home::Locked => return Err(Illegal::NoTile),
        }
        self.vacate(cell);
        (self.squares[cell], self.homes[tile]) = (Square::Filled(tile), Home::Loose(cell));
        Ok(())
    }

    fn lock(&mut self, puzzle: &Puzzle, cell: Cell) {
        if let Square::Filled(tile) = self.squares[cell] {
            self.squares[cell] = Square::Locked(puzzle.tiles()[tile]);
            self.homes[tile] = Home::Locked;
        }
    }

    fn hint(&mut self, puzzle: &Puzzle, cell: Cell) -> Result<(), Illegal> {
        if self.hints == HINTS {
            return Err(Illegal::NoHint);
        }
        self.hints += 1;
        self.vacate(cell);
        let tile = puzzle.answer(cell).and_then(|answer| self.find_tile(puzzle, answer));
        self.place(tile.ok_or(Illegal::NoTile)?, cell)?;
        self.lock(puzzle, cell);
        Ok(())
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
            (_, Some(syllable)) => Square::Locked(syllable),
        };
        let homes = vec![Home::Tray; puzzle.tiles().len()];
        Ok(Self { squares: puzzle.cells().map(square).collect(), homes, hints: 0 })
    }

    fn apply(&self, puzzle: &Puzzle, step: &Move) -> Result<Self, Illegal> {
        let mut next = self.clone();
        match (*step, self.square(step.cell())) {
            (_, Square::Blocked) => return Err(Illegal::Blocked),
            (_, Square::Locked(_)) => return Err(Illegal::Locked),
            (Move::Take { .. }, Square::Empty) => return Err(Illegal::Empty),
            (Move::Take { cell }, _) => next.vacate(cell),
            (Move::Place { tile, cell }, _) => next.place(tile, cell)?,
            (Move::Hint { cell }, _) => next.hint(puzzle, cell)?,
        }
        for word in puzzle.words_at(step.cell()) {
            if next.standing(puzzle, word) == Standing::Solved {
                puzzle.slot(word).cells().for_each(|cell| next.lock(puzzle, cell));
            }
        }
        Ok(next)
    }
}
