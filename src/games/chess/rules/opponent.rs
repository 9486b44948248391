//! How strongly the computer plays.

use serde::{Deserialize, Serialize};

const LEVEL_RATINGS: [u16; 8] = [600, 900, 1200, 1500, 1800, 2100, 2400, 2800];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Level(Level),
    Elo(Elo),
}

impl Opponent {
    /// The engine with nothing held back.
    pub const STRONGEST: Self = Self::Level(Level::TOP);

    pub fn rating(self) -> u16 {
        match self {
            Self::Level(level) => LEVEL_RATINGS[usize::from(level.0) - 1],
            Self::Elo(elo) => elo.0,
        }
    }

    /// The highest level that is no stronger.
    pub fn level(self) -> Level {
        Level::nearest(LEVEL_RATINGS.partition_point(|rating| *rating <= self.rating()) as u8)
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Elo> for Opponent {
    fn from(elo: Elo) -> Self {
        Self::Elo(elo)
    }
}

/// From 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub const TOP: Self = Self(LEVEL_RATINGS.len() as u8);

    pub const fn nearest(number: u8) -> Self {
        match number {
            0 => Self(1),
            _ if number > Self::TOP.0 => Self::TOP,
            _ => Self(number),
        }
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number)).ok_or("a level is from 1 to 8")
    }
}

/// A rating that the engine can be held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64")]
pub struct Elo(u16);

impl Elo {
    pub const LOWEST: u16 = 600;
    pub const HIGHEST: u16 = 2700;

    pub fn nearest(rating: i64) -> Self {
        Self(rating.clamp(Self::LOWEST.into(), Self::HIGHEST.into()) as u16)
    }
}

impl From<i64> for Elo {
    fn from(rating: i64) -> Self {
        Self::nearest(rating)
    }
}
