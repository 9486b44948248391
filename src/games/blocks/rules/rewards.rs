//! What a move earns: points, and in Fair bonuses, levels and tools.

use super::board::Lines;
use super::cells::Cells;

pub const POINTS_PER_LEVEL: u64 = 300;
pub const TOP_LEVEL: u32 = 20;
/// For each clear in a row after the first.
const STREAK_BONUS: u64 = 10;
const EMPTY_BOARD_BONUS: u64 = 100;

/// What one placed piece did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub placed: Cells,
    pub lines: Lines,
    /// How many pieces in a row have cleared a line, up to this one. Always zero in Classic.
    pub streak: u32,
    /// Whether it left nothing on the board. Never so in Classic.
    pub emptied: bool,
}

impl Gain {
    pub fn line_points(self) -> u64 {
        let lines = u64::from(self.lines.count());
        5 * lines * (lines + 1)
    }

    pub fn streak_bonus(self) -> u64 {
        STREAK_BONUS * u64::from(self.streak.saturating_sub(1))
    }

    pub fn empty_bonus(self) -> u64 {
        if self.emptied { EMPTY_BOARD_BONUS } else { 0 }
    }

    pub fn points(self) -> u64 {
        let cells = u64::from(self.placed.count_ones());
        cells + self.line_points() + self.streak_bonus() + self.empty_bonus()
    }
}

/// From one. The higher it is, the larger Fair's pieces are.
pub fn level(score: u64) -> u32 {
    (1 + score / POINTS_PER_LEVEL).min(TOP_LEVEL.into()) as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Rotate,
    Refresh,
}

impl Tool {
    pub const ALL: [Self; 2] = [Self::Rotate, Self::Refresh];

    /// One is earned each time so many more lines are cleared.
    pub const fn price(self) -> u32 {
        match self {
            Self::Rotate => 8,
            Self::Refresh => 20,
        }
    }

    /// The most that a player can hold.
    pub const fn cap(self) -> u32 {
        match self {
            Self::Rotate => 3,
            Self::Refresh => 2,
        }
    }
}
