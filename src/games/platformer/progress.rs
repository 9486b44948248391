//! What outlasts a run: the levels passed, and the best of each with its ghost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::level::campaign::Stage;
use super::rules::run::{self, Course, Run};
use super::rules::trail::Track;

/// Each figure is the best of its own; they need not come from one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub ticks: u32,
    pub deaths: u32,
    pub gems: usize,
    /// The fastest run.
    pub ghost: Track,
}

impl Best {
    fn improve(&mut self, other: Self) {
        (self.deaths, self.gems) = (self.deaths.min(other.deaths), self.gems.max(other.gems));
        if other.ticks < self.ticks {
            (self.ticks, self.ghost) = (other.ticks, other.ghost);
        }
    }
}

/// What is kept apart: each built-in level, and any other by a checksum of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelKey {
    Stage(Stage),
    Checksum(u32),
}

impl LevelKey {
    pub fn of(course: Course, level: &Level) -> Self {
        let mix = |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(u32::from(byte));
        match course {
            Course::Stage(stage) => Self::Stage(stage),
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
    pub fn of(run: &Run) -> Self {
        let result = Best {
            ticks: run.world.tick,
            deaths: run.world.deaths,
            gems: run::gems(&run.level, &run.world.cleared).0,
            ghost: run.trail.hero.clone(),
        };
        Self { level: LevelKey::of(run.course, &run.level), result }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    stages: BTreeMap<Stage, Best>,
    /// Of the levels that are not built in, only the one cleared last keeps a ghost.
    latest: Option<(LevelKey, Best)>,
}

impl Progress {
    pub fn best(&self, level: LevelKey) -> Option<&Best> {
        match level {
            LevelKey::Stage(stage) => self.stages.get(&stage),
            other => {
                self.latest.as_ref().filter(|latest| latest.0 == other).map(|latest| &latest.1)
            }
        }
    }

    pub fn passed(&self) -> usize {
        self.stages.len()
    }

    pub fn gems(&self) -> usize {
        self.stages.values().fold(0, |sum, best| sum.saturating_add(best.gems))
    }

    pub fn first_unbeaten(&self) -> Option<Stage> {
        Stage::all().find(|stage| !self.stages.contains_key(stage))
    }

    pub fn is_open(&self, stage: Stage) -> bool {
        stage == Stage::FIRST || self.stages.keys().any(|p| *p == stage || p.next() == Some(stage))
    }

    pub fn add(&mut self, Clear { level, result }: Clear) {
        match (level, &mut self.latest) {
            (LevelKey::Stage(stage), _) => {
                self.stages.entry(stage).or_insert_with(|| result.clone()).improve(result)
            }
            (_, Some((latest, best))) if *latest == level => best.improve(result),
            _ => self.latest = Some((level, result)),
        }
    }
}
