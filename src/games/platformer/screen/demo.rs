//! The solver showing the way, in a world of its own.

use crate::games::platformer::level::Level;
use crate::games::platformer::rules::pad::{Button, Pad};
use crate::games::platformer::rules::route::Route;
use crate::games::platformer::rules::verbs::Verb;
use crate::games::platformer::rules::world::World;
use crate::games::platformer::solver::Advice;

/// It stands still for this many ticks before it begins, and after it ends.
const REST: u32 = 30;

pub struct Demo {
    pub world: World,
    pub strokes: Vec<Stroke>,
    route: Route,
    pad: Pad,
    ticks: u32,
}

/// One key of the route.
pub struct Stroke {
    pub button: Button,
    /// What it does instead, where it is pressed in the air.
    pub verb: Option<Verb>,
    tick: u32,
}

impl Demo {
    pub fn new(Advice { from, route }: Advice, level: &Level) -> Self {
        let (mut world, mut pad) = (from, Pad::default());
        let strokes = (0..route.ticks()).filter_map(|tick| {
            let before = world.hero;
            route.press(tick, &mut pad);
            pad.drive(&mut world, level);
            let verb = match world.hero {
                hero if hero.timers.kick > before.timers.kick => Some(Verb::Kick),
                hero if hero.has_wings_out && !before.has_wings_out => Some(Verb::Glide),
                _ => None,
            };
            Some(Stroke { button: route.button(tick)?, verb, tick })
        });
        Self { world: from, strokes: strokes.collect(), route, pad: Pad::default(), ticks: 0 }
    }

    /// How many of the strokes have been made.
    pub fn pressed(&self) -> usize {
        self.strokes.partition_point(|stroke| REST + stroke.tick < self.ticks)
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= self.route.ticks() + 2 * REST
    }

    pub fn tick(&mut self, level: &Level) {
        if let Some(tick) = self.ticks.checked_sub(REST).filter(|tick| *tick < self.route.ticks()) {
            self.route.press(tick, &mut self.pad);
            self.pad.drive(&mut self.world, level);
        }
        self.ticks += 1;
    }
}
