//! The levels and modes, and the ladder of stages.

use serde::{Deserialize, Serialize};

use crate::games::crossword::words::Tier;

pub const LAST_STAGE: u32 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Beginner,
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The least familiar words that it deals.
    pub fn rarest(self) -> Tier {
        match self {
            Self::Beginner => Tier::Beginner,
            Self::Easy => Tier::Everyday,
            Self::Normal => Tier::Familiar,
            Self::Hard => Tier::Rare,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The missing syllables are in a tray, and every word has one given
    #[default]
    Tiles,
    /// The newspaper puzzle: an empty grid and its clues
    Clues,
}

/// The size and level of a stage, counted from 1.
pub fn of_stage(stage: u32) -> (usize, Level) {
    match stage {
        ..=2 => (7, Level::Easy),
        3..=4 => (8, Level::Easy),
        5..=7 => (9, Level::Easy),
        8..=10 => (9, Level::Normal),
        11..=13 => (10, Level::Normal),
        14..=17 => (11, Level::Normal),
        18..=21 => (12, Level::Normal),
        22..=29 => (13, Level::Normal),
        30.. => (13, Level::Hard),
    }
}

/// A size with room for so many of the player's own words and those that join them.
pub fn size_for_list(words: usize) -> usize {
    match words {
        ..=4 => 7,
        5..=8 => 9,
        9..=14 => 11,
        15.. => 13,
    }
}
