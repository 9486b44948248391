//! One attempt at one level, from its start to its goal, and the shape in which it is saved.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::level::campaign::Stage;
use super::rules::cleared::Cleared;
use super::rules::pad::Pad;
use super::rules::thing::Kind;
use super::rules::tuning::TICKS_PER_SECOND;
use super::rules::world::{Impossible, World};
use super::scene::Scene;
use super::trail::Trail;
use crate::kit::timeline::{Timeline, Travel};
use crate::text::{Text, texts};

texts! {
    IN_LEVEL = "in its level, {0}", "레벨의 {0}";
    OFF_THE_MAP = "something is far off the map", "지도에서 멀리 벗어난 것이 있습니다";
    INSIDE_WALL = "the hero is inside a wall", "주인공이 벽 속에 있습니다";
    OUT_OF_RANGE = "HP, MP or a speed is out of range", "HP, MP 또는 속도가 범위를 벗어났습니다";
    UNKNOWN_THING = "the world does not match its level", "진행 상태가 레벨과 맞지 않습니다";
    pub GENERATED = "Generated level", "무작위 레벨";
    pub OWN_LEVEL = "Custom level", "사용자 레벨";
}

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

    pub fn resume(Saved { course, level, world, pad, trail }: Saved) -> Result<Self, Text> {
        let level = Level::parse(&level.join("\n")).map_err(|cause| IN_LEVEL.with(&[&cause]))?;
        world.validate(&level).map_err(|impossible| match impossible {
            Impossible::OffTheMap => OFF_THE_MAP,
            Impossible::InsideWall => INSIDE_WALL,
            Impossible::OutOfRange => OUT_OF_RANGE,
            Impossible::UnknownThing => UNKNOWN_THING,
        })?;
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

    /// The level's title, after its place if it is built in.
    pub fn title(&self) -> Text {
        match (self.course, self.level.header.title()) {
            (Course::Stage(stage), title) => {
                Text::join(&[Text::plain(stage), title.unwrap_or_default()], " ")
            }
            (_, Some(title)) => title,
            (Course::Generated, None) => GENERATED,
            (Course::File, None) => OWN_LEVEL,
        }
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
