//! Sets of cells, as the bits of one number.

/// Bit `row * STRIDE + column` stands for a cell.
pub type Cells = u128;

/// One more than the widest board. The spare column is never free, so no piece wraps round an edge.
pub const STRIDE: u32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: u8,
    pub column: u8,
}

impl Spot {
    pub const fn bit(self) -> u32 {
        self.row as u32 * STRIDE + self.column as u32
    }

    pub const fn of_bit(bit: u32) -> Self {
        Self { row: (bit / STRIDE) as u8, column: (bit % STRIDE) as u8 }
    }

    /// For spots on a board only.
    pub const fn cell(self) -> Cells {
        1 << self.bit()
    }

    /// The steps from here to there, along rows and columns.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }
}

/// The bits that are set, lowest first.
pub fn bits(mut cells: Cells) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(bit)
    })
}

/// In reading order.
pub fn spots(cells: Cells) -> impl Iterator<Item = Spot> {
    bits(cells).map(Spot::of_bit)
}

/// The cells that share an edge with one of `cells`.
pub fn neighbours(cells: Cells) -> Cells {
    cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

/// `cells`, and those that share an edge or a corner with one of them.
pub fn surroundings(cells: Cells) -> Cells {
    let wide = cells | cells << 1 | cells >> 1;
    wide | wide << STRIDE | wide >> STRIDE
}
