//! Playing from the tray. A word locks as soon as it is right.

use super::grid::Cell;
use super::puzzle::Puzzle;
use super::{Board, Illegal, Move, Square};

pub const HINTS: u32 = 3;

/// A place in [`Puzzle::tiles`].
pub type Tile = usize;

/// Where a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Tray,
    Loose(Cell),
    Locked,
}

impl Board {
    pub fn home(&self, tile: Tile) -> Home {
        self.homes.get(tile).copied().unwrap_or(Home::Locked)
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

    pub(super) fn move_tile(&mut self, puzzle: &Puzzle, step: Move) -> Result<(), Illegal> {
        match step {
            Move::Take { cell } => self.vacate(cell),
            Move::Place { tile, cell } => self.place(tile, cell)?,
            Move::Hint { cell } => self.hint(puzzle, cell)?,
            Move::Write { .. } | Move::Nudge { .. } | Move::Check => return Err(Illegal::Foreign),
        }
        for word in step.cell().into_iter().flat_map(|cell| puzzle.words_at(cell)) {
            self.lock_if_right(puzzle, word);
        }
        Ok(())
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
