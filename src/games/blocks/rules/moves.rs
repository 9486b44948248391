//! What a save holds: the setup and the moves.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::board::Size;
use super::cells::Spot;
use super::piece::Dealt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Random deals, plain scoring, no tools.
    Classic,
    /// Only hands that can be placed, with bonuses and tools.
    Fair,
}

impl Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Classic => "classic",
            Self::Fair => "fair",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub size: Size,
    /// Deals the hands that are still to come.
    pub seed: u64,
    pub hand: Dealt,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub play: Play,
    /// The hand that follows a play that leaves none, so that no save depends on the dealer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<Dealt>,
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
}
