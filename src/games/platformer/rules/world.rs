//! Everything that changes during a run, and the tick that changes it.

use serde::{Deserialize, Serialize};

use super::boss::Boss;
use super::cleared::Cleared;
use super::geometry::{Area, Point, Side, cell_of};
use super::hero::{Hero, Input};
use super::is_default;
use super::terrain::{Terrain, Tile};
use super::thing::{Enemy, Kind, Thing, ThingId};
use super::tripped::Tripped;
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub tripped: Tripped,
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
            boss: level.lair().map(Boss::new),
            cleared: Cleared::default(),
            checkpoint: None,
            deaths: 0,
            is_won: false,
            tripped: Tripped::default(),
        }
    }

    pub fn terrain<'a>(&'a self, level: &'a Level) -> Terrain<'a> {
        Terrain { level, cleared: &self.cleared, tripped: &self.tripped, tick: self.tick }
    }

    /// Checks a world that came from a file.
    pub fn validate(&self, level: &Level) -> Result<(), Impossible> {
        let is_near_map = |at: Point| {
            (-MARGIN..level.columns() * CELL + MARGIN).contains(&at.x)
                && (-MARGIN..level.rows() * CELL + MARGIN).contains(&at.y)
        };
        let places = [Some(self.hero.at), self.shot.map(|s| s.at), self.boss.map(|b| b.at)];
        let is_flag = |id| level.thing(id).is_some_and(|thing| thing.kind == Kind::Checkpoint);
        let boss_lives = level.lair().is_some_and(|lair| !self.cleared.contains(lair.id));
        if !places.into_iter().flatten().all(is_near_map) {
            Err(Impossible::OffTheMap)
        } else if !self.terrain(level).is_free(self.hero.at) {
            Err(Impossible::InsideWall)
        } else if !(1..=MAX_HP).contains(&self.hero.hp)
            || self.hero.mp > MAX_MP
            || !(-CELL / 2..CELL / 2).contains(&self.hero.fall_speed.into())
            || self.boss.zip(level.lair()).is_some_and(|(boss, lair)| !boss.fits(lair))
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
        let terrain =
            Terrain { level, cleared: &self.cleared, tripped: &self.tripped, tick: self.tick };
        if self.hero.tick(input, &terrain) {
            let at = self.hero.at.moved(0, -HERO_HEIGHT * 2 / 3);
            self.shot = Some(Shot { at, heading: self.hero.facing, ticks_left: SHOT_TIME });
        }
        self.fly_shot(level);
        self.fight_boss(level, feet_before);
        for (id, thing) in level.things_near(self.hero.at.x) {
            self.meet(id, thing, feet_before);
        }
        self.tread(level);
        if self.hero.hp == 0 || self.terrain(level).is_deadly(self.hero.at) {
            self.respawn(level);
        }
    }

    fn tread(&mut self, level: &Level) {
        if !self.hero.is_grounded {
            return;
        }
        let ledge = self.terrain(level).underfoot(self.hero.at).find_map(|tile| match tile {
            Tile::Crumbly(id) if self.tripped.age(id, self.tick).is_none() => Some(id),
            _ => None,
        });
        if let Some(id) = ledge {
            self.tripped.trip(id, self.tick);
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
        if let Some((boss, lair)) = self.boss.as_mut().zip(level.lair())
            && boss.body(lair).overlaps(blast)
        {
            return boss.take_hit(BOSS_SHOT_DAMAGE, lair);
        }
        for (id, thing) in level.things_near(shot.at.x) {
            if matches!(thing.kind, Kind::Enemy(_)) && thing.body(self.tick).overlaps(blast) {
                self.cleared.insert(id);
            }
        }
        self.shot = Some(shot);
    }

    fn fight_boss(&mut self, level: &Level, feet_before: i32) {
        let Some((boss, lair)) = self.boss.as_mut().zip(level.lair()) else { return };
        boss.tick(self.hero.at, lair);
        let body = boss.body(lair);
        let is_stomp = boss.can_be_stomped(lair) && self.hero.lands_on(body, feet_before);
        if is_stomp {
            self.hero.fling(STOMP_SPEED);
        }
        if boss.mercy == 0 && (is_stomp || self.hero.strikes(body)) {
            boss.take_hit(1, lair);
        }
        if boss.hp == 0 {
            self.boss = None;
            self.cleared.insert(lair.id);
        } else if boss.harms(self.hero.body(), lair) {
            self.hero.hurt();
        }
    }

    fn meet(&mut self, id: ThingId, thing: &Thing, feet_before: i32) {
        if thing.kind == Kind::Icicle {
            return self.pass_icicle(id, thing);
        }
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
            Kind::Gem | Kind::Chick => self.cleared.insert(id),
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

    fn pass_icicle(&mut self, id: ThingId, icicle: &Thing) {
        let Area { top, bottom, .. } = icicle.room;
        if icicle.home.body(ICICLE_RANGE, 0).shares_columns(self.hero.body())
            && (top..=bottom).contains(&self.hero.at.y)
        {
            self.tripped.trip(id, self.tick);
        }
        let tip = self.tripped.age(id, self.tick).and_then(|age| icicle.tip(age));
        if tip.is_some_and(|tip| tip.body(150, 700).overlaps(self.hero.body())) {
            self.hero.hurt();
        }
    }

    /// Whether the hero strikes the enemy or lands on it.
    fn beats(&mut self, enemy: Enemy, body: Area, feet_before: i32) -> bool {
        if !enemy.is_armoured() && self.hero.strikes(body) {
            return true;
        }
        let is_stomp = enemy.can_be_stomped() && self.hero.lands_on(body, feet_before);
        if is_stomp {
            self.hero.fling(STOMP_SPEED);
        }
        is_stomp
    }

    pub fn respawn(&mut self, level: &Level) {
        let flag = self.checkpoint.and_then(|id| level.thing(id));
        self.hero = Hero::new(flag.map_or(level.start, |flag| flag.home));
        self.hero.timers.mercy = MERCY_TIME / 2;
        self.boss = self.boss.and(level.lair()).map(Boss::new);
        (self.shot, self.is_won) = (None, false);
        self.deaths = self.deaths.saturating_add(1);
    }
}
