//! One attempt at one level, from its start to its goal, and the shape in which it is saved.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cleared::Cleared;
use super::pad::Pad;
use super::scene::Scene;
use super::thing::Kind;
use super::trail::Trail;
use super::tuning::TICKS_PER_SECOND;
use super::world::{Impossible, World};
use crate::games::platformer::level::campaign::Stage;
use crate::games::platformer::level::{Level, Mistake};
use crate::kit::timeline::{Timeline, Travel};

/// Where a level came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Course {
    Stage(Stage),
    Generated,
    File,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    course: Course,
    /// The lines of the level's text.
    level: Vec<String>,
    world: World,
    pad: Pad,
    trail: Trail,
}

/// Why a save cannot be resumed.
#[derive(Clone, Copy, Debug)]
pub enum Damage {
    Level(Mistake),
    World(Impossible),
}

pub struct Run {
    pub course: Course,
    pub level: Arc<Level>,
    pub world: World,
    pub pad: Pad,
    pub trail: Trail,
}

impl Run {
    pub fn new(course: Course, level: Arc<Level>) -> Self {
        let (world, mut trail) = (World::new(&level), Trail::default());
        trail.record(&Scene::of(&world, &level), &[]);
        Self { course, level, world, pad: Pad::default(), trail }
    }

    pub fn resume(Saved { course, level, world, pad, trail }: Saved) -> Result<Self, Damage> {
        let level = Level::parse(&level.join("\n")).map_err(Damage::Level)?;
        world.validate(&level).map_err(Damage::World)?;
        Ok(Self { course, level: Arc::new(level), world, pad, trail })
    }

    pub fn save(&self) -> Saved {
        Saved {
            course: self.course,
            level: self.level.source.lines().map(str::to_owned).collect(),
            world: self.world,
            pad: self.pad,
            trail: self.trail.clone(),
        }
    }

    pub fn tick(&mut self) {
        let cleared = self.world.cleared;
        self.pad.drive(&mut self.world, &self.level);
        self.trail.record(&self.scene(), &self.world.cleared.since(&cleared));
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&self.world, &self.level)
    }
}

/// The gems that are taken, and all that there are.
pub fn gems(level: &Level, cleared: &Cleared) -> (usize, usize) {
    let taken = level.all(Kind::Gem).filter(|(id, _)| cleared.contains(*id)).count();
    (taken, level.all(Kind::Gem).count())
}

pub fn duration(ticks: u32) -> Duration {
    Duration::from_secs(ticks.into()) / TICKS_PER_SECOND
}

/// A run has no undo. Its trail holds every moment already, so seeking only changes what is shown.
impl Timeline for Run {
    fn played(&self) -> usize {
        self.world.tick as usize
    }

    fn revision(&self) -> u64 {
        self.world.tick.into()
    }

    fn travel(&mut self, travel: Travel) -> bool {
        if travel == Travel::Restart {
            *self = Self::new(self.course, Arc::clone(&self.level));
        }
        matches!(travel, Travel::Restart | Travel::Seek(_))
    }
}
