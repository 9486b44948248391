//! The geometry of a square grid. A cell is `row * size + column`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Of a puzzle that is dealt from the built-in list.
pub const SIZES: RangeInclusive<usize> = 7..=13;
/// Of any puzzle.
pub const LARGEST: usize = 25;

pub type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// How far apart two cells in a row are.
    pub fn stride(self, size: usize) -> usize {
        match self {
            Self::Across => 1,
            Self::Down => size,
        }
    }

    /// How many cells lie between `cell` and the edge behind it.
    fn depth(self, cell: Cell, size: usize) -> usize {
        match self {
            Self::Across => cell % size,
            Self::Down => cell / size,
        }
    }

    /// The cell so many steps on, or back, if the grid reaches that far.
    pub fn step(self, cell: Cell, steps: isize, size: usize) -> Option<Cell> {
        self.depth(cell, size).checked_add_signed(steps).filter(|depth| *depth < size)?;
        cell.checked_add_signed(steps * self.stride(size) as isize)
    }
}

/// The place of a word. It lies inside its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub start: Cell,
    pub direction: Direction,
    pub length: usize,
    size: usize,
}

impl Slot {
    pub fn new(start: Cell, direction: Direction, length: usize, size: usize) -> Option<Self> {
        let fits = start < size * size && direction.depth(start, size) + length <= size;
        fits.then_some(Self { start, direction, length, size })
    }

    pub fn cell(self, position: usize) -> Cell {
        self.start + position * self.direction.stride(self.size)
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.length).map(move |position| self.cell(position))
    }

    /// The cells just before and just after it, which must be blocked.
    pub fn ends(self) -> impl Iterator<Item = Cell> {
        let beyond = move |steps| self.direction.step(self.start, steps, self.size);
        beyond(-1).into_iter().chain(beyond(self.length as isize))
    }
}
