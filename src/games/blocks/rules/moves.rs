//! What a save holds: the setup and the moves.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::board::Size;
use super::cells::Spot;
use super::course::Course;
use super::level::Level;
use super::piece::Dealt;
use super::rewards::Scoring;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Random deals, plain scoring, no tools.
    Classic,
    /// Only hands that can be placed, with bonuses and tools.
    Fair,
    /// Fair's hands and tools, with a combo that multiplies the points.
    Combo,
    /// Twenty fixed hands, scored as in Combo. The daily is one.
    Sprint,
    /// A level: a preset board, fixed hands and a goal.
    Adventure,
}

impl Mode {
    pub const ALL: [Self; 5] =
        [Self::Adventure, Self::Combo, Self::Sprint, Self::Fair, Self::Classic];

    pub fn is_endless(self) -> bool {
        !matches!(self, Self::Sprint | Self::Adventure)
    }

    /// Whether every hand fits in some order, and lines earn tools.
    pub fn is_fair(self) -> bool {
        matches!(self, Self::Fair | Self::Combo)
    }

    pub fn scoring(self) -> Scoring {
        match self {
            Self::Classic | Self::Adventure => Scoring::Plain,
            Self::Fair => Scoring::Streak,
            Self::Combo | Self::Sprint => Scoring::Combo,
        }
    }
}

impl Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Classic => "classic",
            Self::Fair => "fair",
            Self::Combo => "combo",
            Self::Sprint => "sprint",
            Self::Adventure => "adventure",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub size: Size,
    /// Deals the hands that are still to come.
    pub seed: u64,
    pub hand: Dealt,
    /// `None` in an endless game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub course: Option<Course>,
}

impl Setup {
    pub fn level(&self) -> Option<&Level> {
        self.course.as_ref()?.level.as_ref()
    }

    /// The fixed hands that follow the first `dealt`.
    pub fn hands_after(&self, dealt: u64) -> &[Dealt] {
        let skipped = dealt.saturating_sub(1) as usize;
        self.course.as_ref().and_then(|course| course.hands.get(skipped..)).unwrap_or_default()
    }
}

/// A piece of the hand over the board. Row and column are those of its top left corner, from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub slot: u8,
    pub row: u8,
    pub column: u8,
    /// Quarter turns clockwise. Any number of them takes one rotate tool.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub turns: u8,
}

impl Placement {
    pub fn new(slot: u8, turns: u8, corner: Spot) -> Self {
        Self { slot, row: corner.row, column: corner.column, turns }
    }

    pub fn corner(self) -> Spot {
        Spot { row: self.row, column: self.column }
    }
}

fn is_zero(turns: &u8) -> bool {
    *turns == 0
}

/// What the player decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    Place(Placement),
    Refresh,
}

impl Play {
    pub fn placement(self) -> Option<Placement> {
        if let Self::Place(placement) = self { Some(placement) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub play: Play,
    /// In an endless game, the hand that follows a play that leaves none, so that no save depends
    /// on the generator.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<Dealt>,
}

impl From<Placement> for Move {
    /// A move of a game with fixed hands.
    fn from(placement: Placement) -> Self {
        Self { play: Play::Place(placement), next: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the hand has no such piece")]
    NoPiece,
    #[error("the piece does not fit there")]
    NoRoom,
    #[error("the piece cannot be turned that way")]
    NoSuchTurn,
    #[error("the tool has not been earned")]
    NoTool,
    #[error("a new hand must come exactly when the last is gone")]
    MisplacedHand,
    #[error("the hand cannot be placed, so Fair would not deal it")]
    UnfairHand,
    #[error("the fixed hands, their limit or their par do not suit the mode")]
    BadCourse,
    #[error("the game has ended")]
    Ended,
}
