//! Where the level lies on the screen. Both looks measure in dots: one column wide, half a row high.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::tuning::CELL;
use crate::ui::{Look, pixels};

/// The least of the level that is in view, in tenths of a cell.
const LEAST_ACROSS: i32 = 150;
const LEAST_DOWN: i32 = 82;
/// From this size of cell on, figures have their large art; from the next, it is doubled.
const LARGE_CELL: i32 = 8;
const DOUBLED_CELL: i32 = 18;

/// A place in the picture of the whole level, or on the field.
pub type Dot = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lens {
    pub field: Rect,
    /// The side of a map cell.
    pub cell: i32,
    /// The dot of the level that is in the field's top left corner.
    pub corner: Dot,
}

impl Lens {
    /// As close as the field allows. In text a cell is a whole number of rows.
    pub fn fitting(field: Rect, look: &Look) -> Self {
        let mut lens = Self { field, cell: 0, corner: (0, 0) };
        let cell = (lens.width() * 10 / LEAST_ACROSS).min(lens.height() * 10 / LEAST_DOWN);
        lens.cell = if look.has_pixels() { cell.max(5) } else { (cell & !1).clamp(4, 10) };
        lens
    }

    pub fn width(&self) -> i32 {
        self.field.width.into()
    }

    pub fn height(&self) -> i32 {
        2 * i32::from(self.field.height)
    }

    pub fn has_large_art(&self) -> bool {
        self.cell >= LARGE_CELL
    }

    /// What sprites are scaled by.
    pub fn scale(&self) -> i32 {
        self.cell / DOUBLED_CELL + 1
    }

    /// The thickness of an edge.
    pub fn line(&self) -> i32 {
        (self.cell + 2) / 5
    }

    /// A length of the rules.
    pub fn dots(&self, length: i32) -> i32 {
        (length * self.cell).div_euclid(CELL)
    }

    /// On the field.
    pub fn place(&self, at: Point) -> Dot {
        (self.dots(at.x) - self.corner.0, self.dots(at.y) - self.corner.1)
    }

    pub fn point(&self, at: Point) -> pixels::Point {
        let (x, y) = self.place(at);
        pixels::Point::new(x as f32, y as f32)
    }

    /// The top left corner of a map cell, on the field.
    pub fn cell_at(&self, column: i32, row: i32) -> Dot {
        (column * self.cell - self.corner.0, row * self.cell - self.corner.1)
    }

    /// The character cells that a map cell covers, as far as they are in view.
    pub fn area_of(&self, column: i32, row: i32) -> Rect {
        let (x, y) = self.cell_at(column, row);
        let [left, right] = [x, x + self.cell].map(|x| x.clamp(0, self.width()) as u16);
        let [top, bottom] = [y, y + self.cell].map(|y| (y.clamp(0, self.height()) / 2) as u16);
        Rect::new(self.field.x + left, self.field.y + top, right - left, bottom - top)
    }

    pub fn columns(&self) -> RangeInclusive<i32> {
        self.corner.0.div_euclid(self.cell)
            ..=(self.corner.0 + self.width() - 1).div_euclid(self.cell)
    }

    pub fn rows(&self) -> RangeInclusive<i32> {
        self.corner.1.div_euclid(self.cell)
            ..=(self.corner.1 + self.height() - 1).div_euclid(self.cell)
    }
}

/// A number that looks unrelated to its neighbours', and is the same in every frame.
pub fn scramble(first: i32, second: i32) -> i32 {
    let mixed =
        (first as u32).wrapping_add((second as u32).wrapping_mul(977)).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b9) >> 16) as i32
}
