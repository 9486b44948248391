//! The bitboard: where a shape fits, and which lines it fills.

use serde::{Deserialize, Serialize};

use super::cells::{Cells, STRIDE, Spot, bits};
use super::shape::Shape;

/// Saved as the length of a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Size {
    Eight = 8,
    Ten = 10,
}

impl Size {
    pub const fn side(self) -> u8 {
        self as u8
    }

    pub const fn first_row(self) -> Cells {
        (1 << self.side()) - 1
    }

    pub const fn first_column(self) -> Cells {
        const fn column(rows: u32) -> Cells {
            ((1 << (rows * STRIDE)) - 1) / ((1 << STRIDE) - 1)
        }
        match self {
            Self::Eight => const { column(8) },
            Self::Ten => const { column(10) },
        }
    }

    pub const fn all_cells(self) -> Cells {
        (self.first_column() << self.side()) - self.first_column()
    }

    /// The cells along the four walls.
    pub const fn rim(self) -> Cells {
        let (row, column, last) = (self.first_row(), self.first_column(), self.side() as u32 - 1);
        row | row << (last * STRIDE) | column | column << last
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(side: u8) -> Result<Self, Self::Error> {
        let found = [Self::Eight, Self::Ten].into_iter().find(|size| size.side() == side);
        found.ok_or("a board is 8 or 10 cells wide")
    }
}

/// Whole rows and columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// The first cell of each row.
    rows: Cells,
    /// The first cell of each column.
    columns: Cells,
    pub cells: Cells,
}

impl Lines {
    /// The lines that lie wholly within `cells`.
    pub fn within(cells: Cells, size: Size) -> Self {
        let (side, first_column) = (u32::from(size.side()), size.first_column());
        // Adding one to a full row carries all the way into the cell after it.
        let rows = (cells + first_column) >> side & first_column;
        let fold = |stack: Cells, rows: u32| stack & stack >> (rows * STRIDE);
        let columns = [1, 2, 4, side - 8].into_iter().fold(cells, fold);
        Self { rows, columns, cells: ((rows << side) - rows) | (columns * first_column) }
    }

    pub fn row_cells(self, size: Size) -> Cells {
        self.rows * size.first_row()
    }

    pub fn column_cells(self, size: Size) -> Cells {
        self.columns * size.first_column()
    }

    pub fn count(self) -> u32 {
        (self.rows << STRIDE | self.columns).count_ones()
    }
}

/// It never has a full line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    filled: Cells,
    size: Size,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { filled: 0, size }
    }

    /// With other cells filled, among which there is no full line.
    pub(super) fn with(self, filled: Cells) -> Self {
        Self { filled, ..self }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn filled(self) -> Cells {
        self.filled
    }

    pub fn free(self) -> Cells {
        self.size.all_cells() & !self.filled
    }

    /// Wherever the top left corner of `shape` can go.
    pub fn room_for(self, shape: Shape) -> Cells {
        let free = self.free();
        bits(shape.cells()).fold(Cells::MAX, |room, offset| room & free >> offset)
    }

    /// The cells under `shape` with its top left corner at `corner`, unless it sticks out.
    pub fn footprint(self, shape: Shape, corner: Spot) -> Option<Cells> {
        let side = self.size.side();
        (corner.row <= side - shape.height() && corner.column <= side - shape.width())
            .then(|| shape.cells() << corner.bit())
    }

    /// Fills cells of the board, finds every full line, and only then clears them all.
    pub fn fill(self, cells: Cells) -> (Self, Lines) {
        let filled = self.filled | cells;
        let lines = Lines::within(filled, self.size);
        (Self { filled: filled & !lines.cells, ..self }, lines)
    }
}
