//! One moment as it is seen. Play, replays and ghosts are all drawn from this, never from physics.

use super::boss::{Boss, Move};
use super::cleared::Cleared;
use super::geometry::{Point, Side};
use super::hero::Hero;
use super::tuning::{BOSS_MERCY_TIME, CELL, MERCY_TIME};
use super::world::World;
use crate::games::platformer::level::Level;

/// A map cell is this many characters wide and high, which looks square.
pub const CELL_COLUMNS: i32 = 4;
pub const CELL_ROWS: i32 = 2;
const FLASH_TICKS: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Stand,
    Run,
    Rise,
    Fall,
    Dash,
    Attack,
    Charge,
    Charged,
    Fire,
    Hurt,
    Dazed,
}

/// A character's place in the picture of the whole level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub column: i32,
    pub row: i32,
}

impl Spot {
    /// Where something with its feet at `at` has its lowest middle character.
    pub fn of(at: Point) -> Self {
        let (width, height) = (CELL / CELL_COLUMNS, CELL / CELL_ROWS);
        Self { column: at.x.div_euclid(width), row: (at.y - height / 2).div_euclid(height) }
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { column: self.column + right, row: self.row + down }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub spot: Spot,
    pub facing: Side,
    pub pose: Pose,
    pub hp: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub tick: u32,
    pub hero: Figure,
    pub boss: Option<Figure>,
    pub shot: Option<Figure>,
    pub waves: [Option<Figure>; 2],
    pub cleared: Cleared,
}

impl Scene {
    pub fn of(world: &World, level: &Level) -> Self {
        let figure = |at, facing, pose, hp| Figure { spot: Spot::of(at), facing, pose, hp };
        let wave = |side| {
            let at = world.boss?.wave(side, level.lair()?.1)?;
            Some(figure(at, side, Pose::Run, 0))
        };
        let hero = &world.hero;
        Self {
            tick: world.tick,
            hero: figure(hero.at, hero.facing, hero_pose(hero), hero.hp),
            boss: world.boss.map(|boss| figure(boss.at, boss.facing, boss_pose(&boss), boss.hp)),
            shot: world.shot.map(|shot| figure(shot.at, shot.heading, Pose::Run, 0)),
            waves: [Side::Left, Side::Right].map(wave),
            cleared: world.cleared,
        }
    }
}

fn hero_pose(hero: &Hero) -> Pose {
    match hero {
        _ if hero.timers.mercy > MERCY_TIME - FLASH_TICKS => Pose::Hurt,
        _ if hero.timers.fire > 0 => Pose::Fire,
        _ if hero.is_charged() => Pose::Charged,
        _ if hero.charge > 0 => Pose::Charge,
        _ if hero.timers.attack > 0 => Pose::Attack,
        _ if hero.timers.dash > 0 => Pose::Dash,
        _ if hero.fall_speed < 0 => Pose::Rise,
        _ if hero.fall_speed > 0 => Pose::Fall,
        _ if hero.is_running => Pose::Run,
        _ => Pose::Stand,
    }
}

fn boss_pose(boss: &Boss) -> Pose {
    match boss.doing {
        _ if boss.mercy > BOSS_MERCY_TIME - FLASH_TICKS => Pose::Hurt,
        Move::Sleep => Pose::Stand,
        Move::Stalk => Pose::Run,
        Move::Crouch => Pose::Charge,
        Move::Leap => Pose::Rise,
        Move::Daze => Pose::Dazed,
    }
}
