//! The chicks that have been found walk in the hen's footsteps.

use std::collections::VecDeque;

use crate::games::platformer::level::Level;
use crate::games::platformer::rules::run;
use crate::games::platformer::rules::scene::{Figure, Pose, Scene};
use crate::games::platformer::rules::terrain::Floors;
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::tuning::CELL;

/// The length of a footstep, and how many lie between one chick and the next.
const FOOTSTEP: i32 = CELL / 10;
const SPACING: usize = 10;
const MOST_CHICKS: usize = 12;

/// The latest footstep comes first.
#[derive(Default)]
pub struct Brood(VecDeque<Figure>);

impl Brood {
    pub fn follow(&mut self, scene: &Scene, level: &Level) -> Vec<Figure> {
        let hero = scene.hero;
        match self.0.front().map(|last| last.at.distance(hero.at)) {
            Some(..FOOTSTEP) => {}
            Some(far) if far < 3 * CELL => self.0.push_front(hero),
            _ => self.0 = [hero].into(),
        }
        self.0.truncate(SPACING * MOST_CHICKS + 1);
        let found = run::tally(Kind::Chick, level, &scene.cleared).0.min(MOST_CHICKS);
        let chick = |place: usize| {
            let mut chick = *self.0.get(place * SPACING).or(self.0.back()).unwrap_or(&hero);
            // When she stops, those that were in the air come down, or flutter over a pit.
            if hero.pose == Pose::Stand
                && let Some(floor) = scene.terrain(level).floor(chick.at, 3 * CELL, Floors::All)
            {
                (chick.at.y, chick.pose) = (floor, Pose::Stand);
            }
            chick
        };
        (1..=found).map(chick).collect()
    }
}
