//! The dokkaebi. It stalks, crouches, leaps at the hero, and lies dazed while its shock waves run.

use serde::{Deserialize, Serialize};

use super::geometry::{Area, Point, Side, arc};
use super::thing::Thing;
use super::tuning::*;

const HALF_WIDTH: i32 = 750;
const HEIGHT: i32 = 1700;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Sleep,
    Stalk,
    Crouch,
    Leap,
    Daze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boss {
    pub at: Point,
    pub facing: Side,
    pub doing: Move,
    /// Ticks since the move began.
    pub time: u8,
    /// Sideways, during a leap.
    pub speed: i16,
    pub hp: u8,
    pub mercy: u8,
}

impl Boss {
    pub fn new(lair: &Thing) -> Self {
        let (at, facing, doing) = (lair.home, Side::Left, Move::Sleep);
        Self { at, facing, doing, time: 0, speed: 0, hp: BOSS_HP, mercy: 0 }
    }

    pub fn body(&self) -> Area {
        self.at.body(HALF_WIDTH, HEIGHT)
    }

    pub fn wave(&self, side: Side, lair: &Thing) -> Option<Point> {
        let at = self.at.moved(side.sign() * (HALF_WIDTH + i32::from(self.time) * WAVE_SPEED), 0);
        let is_inside = (lair.room.left..lair.room.right).contains(&at.x);
        (self.doing == Move::Daze && is_inside).then_some(at)
    }

    pub fn harms(&self, hero: Area, lair: &Thing) -> bool {
        let mut waves = [Side::Left, Side::Right].into_iter().filter_map(|s| self.wave(s, lair));
        (self.doing != Move::Daze && self.body().overlaps(hero))
            || waves.any(|wave| wave.body(200, 450).overlaps(hero))
    }

    pub fn take_hit(&mut self, damage: u8) {
        self.hp = self.hp.saturating_sub(damage);
        self.mercy = BOSS_MERCY_TIME;
    }

    pub fn tick(&mut self, hero: Point, lair: &Thing) {
        self.mercy = self.mercy.saturating_sub(1);
        self.time = self.time.saturating_add(1);
        let to_hero = hero.x - self.at.x;
        if matches!(self.doing, Move::Stalk | Move::Crouch) && to_hero.abs() > HALF_WIDTH {
            self.facing = Side::of(to_hero);
        }
        match self.doing {
            Move::Sleep if self.hp < BOSS_HP || to_hero.abs() < BOSS_ARENA_CELLS * CELL => {
                self.begin(Move::Stalk)
            }
            Move::Sleep => self.time = 0,
            Move::Stalk if self.time >= BOSS_STALK_TIME => self.begin(Move::Crouch),
            Move::Stalk => {
                let rage = if self.hp <= BOSS_HP / 2 { 2 } else { 1 };
                self.at.x += self.facing.sign() * BOSS_SPEED * rage;
            }
            Move::Crouch if self.time >= BOSS_CROUCH_TIME => {
                let farthest = BOSS_ARENA_CELLS * CELL;
                self.speed =
                    (to_hero.clamp(-farthest, farthest) / i32::from(BOSS_LEAP_TIME)) as i16;
                self.begin(Move::Leap);
            }
            Move::Leap if self.time >= BOSS_LEAP_TIME => {
                self.at.y = lair.home.y;
                self.begin(Move::Daze);
            }
            Move::Leap => {
                let height = arc(self.time.into(), BOSS_LEAP_TIME.into(), BOSS_LEAP_HEIGHT);
                self.at = Point { x: self.at.x + i32::from(self.speed), y: lair.home.y - height };
            }
            Move::Daze if self.time >= BOSS_DAZE_TIME => self.begin(Move::Stalk),
            Move::Crouch | Move::Daze => {}
        }
        self.at.x = self.at.x.min(lair.room.right - CELL).max(lair.room.left + CELL);
    }

    fn begin(&mut self, next: Move) {
        (self.doing, self.time) = (next, 0);
    }
}
