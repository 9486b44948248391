//! What a move earns: points, combos, levels and tools.

use super::cells::Cells;
use super::terrain::Clear;

pub const POINTS_PER_LEVEL: u64 = 300;
pub const TOP_LEVEL: u32 = 20;
/// A combo goes on if one of so many pieces after a clear clears again.
pub const GRACE: u8 = 3;
pub const TOP_MULTIPLIER: u32 = 10;
/// In Fair, for each clear in a row after the first.
const STREAK_BONUS: u64 = 10;
const FAIR_EMPTY_BONUS: u64 = 100;
const COMBO_EMPTY_BONUS: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Cells and lines.
    Plain,
    /// With bonuses for an unbroken streak of clears and for an empty board.
    Streak,
    /// The combo multiplies what lines score.
    Combo,
}

impl Scoring {
    /// How many pieces a combo waits for its next clear.
    pub fn grace(self) -> u8 {
        match self {
            Self::Plain => 0,
            Self::Streak => 1,
            Self::Combo => GRACE,
        }
    }
}

/// Clears that follow each other closely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Combo {
    pub clears: u32,
    /// The pieces left to keep it going with.
    pub grace: u8,
}

impl Combo {
    pub fn after(self, has_cleared: bool, scoring: Scoring) -> Self {
        let (clears, grace) = if has_cleared {
            (self.clears.saturating_add(1), scoring.grace())
        } else {
            (self.clears, self.grace.saturating_sub(1))
        };
        if grace == 0 { Self::default() } else { Self { clears, grace } }
    }

    pub fn multiplier(self) -> u32 {
        self.clears.clamp(1, TOP_MULTIPLIER)
    }
}

/// What one placed piece did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub placed: Cells,
    pub clear: Clear,
    /// How many pieces in a row have cleared a line, up to this one.
    pub streak: u32,
    pub combo: Combo,
    /// Whether it left nothing but stones on the board.
    pub emptied: bool,
}

impl Gain {
    pub fn lines(self) -> u32 {
        self.clear.lines.count()
    }

    pub fn points(self, scoring: Scoring) -> u64 {
        let (lines, emptied) = (u64::from(self.lines()), u64::from(self.emptied));
        let for_lines = 5 * lines * (lines + 1);
        let for_clear = match scoring {
            Scoring::Plain => for_lines,
            Scoring::Streak => {
                let streak = u64::from(self.streak.saturating_sub(1));
                for_lines + STREAK_BONUS * streak + FAIR_EMPTY_BONUS * emptied
            }
            Scoring::Combo => {
                for_lines * u64::from(self.combo.multiplier()) + COMBO_EMPTY_BONUS * emptied
            }
        };
        u64::from(self.placed.count_ones()) + for_clear
    }
}

/// From one. The higher it is, the larger the pieces of a fair hand are.
pub fn level(experience: u64) -> u32 {
    (1 + experience / POINTS_PER_LEVEL).min(TOP_LEVEL.into()) as u32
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
