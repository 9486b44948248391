//! Pieces, and the hand that holds them.

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::shape::Shape;

pub const HAND_SIZE: usize = 3;

/// A hand as it is dealt.
pub type Dealt = [Piece; HAND_SIZE];

/// A hand in play. A piece keeps its slot until it is placed.
pub type Hand = [Option<Piece>; HAND_SIZE];

/// The tiles of each colour.
pub type Painted = [Cells; Color::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    pub color: Color,
}

/// Only for the eye: no rule looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    Orange,
    Green,
    Cyan,
    Blue,
    Purple,
}

impl Color {
    pub const ALL: [Self; 5] = [Self::Orange, Self::Green, Self::Cyan, Self::Blue, Self::Purple];
}

impl Piece {
    pub fn turned(self, turns: u8) -> Self {
        Self { shape: self.shape.turned(turns), ..self }
    }
}
