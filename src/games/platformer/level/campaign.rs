//! The twelve built-in levels: three worlds of four.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Level, Mistake};

pub const STAGES_PER_WORLD: usize = 4;

const SOURCES: [&str; 12] = [
    include_str!("../levels/1-1.level"),
    include_str!("../levels/1-2.level"),
    include_str!("../levels/1-3.level"),
    include_str!("../levels/1-4.level"),
    include_str!("../levels/2-1.level"),
    include_str!("../levels/2-2.level"),
    include_str!("../levels/2-3.level"),
    include_str!("../levels/2-4.level"),
    include_str!("../levels/3-1.level"),
    include_str!("../levels/3-2.level"),
    include_str!("../levels/3-3.level"),
    include_str!("../levels/3-4.level"),
];

/// A built-in level. It is stored as its number, from 1, and shown as world and place: `2-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct Stage(usize);

impl Stage {
    pub const COUNT: usize = SOURCES.len();
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(Self::COUNT - 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then(|| Self(number - 1))
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    pub fn level(self) -> Result<Level, Mistake> {
        Level::parse(SOURCES[self.0])
    }
}

impl Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.0 / STAGES_PER_WORLD + 1, self.0 % STAGES_PER_WORLD + 1)
    }
}

impl From<Stage> for usize {
    fn from(stage: Stage) -> Self {
        stage.number()
    }
}

impl TryFrom<usize> for Stage {
    type Error = String;

    fn try_from(number: usize) -> Result<Self, String> {
        Self::numbered(number).ok_or_else(|| format!("there is no level {number}"))
    }
}
