//! What is placed on the map. Enemies keep to a timetable: where they are follows from the tick
//! alone, so a race against the ghost is fair and a replay needs no record of them.

use super::boss::Foe;
use super::geometry::{Area, Point, Side, arc, fall, phase, swing};
use super::tuning::*;

/// A place in the level's list of things, which runs from left to right.
pub type ThingId = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Gem,
    Chick,
    Checkpoint,
    Goal,
    Spring,
    /// With the digit that names its text.
    Sign(char),
    /// Cracked cells that touch, and break together.
    Wall,
    Enemy(Enemy),
    Boss(Foe),
    /// Crumbly cells in a row, which fall together.
    Ledge,
    /// It falls when the hero comes near. In a cavern it is a stalactite.
    Icicle,
}

impl Kind {
    pub fn is_collectable(self) -> bool {
        matches!(self, Self::Gem | Self::Chick)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enemy {
    Beetle,
    Bat,
    Burr,
    Cannon(Side),
    Frog,
    Spider,
    Wisp,
    Snowman(Side),
}

impl Enemy {
    pub fn can_be_stomped(self) -> bool {
        matches!(self, Self::Beetle | Self::Bat | Self::Frog | Self::Snowman(_))
    }

    /// Only the charged shot gets through armour.
    pub fn is_armoured(self) -> bool {
        matches!(self, Self::Cannon(_) | Self::Wisp)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    pub kind: Kind,
    pub home: Point,
    /// The open space that it patrols, jumps or fires in; for a flag, where it can be touched.
    pub room: Area,
}

impl Thing {
    /// Where it is, and which way it looks.
    pub fn place(&self, tick: u32) -> (Point, Side) {
        match self.kind {
            Kind::Enemy(Enemy::Beetle) => self.patrol(tick, BEETLE_SPEED),
            Kind::Enemy(Enemy::Bat) => {
                let (at, facing) = self.patrol(tick, BAT_SPEED);
                let depth = BAT_SWOOP.min(self.room.bottom - self.home.y);
                (at.moved(0, arc(self.beat(tick, BAT_PERIOD), BAT_PERIOD, depth)), facing)
            }
            Kind::Enemy(Enemy::Burr) => {
                let height = BURR_HEIGHT.min(self.home.y - CELL - self.room.top);
                let rise = arc(self.beat(tick, BURR_PERIOD), BURR_PERIOD, height);
                (self.home.moved(0, -rise), Side::Right)
            }
            Kind::Enemy(Enemy::Frog) => {
                let hopping = (tick % FROG_PERIOD).min(FROG_HOP_TIME);
                let (at, facing) =
                    self.patrol(tick / FROG_PERIOD * FROG_HOP_TIME + hopping, FROG_SPEED);
                (at.moved(0, -arc(hopping as i32, FROG_HOP_TIME as i32, FROG_HEIGHT)), facing)
            }
            Kind::Enemy(Enemy::Spider) => {
                let half = (self.room.bottom - self.home.y) / 2;
                let down = half + swing(self.beat(tick, SPIDER_PERIOD), SPIDER_PERIOD, half);
                (self.home.moved(0, down), Side::Right)
            }
            Kind::Enemy(Enemy::Wisp) => {
                let time = self.beat(tick, WISP_PERIOD);
                let [right, down] = [time, time + WISP_PERIOD / 4]
                    .map(|time| swing(time, WISP_PERIOD, WISP_RADIUS));
                (self.home.moved(right, down), Side::of(down))
            }
            Kind::Enemy(Enemy::Cannon(facing) | Enemy::Snowman(facing)) => (self.home, facing),
            _ => (self.home, Side::Right),
        }
    }

    /// Enemies are a little smaller than they look, and gems a little larger.
    pub fn body(&self, tick: u32) -> Area {
        match self.kind {
            Kind::Enemy(_) => self.place(tick).0.body(350, 550),
            Kind::Spring => self.home.body(400, 300),
            Kind::Checkpoint | Kind::Goal => self.room,
            _ => self.home.body(CELL / 2, CELL),
        }
    }

    /// The middle of the underside of a cannonball or snowball.
    pub fn bullet(&self, tick: u32) -> Option<Point> {
        let (facing, flown, height) = match self.kind {
            Kind::Enemy(Enemy::Cannon(facing)) => {
                (facing, self.beat(tick, BULLET_PERIOD) * BULLET_SPEED, CELL / 2)
            }
            Kind::Enemy(Enemy::Snowman(facing)) => {
                let time = self.beat(tick, SNOWBALL_PERIOD);
                let bounce =
                    arc(time % SNOWBALL_BOUNCE_TIME, SNOWBALL_BOUNCE_TIME, SNOWBALL_HEIGHT);
                (facing, time * SNOWBALL_SPEED, bounce)
            }
            _ => return None,
        };
        let at = self.home.moved(facing.sign() * (CELL / 2 + flown), -height);
        (self.room.left..self.room.right).contains(&at.x).then_some(at)
    }

    /// The tip of an icicle that was set off `age` ago, until it shatters.
    pub fn tip(&self, age: u32) -> Option<Point> {
        let at = self.home.moved(0, fall(age.saturating_sub(ICICLE_TIME) as i32));
        (at.y <= self.room.bottom).then_some(at)
    }

    /// Neighbours are out of step with each other.
    fn beat(&self, tick: u32, period: i32) -> i32 {
        (phase(tick, period) + self.home.x / CELL * 13) % period
    }

    fn patrol(&self, tick: u32, speed: i32) -> (Point, Side) {
        let left = self.room.left + CELL / 2;
        let leg = ((self.room.right - CELL / 2 - left) / speed).max(1);
        let time =
            (phase(tick, 2 * leg) + leg + (self.room.right - CELL / 2 - self.home.x) / speed)
                % (2 * leg);
        let x = left + time.min(2 * leg - time) * speed;
        (Point { x, ..self.home }, Side::of(leg - 1 - time))
    }
}
