//! A boss in its arena: how each move plays out, and what hurts.

mod script;

pub use script::{Foe, Move, PHASES};
use serde::{Deserialize, Serialize};

use super::geometry::{Area, Point, Side, arc, fall};
use super::is_default;
use super::thing::ThingId;
use super::tuning::*;

pub const MAX_MISSILES: usize = 4;
/// A guarded boss does no harm while it gets up, since the hen stands beside it.
const GETTING_UP_TIME: u8 = 40;
/// Half the width and the height of the centipede when it stands on end.
const PILLAR: (i32, i32) = (450, 3200);

/// Where a level's boss lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lair {
    pub id: ThingId,
    pub foe: Foe,
    pub home: Point,
    pub room: Area,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Wave(Point, Side),
    Drop(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boss {
    pub at: Point,
    pub facing: Side,
    pub doing: Move,
    /// Ticks since the move began.
    pub time: u8,
    /// Sideways, during a leap or a dive.
    pub speed: i16,
    pub hp: u8,
    pub mercy: u8,
    /// The phase in which the round began, and the move's place in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phase: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: u8,
    /// Where the hero was when the move began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: i32,
}

impl Boss {
    pub fn new(lair: Lair) -> Self {
        let (at, facing, doing, hp) = (lair.home, Side::Left, Move::Sleep, lair.foe.full_hp());
        Self { at, facing, doing, time: 0, speed: 0, hp, mercy: 0, phase: 0, step: 0, aim: 0 }
    }

    /// Checks a boss that came from a file.
    pub fn fits(&self, lair: Lair) -> bool {
        (1..=lair.foe.full_hp()).contains(&self.hp)
            && self.phase < PHASES
            && usize::from(self.step) < lair.foe.round(self.phase).len()
            && (0..=lair.room.right).contains(&self.aim)
    }

    pub fn body(&self, lair: Lair) -> Area {
        let (half_width, height) = if self.doing == Move::Erupt { PILLAR } else { lair.foe.size() };
        let depth = if matches!(self.doing, Move::Burrow | Move::Rumble) { 2 * CELL } else { 0 };
        self.at.moved(0, depth).body(half_width, height)
    }

    pub fn is_open(&self, lair: Lair) -> bool {
        self.doing == Move::Daze || !lair.foe.is_guarded()
    }

    pub fn can_be_stomped(&self, lair: Lair) -> bool {
        self.doing == Move::Daze && lair.foe.is_guarded()
    }

    pub fn missiles(&self, lair: Lair) -> [Option<Missile>; MAX_MISSILES] {
        let (time, floor) = (i32::from(self.time), lair.home.y);
        let is_inside =
            |at: Point| (lair.room.left..lair.room.right).contains(&at.x) && at.y <= floor;
        let wave = |side: Side| {
            let at = self.at.moved(side.sign() * (lair.foe.size().0 + time * WAVE_SPEED), 0);
            is_inside(at).then_some(Missile::Wave(at, side))
        };
        let drop = |place: i32| {
            let y = floor - RAIN_HEIGHT + fall(time - RAIN_DELAY);
            let at = Point { x: self.aim + place * RAIN_SPACING * self.facing.sign(), y };
            is_inside(at).then_some(Missile::Drop(at))
        };
        match self.doing {
            Move::Daze if !lair.foe.is_guarded() => {
                [wave(Side::Left), wave(Side::Right), None, None]
            }
            Move::Rain => [-1, 0, 1, 2].map(drop),
            _ => [None; MAX_MISSILES],
        }
    }

    pub fn harms(&self, hero: Area, lair: Lair) -> bool {
        let is_getting_up = lair.foe.is_guarded() && self.step == 0 && self.time < GETTING_UP_TIME;
        let mut missiles = self.missiles(lair).into_iter().flatten();
        (self.doing != Move::Daze && !is_getting_up && self.body(lair).overlaps(hero))
            || missiles
                .any(|(Missile::Wave(at, _) | Missile::Drop(at))| at.body(200, 450).overlaps(hero))
    }

    pub fn take_hit(&mut self, damage: u8, lair: Lair) {
        if self.is_open(lair) {
            self.hp = self.hp.saturating_sub(damage);
            self.mercy = BOSS_MERCY_TIME;
        }
    }

    pub fn tick(&mut self, hero: Point, lair: Lair) {
        self.mercy = self.mercy.saturating_sub(1);
        self.time = self.time.saturating_add(1);
        let to_hero = hero.x - self.at.x;
        let is_watching =
            matches!(self.doing, Move::Stalk | Move::Crouch | Move::Soar | Move::Burrow);
        if is_watching && to_hero.abs() > lair.foe.size().0 {
            self.facing = Side::of(to_hero);
        }
        if self.doing == Move::Sleep {
            self.time = 0;
            let sight = if lair.foe.is_guarded() { BOSS_ARENA_CELLS - 3 } else { BOSS_ARENA_CELLS };
            if self.hp < lair.foe.full_hp() || to_hero.abs() < sight * CELL {
                self.begin(0, hero, lair);
            }
        } else if self.is_done(lair) {
            // A save may know the move and not its place.
            let mut rest = lair.foe.round(self.phase).iter().skip(self.step.into());
            let skipped = rest.position(|doing| *doing == self.doing).unwrap_or(0);
            self.begin(usize::from(self.step) + skipped + 1, hero, lair);
        } else {
            self.advance(to_hero, lair);
        }
        self.at.x = self.at.x.min(lair.room.right - CELL).max(lair.room.left + CELL);
    }

    fn is_done(&self, lair: Lair) -> bool {
        let ahead = self.at.x + self.facing.sign() * (CELL + 1);
        self.time >= lair.foe.duration(self.doing)
            || match self.doing {
                Move::Rush => !(lair.room.left..=lair.room.right).contains(&ahead),
                Move::Daze => lair.foe.is_guarded() && lair.foe.phase(self.hp) != self.phase,
                _ => false,
            }
    }

    fn advance(&mut self, to_hero: i32, lair: Lair) {
        let (time, duration) = (self.time.into(), lair.foe.duration(self.doing).into());
        let (floor, sign, at) = (lair.home.y, self.facing.sign(), &mut self.at);
        let toward = |from: i32, to: i32, speed: i32| from + (to - from).clamp(-speed, speed);
        match self.doing {
            Move::Stalk => {
                let rage = if self.hp <= lair.foe.full_hp() / 2 { 2 } else { 1 };
                at.x += sign * BOSS_SPEED * rage;
            }
            Move::Burrow => at.x += to_hero.clamp(-BURROW_SPEED, BURROW_SPEED),
            Move::Soar => {
                at.x += (to_hero - sign * 3 * CELL).clamp(-SOAR_SPEED, SOAR_SPEED);
                at.y = toward(at.y, floor - SOAR_HEIGHT, 2 * SOAR_SPEED);
            }
            Move::Leap | Move::Dive => {
                at.x += i32::from(self.speed);
                at.y = floor
                    - match self.doing {
                        Move::Leap => arc(time, duration, BOSS_LEAP_HEIGHT),
                        _ => SOAR_HEIGHT * (duration - time) / duration,
                    };
            }
            Move::Rear => at.y = toward(at.y, floor, SOAR_HEIGHT / 36),
            Move::Rush => at.x += sign * BOSS_RUSH_SPEED,
            Move::Erupt => at.y = floor + PILLAR.1 - arc(time, duration, PILLAR.1),
            Move::Sleep | Move::Crouch | Move::Rumble | Move::Rain | Move::Daze => {}
        }
    }

    /// Past the end of the round, the next begins, in the phase that the boss's health says.
    fn begin(&mut self, mut step: usize, hero: Point, lair: Lair) {
        if step >= lair.foe.round(self.phase).len() {
            (self.phase, step) = (lair.foe.phase(self.hp), 0);
        }
        if matches!(self.doing, Move::Leap | Move::Dive | Move::Erupt) {
            self.at.y = lair.home.y;
        }
        (self.doing, self.step, self.time) = (lair.foe.round(self.phase)[step], step as u8, 0);
        self.aim = hero.x.clamp(lair.room.left, lair.room.right);
        let (to_hero, farthest) = (hero.x - self.at.x, BOSS_ARENA_CELLS * CELL);
        match self.doing {
            Move::Leap | Move::Dive => {
                let duration = i32::from(lair.foe.duration(self.doing));
                self.speed = (to_hero.clamp(-farthest, farthest) / duration) as i16;
            }
            Move::Rear => {
                let to_middle = (lair.room.left + lair.room.right) / 2 - self.at.x;
                let is_cornered = to_middle.abs() >= (lair.room.right - lair.room.left) / 2 - CELL;
                self.facing = Side::of(if is_cornered { to_middle } else { to_hero });
            }
            Move::Erupt => self.at.y = lair.home.y + PILLAR.1,
            _ => {}
        }
    }
}
