//! A moment in the search: which keys are worth trying in it, and when two count as the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::games::platformer::level::Level;
use crate::games::platformer::rules::boss::{Boss, Move};
use crate::games::platformer::rules::geometry::{Side, phase};
use crate::games::platformer::rules::pad::{Button, Pad};
use crate::games::platformer::rules::route::BEAT_TICKS;
use crate::games::platformer::rules::terrain::{Floors, Tile};
use crate::games::platformer::rules::thing::{Kind, Thing};
use crate::games::platformer::rules::tuning::{CELL, LANTERN_PERIOD};
use crate::games::platformer::rules::verbs::Verb;
use crate::games::platformer::rules::world::World;

/// Places nearer than this are merged.
const GRAIN: i32 = CELL / 3;
const SPEED_GRAIN: i16 = 70;
/// Standing still lasts this long, and moments nearer than this are merged.
const WAIT_TICKS: u32 = 3 * BEAT_TICKS;
/// Ground is safe if standing on it for this long does no harm.
const SAFE_BEATS: u32 = 5;
/// From this far, a lift's or an enemy's timing matters.
const NEAR: i32 = 4 * CELL;

#[derive(Clone, Copy)]
pub struct State {
    pub world: World,
    pad: Pad,
    /// How often she has been hurt on the way here.
    pub wounds: i32,
}

impl State {
    pub fn new(level: &Level) -> Self {
        Self::at(World::new(level))
    }

    /// With no key latched.
    pub fn at(world: World) -> Self {
        Self { world, pad: Pad::default(), wounds: 0 }
    }

    /// Whether the hen is on ground that stays, and can stop there.
    pub fn is_safe(&self, level: &Level) -> bool {
        let (hero, terrain) = (&self.world.hero, self.world.terrain(level));
        let stays =
            |tile: Tile| tile == Tile::OneWay || (tile.height(CELL / 2) > 0 && tile != Tile::Ice);
        let mut later = Self::at(self.world);
        hero.is_grounded && !hero.is_sliding && terrain.underfoot(hero.at).any(stays) && {
            (0..SAFE_BEATS).for_each(|_| later.beat(None, level));
            later.world.deaths == self.world.deaths && later.world.hero.hp >= hero.hp
        }
    }

    pub fn beat(&mut self, button: Option<Button>, level: &Level) {
        button.into_iter().for_each(|button| self.pad.press(button));
        let hp = self.world.hero.hp;
        (0..BEAT_TICKS).for_each(|_| _ = self.pad.drive(&mut self.world, level));
        self.wounds += i32::from(self.world.hero.hp < hp);
    }

    pub fn fighting(&self) -> Option<Boss> {
        self.world.boss.filter(|boss| boss.doing != Move::Sleep)
    }

    /// Whether pressing the button could change anything.
    pub fn is_worth(&self, button: Button, level: &Level) -> bool {
        let (hero, verbs) = (&self.world.hero, level.header.verbs);
        let has_fight = || self.is_boss_open(level) || self.enemies(level).next().is_some();
        match button {
            _ if hero.charge > 0 => button == Button::Charge,
            Button::Run(side) => self.pad.running() != Some(side),
            Button::Down if self.pad.running().is_some() => true,
            Button::Down => {
                let terrain = self.world.terrain(level);
                hero.is_grounded && terrain.floor(hero.at, 0, Floors::SolidOnly).is_none()
            }
            Button::Jump | Button::LowJump if hero.timers.ledge_grace > 1 => true,
            Button::Jump => hero.timers.grip > 1 || (verbs.has(Verb::Glide) && !hero.has_wings_out),
            Button::LowJump => hero.has_wings_out,
            Button::Dash => {
                verbs.has(Verb::Dash) && hero.can_dash() && self.pad.running().is_some()
            }
            Button::Attack => hero.timers.attack_cooldown <= 1 && has_fight(),
            Button::Charge => {
                let is_ready = verbs.has(Verb::Shot) && hero.is_grounded && hero.can_afford_shot();
                is_ready && self.has_target(hero.facing, level)
            }
            Button::Step(_) => false,
        }
    }

    /// Presses a button or none, and plays on until there is something to decide.
    pub fn play(&mut self, button: Option<Button>, level: &Level) {
        let start = self.world.tick;
        let is_waiting = button.is_none() && self.pad.running().is_none();
        let is_waiting = is_waiting && self.world.hero.is_grounded;
        self.beat(button, level);
        loop {
            let hero = &self.world.hero;
            let is_busy = (hero.is_rooted() && !hero.is_charged())
                || (button == Some(Button::Charge) && self.world.shot.is_some());
            let waits_on = is_waiting && self.world.tick - start < WAIT_TICKS;
            if self.world.is_won || !(is_busy || waits_on) {
                return;
            }
            self.beat(None, level);
        }
    }

    /// Equal for states that are so alike that only one need be followed.
    pub fn fingerprint(&self, level: &Level) -> u64 {
        let World { hero, tick, cleared, .. } = &self.world;
        let mut hasher = DefaultHasher::new();
        let is_high_jump = hero.fall_speed < 0 && (self.pad.holds_jump() || hero.is_flung);
        let flags = [is_high_jump, hero.can_dash(), hero.timers.ledge_grace > 1, hero.is_charged()];
        let place = [hero.at.x / GRAIN, hero.at.y / GRAIN, (hero.fall_speed / SPEED_GRAIN).into()];
        let verbs = (hero.has_wings_out, hero.is_sliding, hero.wall, hero.timers.kick > 0);
        (place, flags, verbs, self.pad.running(), hero.hp).hash(&mut hasher);

        let reach = hero.at.moved(0, NEAR).body(NEAR, 2 * NEAR);
        for lift in level.lifts.iter().filter(|lift| lift.track().overlaps(reach)) {
            (phase(*tick, lift.period()) as u32 / WAIT_TICKS).hash(&mut hasher);
        }
        for (id, age) in self.world.tripped.ages(*tick) {
            let is_near = level.thing(id).is_some_and(|thing| thing.room.shares_columns(reach));
            is_near.then_some((id, age / WAIT_TICKS)).hash(&mut hasher);
        }
        if level.has_lanterns(reach) {
            (tick % LANTERN_PERIOD / WAIT_TICKS).hash(&mut hasher);
        }
        for enemy in self.enemies(level) {
            let (at, _) = enemy.place(*tick);
            let bullet = enemy.bullet(*tick).map(|bullet| bullet.x / CELL);
            (at.x / GRAIN, at.y / GRAIN, bullet).hash(&mut hasher);
        }
        for (id, _) in level.things_near(hero.at.x).filter(|(_, thing)| thing.kind == Kind::Wall) {
            // Until the wall is down, waiting for MP is progress.
            let mp = if hero.can_afford_shot() { 0 } else { u32::from(hero.mp) / WAIT_TICKS + 1 };
            (!cleared.contains(id)).then_some((mp, hero.facing)).hash(&mut hasher);
        }
        let fight = |boss: Boss| {
            let time = u32::from(boss.time) / BEAT_TICKS;
            (
                boss.hp,
                boss.step,
                boss.doing,
                time,
                boss.at.x / CELL,
                hero.facing,
                hero.timers.attack > 0,
            )
        };
        self.world.boss.map(fight).hash(&mut hasher);
        hasher.finish()
    }

    fn is_boss_open(&self, level: &Level) -> bool {
        self.fighting().zip(level.lair()).is_some_and(|(boss, lair)| boss.is_open(lair))
    }

    fn enemies<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = &'a Thing> {
        let reach = self.world.hero.at.moved(0, NEAR / 2).body(NEAR / 2, NEAR);
        let alive = level.things_near(self.world.hero.at.x).filter(move |(id, thing)| {
            matches!(thing.kind, Kind::Enemy(_))
                && thing.room.overlaps(reach)
                && !self.world.cleared.contains(*id)
        });
        alive.map(|(_, thing)| thing)
    }

    fn has_target(&self, side: Side, level: &Level) -> bool {
        let x = self.world.hero.at.x;
        let is_target = |thing: &Thing| match thing.kind {
            Kind::Wall => true,
            Kind::Enemy(enemy) => enemy.is_armoured() && Side::of(thing.home.x - x) == side,
            _ => false,
        };
        (self.is_boss_open(level)
            && self.fighting().is_some_and(|boss| Side::of(boss.at.x - x) == side))
            || level.things_near(x).any(|(id, t)| is_target(t) && !self.world.cleared.contains(id))
    }
}
