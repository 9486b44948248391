//! Points, boxes and the two directions. `y` grows downwards.

use serde::{Deserialize, Serialize};

use super::tuning::{CELL, GRAVITY};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn of(offset: i32) -> Self {
        if offset < 0 { Self::Left } else { Self::Right }
    }

    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }

    pub fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

/// Whatever stands or walks is placed by the middle of its feet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn standing_in(column: i32, row: i32) -> Self {
        Self { x: column * CELL + CELL / 2, y: (row + 1) * CELL }
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// Across and down, added up.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The column and row that the feet are in.
    pub fn cell(self) -> (i32, i32) {
        (cell_of(self.x), cell_of(self.y - 1))
    }

    pub fn body(self, half_width: i32, height: i32) -> Area {
        let Self { x, y } = self;
        Area { left: x - half_width, right: x + half_width, top: y - height, bottom: y }
    }
}

/// The right and bottom edges are outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Area {
    pub fn overlaps(self, other: Self) -> bool {
        self.shares_columns(other) && self.top < other.bottom && other.top < self.bottom
    }

    pub fn shares_columns(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    /// The column and row of every cell that the area touches.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let columns = cell_of(self.left)..cell_of(self.right - 1) + 1;
        let rows = cell_of(self.top)..cell_of(self.bottom - 1) + 1;
        rows.flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }
}

#[inline]
pub fn cell_of(length: i32) -> i32 {
    length.div_euclid(CELL)
}

/// How far into its cycle something that repeats is.
pub fn phase(tick: u32, period: i32) -> i32 {
    (tick % period.max(1).unsigned_abs()) as i32
}

/// The height of a throw that peaks at `height` and lands after `duration`.
pub fn arc(time: i32, duration: i32, height: i32) -> i32 {
    4 * height * time * (duration - time) / (duration * duration)
}

/// Swings between `height` and its negative, much as a sine does.
pub fn swing(time: i32, period: i32, height: i32) -> i32 {
    let (time, half) = (time.rem_euclid(period), period / 2);
    if time < half { arc(time, half, height) } else { -arc(time - half, half, height) }
}

/// How far something has fallen that was let go `time` ago.
pub fn fall(time: i32) -> i32 {
    i32::from(GRAVITY) * time.max(0).pow(2) / 2
}
