//! The record of a run as it looked. It holds no inputs, so tuning the physics never spoils it.

use serde::{Deserialize, Serialize};

use super::scene::Scene;
use super::thing::ThingId;
use super::track::Track;
use super::tripped::Tripped;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trail {
    pub hero: Track,
    boss: Track,
    shot: Track,
    /// One for each missile that has been in the air at once.
    #[serde(rename = "waves")]
    missiles: Vec<Track>,
    /// Each thing that was cleared, after the tick of it.
    cleared: Vec<(u32, ThingId)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tripped: Vec<(u32, ThingId)>,
}

impl Trail {
    /// `before` is the scene a tick earlier; for the first, itself.
    pub fn record(&mut self, before: &Scene, scene: &Scene) {
        let tick = scene.tick;
        self.hero.record(tick, Some(before.hero), Some(scene.hero));
        self.boss.record(tick, before.boss, scene.boss);
        self.shot.record(tick, before.shot, scene.shot);
        let in_use = scene.missiles.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.missiles.resize(in_use.max(self.missiles.len()), Track::default());
        for ((track, before), now) in
            self.missiles.iter_mut().zip(before.missiles).zip(scene.missiles)
        {
            track.record(tick, before, now);
        }
        self.cleared.extend(scene.cleared.since(&before.cleared).into_iter().map(|id| (tick, id)));
        let just_tripped = scene.tripped.ages(tick).filter(|(_, age)| *age == 0);
        self.tripped.extend(just_tripped.map(|(id, _)| (tick, id)));
    }

    pub fn scene(&self, tick: u32) -> Option<Scene> {
        let mut tripped = Tripped::default();
        self.tripped
            .iter()
            .filter(|(at, _)| *at <= tick)
            .for_each(|&(at, id)| tripped.trip(id, at));
        Some(Scene {
            tick,
            hero: self.hero.at(tick)?,
            boss: self.boss.at(tick),
            shot: self.shot.at(tick),
            missiles: std::array::from_fn(|slot| self.missiles.get(slot)?.at(tick)),
            cleared: self.cleared.iter().filter(|(at, _)| *at <= tick).map(|&(_, id)| id).collect(),
            tripped,
        })
    }
}
