//! The campaign: what each level deals and asks for, and how far the player has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const LEVELS: u32 = 50;
pub const MAX_PRESTIGE: u32 = 5;
pub const MAX_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    Full,
    Daily,
    /// A web from the player's file.
    Own,
}

impl Stage {
    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// The share of par, in percent, that one, two and three stars need.
    pub fn star_shares(self) -> [u64; 3] {
        let pass = 70 + 5 * u64::from(self.level().map_or(0, |level| level.prestige));
        [pass, pass.midpoint(100).max(90), 100]
    }
}

/// The one rule that an early level brings in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Buying,
    WishList,
    Perks,
    Entity,
    Rescue,
    CutOff,
}

impl Lesson {
    const IN_ORDER: [Self; 6] =
        [Self::Buying, Self::WishList, Self::Perks, Self::Entity, Self::Rescue, Self::CutOff];

    pub fn of_level(number: u32) -> Option<Self> {
        Self::IN_ORDER.into_iter().find(|lesson| lesson.level() == number)
    }

    pub fn level(self) -> u32 {
        self as u32 + 1
    }
}

/// What a finished game adds to the progress.
#[derive(Serialize, Deserialize)]
pub struct Award {
    pub level: Option<Level>,
    pub stars: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The most stars won, by prestige and then by level.
    stars: BTreeMap<u32, BTreeMap<u32, u8>>,
}

impl Progress {
    pub fn record(&mut self, award: &Award) {
        if let Some(level) = award.level.filter(|level| level.exists() && award.stars > 0) {
            let best = self.stars.entry(level.prestige).or_default().entry(level.number);
            let best = best.or_default();
            *best = award.stars.max(*best);
        }
    }

    pub fn stars(&self, level: Level) -> u8 {
        let stars = self.stars.get(&level.prestige).and_then(|round| round.get(&level.number));
        stars.map_or(0, |stars| MAX_STARS.min(*stars))
    }

    pub fn stars_in_round(&self, prestige: u32) -> u32 {
        round(prestige).map(|level| u32::from(self.stars(level))).sum()
    }

    /// The first level not yet passed; the very last once all are.
    pub fn next(&self) -> Level {
        let unpassed = (0..=MAX_PRESTIGE).flat_map(round).find(|&level| self.stars(level) == 0);
        unpassed.unwrap_or(Level { number: LEVELS, prestige: MAX_PRESTIGE })
    }

    pub fn is_open(&self, level: Level) -> bool {
        self.stars(level) > 0 || level == self.next()
    }
}

pub fn round(prestige: u32) -> impl Iterator<Item = Level> {
    (1..=LEVELS).map(move |number| Level { number, prestige })
}
