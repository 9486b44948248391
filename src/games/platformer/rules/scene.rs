//! One moment as it is seen. Play, replays and ghosts are all drawn from this, never from physics.

use super::boss::{Boss, MAX_MISSILES, Missile, Move};
use super::cleared::Cleared;
use super::geometry::{Point, Side};
use super::hero::Hero;
use super::terrain::Terrain;
use super::tripped::Tripped;
use super::tuning::{BOSS_MERCY_TIME, GLIDE_SPEED, MERCY_TIME, UPDRAFT_SPEED};
use super::world::World;
use crate::games::platformer::level::Level;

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
    Glide,
    Grip,
    Slide,
    Burrow,
    Rumble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub at: Point,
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
    /// A shock wave runs, and what a boss rains down falls.
    pub missiles: [Option<Figure>; MAX_MISSILES],
    pub cleared: Cleared,
    pub tripped: Tripped,
}

impl Scene {
    pub fn of(world: &World, level: &Level) -> Self {
        let figure = |at, facing, pose, hp| Figure { at, facing, pose, hp };
        let missile = |missile| match missile {
            Missile::Wave(at, side) => figure(at, side, Pose::Run, 0),
            Missile::Drop(at) => figure(at, Side::Right, Pose::Fall, 0),
        };
        let fight = world.boss.zip(level.lair());
        let missiles = fight.map(|(boss, lair)| boss.missiles(lair)).unwrap_or_default();
        let hero = &world.hero;
        Self {
            tick: world.tick,
            hero: figure(hero.at, hero.facing, hero_pose(hero), hero.hp),
            boss: world.boss.map(|boss| figure(boss.at, boss.facing, boss_pose(&boss), boss.hp)),
            shot: world.shot.map(|shot| figure(shot.at, shot.heading, Pose::Run, 0)),
            missiles: missiles.map(|slot| slot.map(missile)),
            cleared: world.cleared,
            tripped: world.tripped,
        }
    }

    pub fn start(level: &Level) -> Self {
        Self::of(&World::new(level), level)
    }

    pub fn terrain<'a>(&'a self, level: &'a Level) -> Terrain<'a> {
        Terrain { level, cleared: &self.cleared, tripped: &self.tripped, tick: self.tick }
    }
}

fn hero_pose(hero: &Hero) -> Pose {
    let is_borne = (-UPDRAFT_SPEED..=GLIDE_SPEED).contains(&hero.fall_speed);
    match hero {
        _ if hero.timers.mercy > MERCY_TIME - FLASH_TICKS => Pose::Hurt,
        _ if hero.timers.fire > 0 => Pose::Fire,
        _ if hero.is_charged() => Pose::Charged,
        _ if hero.charge > 0 => Pose::Charge,
        _ if hero.timers.attack > 0 => Pose::Attack,
        _ if hero.timers.dash > 0 => Pose::Dash,
        _ if hero.is_gripping() && !hero.is_grounded => Pose::Grip,
        _ if hero.has_wings_out && is_borne => Pose::Glide,
        _ if hero.fall_speed < 0 => Pose::Rise,
        _ if hero.fall_speed > 0 => Pose::Fall,
        _ if hero.is_sliding && hero.is_running => Pose::Slide,
        _ if hero.is_running => Pose::Run,
        _ => Pose::Stand,
    }
}

fn boss_pose(boss: &Boss) -> Pose {
    match boss.doing {
        Move::Burrow => Pose::Burrow,
        _ if boss.mercy > BOSS_MERCY_TIME - FLASH_TICKS => Pose::Hurt,
        Move::Sleep => Pose::Stand,
        Move::Stalk | Move::Soar => Pose::Run,
        Move::Crouch => Pose::Charge,
        Move::Leap | Move::Erupt => Pose::Rise,
        Move::Dive => Pose::Fall,
        Move::Rear => Pose::Charged,
        Move::Rush => Pose::Dash,
        Move::Rumble => Pose::Rumble,
        Move::Rain => Pose::Fire,
        Move::Daze => Pose::Dazed,
    }
}
