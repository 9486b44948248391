//! Everything that changes during a run, and the tick that changes it.

use serde::{Deserialize, Serialize};

use super::boss::Boss;
use super::cleared::Cleared;
use super::geometry::{Area, Point, Side, cell_of};
use super::hero::{Hero, Input};
use super::terrain::{Terrain, Tile};
use super::thing::{Enemy, Kind, Thing, ThingId};
use super::tuning::*;
use crate::games::platformer::level::Level;

/// Nothing gets this far outside the map.
const MARGIN: i32 = 20 * CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub at: Point,
    pub heading: Side,
    pub ticks_left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    pub tick: u32,
    pub hero: Hero,
    pub shot: Option<Shot>,
    pub boss: Option<Boss>,
    pub cleared: Cleared,
    pub checkpoint: Option<ThingId>,
    pub deaths: u32,
    pub is_won: bool,
}

/// What no play could have led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    OffTheMap,
    InsideWall,
    OutOfRange,
    UnknownThing,
}

impl World {
    pub fn new(level: &Level) -> Self {
        Self {
            tick: 0,
            hero: Hero::new(level.start),
            shot: None,
            boss: level.lair().map(|(_, lair)| Boss::new(lair)),
            cleared: Cleared::default(),
            checkpoint: None,
            deaths: 0,
            is_won: false,
        }
    }

    pub fn terrain<'a>(&'a self, level: &'a Level) -> Terrain<'a> {
        Terrain { level, cleared: &self.cleared, tick: self.tick }
    }

    /// Checks a world that came from a file.
    pub fn validate(&self, level: &Level) -> Result<(), Impossible> {
        let is_near_map = |at: Point| {
            (-MARGIN..level.columns() * CELL + MARGIN).contains(&at.x)
                && (-MARGIN..level.rows() * CELL + MARGIN).contains(&at.y)
        };
        let places = [Some(self.hero.at), self.shot.map(|s| s.at), self.boss.map(|b| b.at)];
        let is_flag = |id| level.thing(id).is_some_and(|thing| thing.kind == Kind::Checkpoint);
        let boss_lives = level.lair().is_some_and(|(id, _)| !self.cleared.contains(id));
        if !places.into_iter().flatten().all(is_near_map) {
            Err(Impossible::OffTheMap)
        } else if !self.terrain(level).is_free(self.hero.at) {
            Err(Impossible::InsideWall)
        } else if !(1..=MAX_HP).contains(&self.hero.hp)
            || self.hero.mp > MAX_MP
            || !(-CELL / 2..CELL / 2).contains(&self.hero.fall_speed.into())
            || self.boss.is_some_and(|boss| !(1..=BOSS_HP).contains(&boss.hp))
        {
            Err(Impossible::OutOfRange)
        } else if !self.checkpoint.is_none_or(is_flag)
            || self.boss.is_some() != boss_lives
            || Vec::from(self.cleared).iter().any(|&id| level.thing(id).is_none())
        {
            Err(Impossible::UnknownThing)
        } else {
            Ok(())
        }
    }

    pub fn tick(&mut self, level: &Level, input: Input) {
        if self.is_won {
            return;
        }
        self.tick = self.tick.saturating_add(1);
        let feet_before = self.hero.at.y;
        let terrain = Terrain { level, cleared: &self.cleared, tick: self.tick };
        if self.hero.tick(input, &terrain) {
            let at = self.hero.at.moved(0, -HERO_HEIGHT * 2 / 3);
            self.shot = Some(Shot { at, heading: self.hero.facing, ticks_left: SHOT_TIME });
        }
        self.fly_shot(level);
        self.fight_boss(level);
        for (id, thing) in level.things_near(self.hero.at.x) {
            self.meet(id, thing, feet_before);
        }
        let has_fallen = self.hero.at.y > (level.rows() + 1) * CELL;
        if self.hero.hp == 0 || has_fallen || self.terrain(level).has_spikes(self.hero.at) {
            self.respawn(level);
        }
    }

    fn fly_shot(&mut self, level: &Level) {
        let Some(mut shot) = self.shot.take().filter(|shot| shot.ticks_left > 0) else { return };
        shot.at.x += shot.heading.sign() * SHOT_SPEED;
        shot.ticks_left -= 1;
        let (column, row) = shot.at.cell();
        let tile = self.terrain(level).tile(column, row);
        if let Tile::Cracked(wall) = tile {
            self.cleared.insert(wall);
        }
        if (row + 1) * CELL - tile.height(shot.at.x - cell_of(shot.at.x) * CELL) < shot.at.y {
            return;
        }
        let blast = shot.at.moved(0, CELL / 2).body(SHOT_SPEED, CELL);
        if let Some(boss) = self.boss.as_mut().filter(|boss| boss.body().overlaps(blast)) {
            return boss.take_hit(BOSS_SHOT_DAMAGE);
        }
        for (id, thing) in level.things_near(shot.at.x) {
            if matches!(thing.kind, Kind::Enemy(_)) && thing.body(self.tick).overlaps(blast) {
                self.cleared.insert(id);
            }
        }
        self.shot = Some(shot);
    }

    fn fight_boss(&mut self, level: &Level) {
        let Some((boss, (id, lair))) = self.boss.as_mut().zip(level.lair()) else { return };
        boss.tick(self.hero.at, lair);
        if boss.mercy == 0 && self.hero.strike().is_some_and(|area| area.overlaps(boss.body())) {
            boss.take_hit(1);
        }
        if boss.hp == 0 {
            self.boss = None;
            self.cleared.insert(id);
        } else if boss.harms(self.hero.body(), lair) {
            self.hero.hurt();
        }
    }

    fn meet(&mut self, id: ThingId, thing: &Thing, feet_before: i32) {
        if !thing.room.shares_columns(self.hero.at.body(ATTACK_REACH, 0)) {
            return;
        }
        let body = thing.body(self.tick);
        match thing.kind {
            Kind::Enemy(enemy) if !self.cleared.contains(id) => {
                let bullet = thing.bullet(self.tick).map(|at| at.body(120, 240));
                if self.beats(enemy, body, feet_before) {
                    self.cleared.insert(id);
                } else if bullet.into_iter().chain([body]).any(|a| a.overlaps(self.hero.body())) {
                    self.hero.hurt();
                }
            }
            _ if !body.overlaps(self.hero.body()) => {}
            Kind::Gem => self.cleared.insert(id),
            Kind::Spring if self.hero.fall_speed >= 0 => {
                self.hero.fling(SPRING_SPEED);
                self.hero.has_air_dash = true;
            }
            Kind::Checkpoint if self.checkpoint != Some(id) => {
                (self.checkpoint, self.hero.hp) = (Some(id), MAX_HP);
                self.cleared.insert(id);
            }
            Kind::Goal if self.boss.is_none() && self.hero.hp > 0 => {
                self.is_won = true;
                self.cleared.insert(id);
            }
            _ => {}
        }
    }

    /// Whether the hero strikes the enemy or lands on it.
    fn beats(&mut self, enemy: Enemy, body: Area, feet_before: i32) -> bool {
        if !enemy.is_armoured() && self.hero.strike().is_some_and(|area| area.overlaps(body)) {
            return true;
        }
        let is_from_above = self.hero.fall_speed > 0 && feet_before < (body.top + body.bottom) / 2;
        let is_stomp = enemy.can_be_stomped() && is_from_above && body.overlaps(self.hero.body());
        if is_stomp {
            self.hero.fling(STOMP_SPEED);
        }
        is_stomp
    }

    fn respawn(&mut self, level: &Level) {
        let flag = self.checkpoint.and_then(|id| level.thing(id));
        self.hero = Hero::new(flag.map_or(level.start, |flag| flag.home));
        self.hero.timers.mercy = MERCY_TIME / 2;
        self.boss = self.boss.and(level.lair()).map(|(_, lair)| Boss::new(lair));
        (self.shot, self.is_won) = (None, false);
        self.deaths = self.deaths.saturating_add(1);
    }
}
