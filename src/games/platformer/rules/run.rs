//! One attempt at one level, from its start to its goal, and the shape in which it is saved.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cleared::Cleared;
use super::inputs::Inputs;
use super::is_default;
use super::pad::Pad;
use super::scene::Scene;
use super::thing::Kind;
use super::trail::Trail;
use super::tuning::TICKS_PER_SECOND;
use super::world::{Impossible, World};
use crate::games::platformer::level::campaign::{Classic, Stage};
use crate::games::platformer::level::{Level, Mistake};
use crate::kit::timeline::{Timeline, Travel};

/// Where a level came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Course {
    #[serde(rename = "adventure")]
    Stage(Stage),
    #[serde(rename = "stage")]
    Classic(Classic),
    Generated,
    File,
}

impl Course {
    /// The built-in level that follows.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Stage(stage) => stage.next().map(Self::Stage),
            Self::Classic(classic) => Classic::numbered(classic.number() + 1).map(Self::Classic),
            Self::Generated | Self::File => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    course: Course,
    /// The lines of the level's text.
    level: Vec<String>,
    world: World,
    pad: Pad,
    trail: Trail,
    #[serde(default, skip_serializing_if = "is_default")]
    inputs: Option<Inputs>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_assisted: bool,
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
    /// `None` for a run that began before inputs were kept.
    pub inputs: Option<Inputs>,
    /// Whether any of it was played slowed down.
    pub is_assisted: bool,
}

impl Run {
    pub fn new(course: Course, level: Arc<Level>) -> Self {
        let (world, mut trail) = (World::new(&level), Trail::default());
        let scene = Scene::of(&world, &level);
        trail.record(&scene, &scene);
        let (pad, inputs) = (Pad::default(), Some(Inputs::default()));
        Self { course, level, world, pad, trail, inputs, is_assisted: false }
    }

    pub fn resume(saved: Saved) -> Result<Self, Damage> {
        let Saved { course, level, world, pad, trail, inputs, is_assisted } = saved;
        let level = Level::parse(&level.join("\n")).map_err(Damage::Level)?;
        world.validate(&level).map_err(Damage::World)?;
        Ok(Self { course, level: Arc::new(level), world, pad, trail, inputs, is_assisted })
    }

    pub fn save(&self) -> Saved {
        Saved {
            course: self.course,
            level: self.level.source.lines().map(str::to_owned).collect(),
            world: self.world,
            pad: self.pad,
            trail: self.trail.clone(),
            inputs: self.inputs.clone(),
            is_assisted: self.is_assisted,
        }
    }

    pub fn tick(&mut self) {
        if self.world.is_won {
            return;
        }
        let before = self.scene();
        let input = self.pad.drive(&mut self.world, &self.level);
        if let Some(inputs) = &mut self.inputs {
            inputs.record(input, self.world.tick);
        }
        self.trail.record(&before, &self.scene());
    }

    /// Whether the inputs, played from the start, lead to this very world.
    pub fn is_genuine(&self) -> bool {
        self.inputs.as_ref().is_some_and(|inputs| inputs.replay(&self.level) == self.world)
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&self.world, &self.level)
    }
}

/// How many things of a kind are taken, and how many there are.
pub fn tally(kind: Kind, level: &Level, cleared: &Cleared) -> (usize, usize) {
    let taken = level.all(kind).filter(|(id, _)| cleared.contains(*id)).count();
    (taken, level.all(kind).count())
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
