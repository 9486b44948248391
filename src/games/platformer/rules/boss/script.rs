//! Who the bosses are, and the round of moves that each makes in each of its three phases.

use serde::{Deserialize, Serialize};

use Move::*;

pub const PHASES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foe {
    Weasel,
    Centipede,
    Dokkaebi,
    Hawk,
}

/// Every attack comes after a move that tells it, and every round ends in a daze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Sleep,
    /// Three ways to close in: on the floor, under it and above it.
    Stalk,
    Burrow,
    Soar,
    /// Tells a leap or a dive.
    Crouch,
    Leap,
    Dive,
    /// Tells a rush.
    Rear,
    Rush,
    /// Tells an eruption.
    Rumble,
    Erupt,
    /// Is its own tell: what will fall hangs overhead first.
    Rain,
    Daze,
}

impl Foe {
    pub fn full_hp(self) -> u8 {
        if self == Self::Dokkaebi { 14 } else { 9 }
    }

    /// A guarded boss can be hurt only while it is dazed. The other sends out shock waves then.
    pub fn is_guarded(self) -> bool {
        self != Self::Dokkaebi
    }

    /// Half its width, and its height.
    pub fn size(self) -> (i32, i32) {
        match self {
            Self::Weasel | Self::Hawk => (800, 900),
            Self::Centipede => (1100, 750),
            Self::Dokkaebi => (750, 1700),
        }
    }

    /// From 0, by the thirds of its health that are gone.
    pub fn phase(self, hp: u8) -> u8 {
        (self.full_hp().saturating_sub(hp) * PHASES / self.full_hp()).min(PHASES - 1)
    }

    pub fn round(self, phase: u8) -> &'static [Move] {
        match (self, phase) {
            (Self::Weasel, 0) => &[Stalk, Rear, Rush, Daze],
            (Self::Weasel, 1) => &[Stalk, Rear, Rush, Rain, Rear, Rush, Daze],
            (Self::Weasel, _) => &[Stalk, Crouch, Leap, Crouch, Leap, Rear, Rush, Daze],
            (Self::Centipede, 0) => &[Burrow, Rumble, Erupt, Daze],
            (Self::Centipede, 1) => &[Burrow, Rumble, Erupt, Rear, Rush, Daze],
            (Self::Centipede, _) => {
                &[Burrow, Rumble, Erupt, Rain, Burrow, Rumble, Erupt, Rear, Rush, Daze]
            }
            (Self::Dokkaebi, 0) => &[Stalk, Crouch, Leap, Daze],
            (Self::Dokkaebi, 1) => &[Stalk, Rain, Crouch, Leap, Daze],
            (Self::Dokkaebi, _) => &[Stalk, Crouch, Leap, Rain, Crouch, Leap, Daze],
            (Self::Hawk, 0) => &[Soar, Crouch, Dive, Daze],
            (Self::Hawk, 1) => &[Soar, Rain, Rear, Rush, Soar, Crouch, Dive, Daze],
            (Self::Hawk, _) => {
                &[Soar, Rear, Rush, Rear, Rush, Soar, Rain, Rain, Crouch, Dive, Daze]
            }
        }
    }

    /// How many ticks a move lasts at most.
    pub fn duration(self, doing: Move) -> u8 {
        match doing {
            Sleep | Rush => u8::MAX,
            Stalk | Soar | Rain => 80,
            Burrow => 90,
            Crouch => 36,
            Rear | Rumble => 44,
            Leap | Erupt => 54,
            Dive => 32,
            Daze if self.is_guarded() => 220,
            Daze => 100,
        }
    }
}
