//! Where each square lies, at every size and from either side.

use ratatui::layout::Rect;

use crate::games::chess::rules::{Bitboard, Color, Square};
use crate::ui::canvas::Canvas;
use crate::ui::pixels::{Point, Split};
use crate::ui::pointer::Zone;
use crate::ui::{Look, layout};

/// Indexed from a1 to h1, then up the ranks.
pub const SQUARE: Zone = Zone("square");
/// A row of text that shows the halves of two squares. The index is the upper one's.
pub const SEAM: Zone = Zone("seam");
/// In columns. Above and below, the frame has a row.
pub const FRAME: u16 = 2;

/// The cells of one square.
#[derive(Clone, Copy)]
pub struct Scale {
    pub(super) columns: u16,
    pub(super) rows: u16,
}

impl Scale {
    const COMPACT: Self = Self { columns: 5, rows: 2 };

    pub fn largest(columns: u16, rows: u16) -> Self {
        let fits = |scale: &Self| scale.size().0 <= columns && scale.size().1 <= rows;
        let mut square = (3..=6).rev().map(|rows| Self { columns: 2 * rows, rows });
        square.find(fits).unwrap_or(Self::COMPACT)
    }

    /// Of the whole board, with its frame.
    pub fn size(self) -> (u16, u16) {
        (8 * self.columns + 2 * FRAME, 8 * self.rows + 2)
    }
}

/// Its points are counted from the corner of `area`.
pub struct Grid {
    pub area: Rect,
    pub scale: Scale,
    /// Too small for drawn pieces. Two rows have no middle for a letter, so these squares start
    /// half a row up.
    pub is_seamed: bool,
    near: Color,
}

impl Grid {
    pub fn new(area: Rect, scale: Scale, near: Color, look: &Look) -> Self {
        let is_seamed = scale.rows == 2 && look.has_pixels() && look.split != Split::Sextants;
        Self { area, scale, is_seamed, near }
    }

    pub fn square_size(&self) -> Point {
        Point::new(self.scale.columns.into(), f32::from(2 * self.scale.rows))
    }

    /// The top left of the squares.
    pub fn origin(&self) -> Point {
        Point::new(FRAME.into(), if self.is_seamed { 1.0 } else { 2.0 })
    }

    pub fn corner(&self, square: Square) -> Point {
        let (file, rank, size) = (square.file(), square.rank(), self.square_size());
        let (column, row) = self.near.pick((file, 7 - rank), (7 - file, rank));
        self.origin() + Point::new(f32::from(column) * size.x, f32::from(row) * size.y)
    }

    pub fn middle(&self, square: Square) -> Point {
        self.corner(square) + self.square_size() * 0.5
    }

    /// On a line between cells it is the left one, and the lower one.
    pub fn cell_at(&self, point: Point) -> (u16, u16) {
        (self.area.x + (point.x - 0.25) as u16, self.area.y + (point.y / 2.0) as u16)
    }

    pub fn cells(&self, square: Square) -> Rect {
        let (x, y) = self.cell_at(self.corner(square) + Point::new(0.5, 0.0));
        Rect::new(x, y, self.scale.columns, self.scale.rows)
    }

    pub fn mark_spots(&self, canvas: &mut Canvas) {
        for square in Bitboard::ALL {
            let (cells, rank) = (self.cells(square), square.rank_for(self.near));
            let height = cells.height + u16::from(self.is_seamed && rank == 0);
            canvas.spot(Rect { height, ..cells }, SQUARE, square.index());
            if self.is_seamed && rank < 7 {
                canvas.spot(
                    layout::row(cells, 0),
                    SEAM,
                    square.offset(self.near.forward()).index(),
                );
            }
        }
    }
}
