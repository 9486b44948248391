//! What a web is played for: a level of the campaign, a run, or itself.

use serde::{Deserialize, Serialize};

use super::run::Run;

pub const LEVELS: u32 = 50;
pub const MAX_PRESTIGE: u32 = 5;
pub const MAX_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level {
    /// From 1 to [`LEVELS`].
    pub number: u32,
    /// How many rounds of the campaign lie before this one.
    pub prestige: u32,
}

impl Level {
    pub fn exists(self) -> bool {
        (1..=LEVELS).contains(&self.number) && self.prestige <= MAX_PRESTIGE
    }
}

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Level(Level),
    Run(Run),
    Full,
    /// A full web that was a day's challenge, in saves from before the daily run.
    Daily,
    /// A web from the player's file.
    Own,
}

impl Stage {
    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    pub fn run(self) -> Option<Run> {
        if let Self::Run(run) = self { Some(run) } else { None }
    }

    /// The share of par, in percent, that one, two and three stars need.
    pub fn star_shares(self) -> [u64; 3] {
        let pass = 70 + 5 * u64::from(self.level().map_or(0, |level| level.prestige));
        [pass, pass.midpoint(100).max(90), 100]
    }
}

/// Every level of one round of the campaign.
pub fn levels(prestige: u32) -> impl Iterator<Item = Level> {
    (1..=LEVELS).map(move |number| Level { number, prestige })
}
