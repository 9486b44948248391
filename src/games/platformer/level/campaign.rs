//! The built-in levels: the adventure, and the twelve classic ones that older records are of.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Level, Mistake, Scenery};

/// On the main path; the last of them has the world's boss.
pub const STAGES_PER_WORLD: usize = 5;
const CLASSICS_PER_WORLD: usize = 4;
const MAIN_STAGES: usize = STAGES_PER_WORLD * Scenery::ALL.len();

/// The main path, and then each world's bonus level.
const STAGES: [&str; 24] = [
    include_str!("../levels/1-1.level"),
    include_str!("../levels/1-2.level"),
    include_str!("../levels/1-3.level"),
    include_str!("../levels/1-4.level"),
    include_str!("../levels/1-5.level"),
    include_str!("../levels/2-1.level"),
    include_str!("../levels/2-2.level"),
    include_str!("../levels/2-3.level"),
    include_str!("../levels/2-4.level"),
    include_str!("../levels/2-5.level"),
    include_str!("../levels/3-1.level"),
    include_str!("../levels/3-2.level"),
    include_str!("../levels/3-3.level"),
    include_str!("../levels/3-4.level"),
    include_str!("../levels/3-5.level"),
    include_str!("../levels/4-1.level"),
    include_str!("../levels/4-2.level"),
    include_str!("../levels/4-3.level"),
    include_str!("../levels/4-4.level"),
    include_str!("../levels/4-5.level"),
    include_str!("../levels/1-b.level"),
    include_str!("../levels/2-b.level"),
    include_str!("../levels/3-b.level"),
    include_str!("../levels/4-b.level"),
];

const CLASSICS: [&str; 12] = [
    include_str!("../levels/classic/1-1.level"),
    include_str!("../levels/classic/1-2.level"),
    include_str!("../levels/classic/1-3.level"),
    include_str!("../levels/classic/1-4.level"),
    include_str!("../levels/classic/2-1.level"),
    include_str!("../levels/classic/2-2.level"),
    include_str!("../levels/classic/2-3.level"),
    include_str!("../levels/classic/2-4.level"),
    include_str!("../levels/classic/3-1.level"),
    include_str!("../levels/classic/3-2.level"),
    include_str!("../levels/classic/3-3.level"),
    include_str!("../levels/classic/3-4.level"),
];

/// One of `COUNT` levels. It is stored as its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct BuiltIn<const COUNT: usize>(usize);

/// A level of the adventure, shown as world and place: `2-3`, or `2-B` for the bonus level.
pub type Stage = BuiltIn<{ STAGES.len() }>;
pub type Classic = BuiltIn<{ CLASSICS.len() }>;

impl<const COUNT: usize> BuiltIn<COUNT> {
    pub const COUNT: usize = COUNT;
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        (1..=COUNT).contains(&number).then(|| Self(number - 1))
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }
}

impl Stage {
    pub const FINALE: Self = Self(MAIN_STAGES - 1);

    /// Hidden in all its levels together.
    pub const CHICKS: usize = 36;

    /// The world's levels in order, with the bonus level last.
    pub fn of_world(world: Scenery) -> impl Iterator<Item = Self> {
        Self::all().filter(move |stage| stage.world() == world)
    }

    pub fn is_bonus(self) -> bool {
        self.0 >= MAIN_STAGES
    }

    pub fn world(self) -> Scenery {
        Scenery::ALL[self.0.checked_sub(MAIN_STAGES).unwrap_or(self.0 / STAGES_PER_WORLD)]
    }

    /// The next on the main path.
    pub fn next(self) -> Option<Self> {
        (self < Self::FINALE).then_some(Self(self.0 + 1))
    }

    pub fn level(self) -> Result<Level, Mistake> {
        Level::parse(STAGES[self.0])
    }
}

impl Classic {
    /// The level of the adventure that stands in its place: a world's last for its last.
    pub fn successor(self) -> Stage {
        let (world, place) = (self.0 / CLASSICS_PER_WORLD, self.0 % CLASSICS_PER_WORLD);
        let place = if place == CLASSICS_PER_WORLD - 1 { STAGES_PER_WORLD - 1 } else { place };
        BuiltIn(world * STAGES_PER_WORLD + place)
    }

    pub fn level(self) -> Result<Level, Mistake> {
        Level::parse(CLASSICS[self.0])
    }
}

impl Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let world = self.world() as usize + 1;
        if self.is_bonus() {
            write!(formatter, "{world}-B")
        } else {
            write!(formatter, "{world}-{}", self.0 % STAGES_PER_WORLD + 1)
        }
    }
}

impl Display for Classic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.0 / CLASSICS_PER_WORLD + 1, self.0 % CLASSICS_PER_WORLD + 1)
    }
}

impl<const COUNT: usize> From<BuiltIn<COUNT>> for usize {
    fn from(level: BuiltIn<COUNT>) -> Self {
        level.number()
    }
}

impl<const COUNT: usize> TryFrom<usize> for BuiltIn<COUNT> {
    type Error = String;

    fn try_from(number: usize) -> Result<Self, String> {
        Self::numbered(number).ok_or_else(|| format!("there is no level {number}"))
    }
}
