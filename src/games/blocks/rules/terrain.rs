//! The special tiles of the adventure, and what a clear does to them.

use super::board::{Board, Lines};
use super::cells::{Cells, surroundings};

/// All of them are filled cells of the board, and count towards a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terrain {
    /// Each is collected when its tile goes, so one in ice takes two clears.
    pub gems: Cells,
    /// Whole ice, which a clear only cracks.
    pub ice: Cells,
    pub cracked: Cells,
    /// They never go.
    pub stones: Cells,
    /// Firecrackers, which strike the eight cells around them when they are struck.
    pub crackers: Cells,
}

/// What one piece set off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: Lines,
    /// The lines and the blasts. A cell is struck once, however many of them meet in it.
    pub struck: Cells,
}

impl Terrain {
    /// Fills cells of the board, and strikes every full line.
    pub fn fill(self, board: Board, cells: Cells) -> (Board, Self, Clear) {
        let filled = board.filled() | cells;
        let lines = Lines::within(filled, board.size());
        let mut struck = lines.cells;
        loop {
            let blast = surroundings(struck & self.crackers) & filled & !struck;
            if blast == 0 {
                break;
            }
            struck |= blast;
        }
        let gone = struck & !self.ice & !self.stones;
        let terrain = Self {
            gems: self.gems & !gone,
            ice: self.ice & !struck,
            cracked: self.cracked & !gone | self.ice & struck,
            stones: self.stones,
            crackers: self.crackers & !gone,
        };
        (board.with(filled & !gone), terrain, Clear { lines, struck })
    }

    pub fn frozen(self) -> Cells {
        self.ice | self.cracked
    }
}
