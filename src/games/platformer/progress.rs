//! What outlasts a run: the levels passed, and the best of each with its ghost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::level::campaign::{Classic, Stage};
use super::level::{Level, Scenery};
use super::rules::is_default;
use super::rules::medal::Medal;
use super::rules::run::{self, Course, Run};
use super::rules::thing::Kind;
use super::rules::track::Track;

/// So many of a world's gems open its bonus level.
pub const GEMS_FOR_BONUS: usize = 25;

/// Each figure is the best of its own; they need not come from one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub ticks: u32,
    pub deaths: u32,
    pub gems: usize,
    /// The fastest run.
    pub ghost: Track,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chicks: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub medal: Option<Medal>,
    /// Whether the time was set slowed down. Any time at full speed replaces it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_assisted: bool,
}

impl Best {
    fn improve(&mut self, other: Self) {
        (self.deaths, self.gems) = (self.deaths.min(other.deaths), self.gems.max(other.gems));
        (self.chicks, self.medal) = (self.chicks.max(other.chicks), self.medal.max(other.medal));
        if (other.is_assisted, other.ticks) < (self.is_assisted, self.ticks) {
            (self.ticks, self.ghost, self.is_assisted) =
                (other.ticks, other.ghost, other.is_assisted);
        }
    }
}

/// What is kept apart: each built-in level, and any other by a checksum of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelKey {
    #[serde(rename = "adventure")]
    Stage(Stage),
    #[serde(rename = "stage")]
    Classic(Classic),
    Checksum(u32),
}

impl LevelKey {
    pub fn of(course: Course, level: &Level) -> Self {
        let mix = |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(u32::from(byte));
        match course {
            Course::Stage(stage) => Self::Stage(stage),
            Course::Classic(classic) => Self::Classic(classic),
            Course::Generated | Course::File => Self::Checksum(level.source.bytes().fold(0, mix)),
        }
    }
}

/// A finished run.
#[derive(Serialize, Deserialize)]
pub struct Clear {
    level: LevelKey,
    result: Best,
}

impl Clear {
    pub fn of(run: &Run, medal: Option<Medal>) -> Self {
        let taken = |kind| run::tally(kind, &run.level, &run.world.cleared).0;
        let result = Best {
            ticks: run.world.tick,
            deaths: run.world.deaths,
            gems: taken(Kind::Gem),
            ghost: run.trail.hero.clone(),
            chicks: taken(Kind::Chick),
            medal,
            is_assisted: run.is_assisted,
        };
        Self { level: LevelKey::of(run.course, &run.level), result }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    #[serde(rename = "adventure", skip_serializing_if = "BTreeMap::is_empty")]
    stages: BTreeMap<Stage, Best>,
    #[serde(rename = "stages")]
    classics: BTreeMap<Classic, Best>,
    /// Of the levels that are not built in, only the one cleared last keeps a ghost.
    latest: Option<(LevelKey, Best)>,
}

impl Progress {
    pub fn best(&self, level: LevelKey) -> Option<&Best> {
        match (level, &self.latest) {
            (LevelKey::Stage(stage), _) => self.stages.get(&stage),
            (LevelKey::Classic(classic), _) => self.classics.get(&classic),
            (_, Some((latest, best))) if *latest == level => Some(best),
            _ => None,
        }
    }

    /// A classic level counts for the one that took its place.
    pub fn is_cleared(&self, stage: Stage) -> bool {
        self.stages.contains_key(&stage) || self.classics.keys().any(|old| old.successor() == stage)
    }

    pub fn passed(&self) -> usize {
        Stage::all().filter(|stage| self.is_cleared(*stage)).count()
    }

    pub fn gems(&self) -> usize {
        Scenery::ALL.into_iter().map(|world| self.gems_in(world)).fold(0, usize::saturating_add)
    }

    pub fn gems_in(&self, world: Scenery) -> usize {
        let classics = self.classics.iter().map(|(old, best)| (old.successor(), best));
        let all = self.stages.iter().map(|(stage, best)| (*stage, best)).chain(classics);
        all.filter(|(stage, _)| stage.world() == world)
            .fold(0, |sum, (_, best)| sum.saturating_add(best.gems))
    }

    pub fn chicks(&self) -> usize {
        self.stages.values().fold(0, |sum, best| sum.saturating_add(best.chicks))
    }

    pub fn golds(&self) -> usize {
        self.stages.values().filter(|best| best.medal == Some(Medal::Gold)).count()
    }

    /// On the main path.
    pub fn first_unbeaten(&self) -> Option<Stage> {
        Stage::all().find(|stage| !stage.is_bonus() && !self.is_cleared(*stage))
    }

    pub fn is_open(&self, stage: Stage) -> bool {
        let follows_a_clear =
            || Stage::all().any(|before| before.next() == Some(stage) && self.is_cleared(before));
        stage == Stage::FIRST
            || self.is_cleared(stage)
            || follows_a_clear()
            || (stage.is_bonus() && self.gems_in(stage.world()) >= GEMS_FOR_BONUS)
    }

    pub fn advance(&mut self, Clear { level, result }: Clear) {
        let best = match level {
            LevelKey::Stage(stage) => self.stages.entry(stage).or_insert_with(|| result.clone()),
            LevelKey::Classic(old) => self.classics.entry(old).or_insert_with(|| result.clone()),
            LevelKey::Checksum(_) => {
                self.latest.take_if(|latest| latest.0 != level);
                &mut self.latest.get_or_insert_with(|| (level, result.clone())).1
            }
        };
        best.improve(result);
    }
}
