//! What outlasts a game: the campaign's stars, the rank won, and the book.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::rules::entity::{Appetite, Boss};
use super::rules::play::Play;
use super::rules::relic::Relics;
use super::rules::run::RANKS;
use super::rules::stage::{LEVELS, Level, MAX_PRESTIGE, MAX_STARS, levels};

/// What a finished game adds to the progress.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Award {
    pub level: Option<Level>,
    pub stars: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub hinted: bool,
    /// 0 unless a run was won.
    #[serde(skip_serializing_if = "is_default")]
    pub rank_won: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub finds: Finds,
}

/// The relics that have been held, and the Entities that have been met.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Finds {
    pub relics: Relics,
    pub appetites: BTreeSet<Appetite>,
    pub bosses: BTreeSet<Boss>,
}

impl Finds {
    pub fn of(play: &Play) -> Self {
        let haunted = play.webs().filter(|(round, _)| round.web.has_entity());
        let met = Vec::from_iter(haunted.map(|(round, _)| round.web.twists()));
        Self {
            relics: play.found(),
            appetites: met.iter().map(|twists| twists.appetite).collect(),
            bosses: met.iter().filter_map(|twists| twists.boss).collect(),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.relics = self.relics.union(other.relics);
        self.appetites.extend(&other.appetites);
        self.bosses.extend(&other.bosses);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The most stars won, by prestige and then by level.
    stars: BTreeMap<u32, BTreeMap<u32, u8>>,
    /// The levels whose stars were won with hints.
    #[serde(default, skip_serializing_if = "is_default")]
    hinted: BTreeSet<Level>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rank_won: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub finds: Finds,
}

impl Progress {
    pub fn advance(&mut self, award: &Award) {
        self.rank_won = self.rank_won.max(award.rank_won);
        self.finds.add(&award.finds);
        let Some(level) = award.level.filter(|level| level.exists() && award.stars > 0) else {
            return;
        };
        let best = self.stars.entry(level.prestige).or_default().entry(level.number).or_default();
        if award.hinted && award.stars > *best {
            self.hinted.insert(level);
        } else if !award.hinted && award.stars >= *best {
            self.hinted.remove(&level);
        }
        *best = award.stars.max(*best);
    }

    /// The first rank not yet won; the highest once all are.
    pub fn next_rank(&self) -> u32 {
        self.rank_won.min(RANKS - 1) + 1
    }

    pub fn is_hinted(&self, level: Level) -> bool {
        self.hinted.contains(&level)
    }

    pub fn stars(&self, level: Level) -> u8 {
        let stars = self.stars.get(&level.prestige).and_then(|round| round.get(&level.number));
        stars.map_or(0, |stars| MAX_STARS.min(*stars))
    }

    pub fn stars_in_round(&self, prestige: u32) -> u32 {
        levels(prestige).map(|level| u32::from(self.stars(level))).sum()
    }

    /// How many levels of the first round are passed.
    pub fn passed(&self) -> usize {
        levels(0).take_while(|level| self.stars(*level) > 0).count()
    }

    /// The first level not yet passed; the very last once all are.
    pub fn next(&self) -> Level {
        let unpassed = (0..=MAX_PRESTIGE).flat_map(levels).find(|&level| self.stars(level) == 0);
        unpassed.unwrap_or(Level { number: LEVELS, prestige: MAX_PRESTIGE })
    }

    pub fn is_open(&self, level: Level) -> bool {
        self.stars(level) > 0 || level == self.next()
    }
}

fn is_default<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}
