//! A moment in the search: which keys are worth trying in it, and when two count as the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::games::platformer::level::Level;
use crate::games::platformer::rules::boss::{Boss, Move};
use crate::games::platformer::rules::geometry::{Side, phase};
use crate::games::platformer::rules::pad::{Button, Pad};
use crate::games::platformer::rules::route::BEAT_TICKS;
use crate::games::platformer::rules::terrain::Floors;
use crate::games::platformer::rules::thing::{Kind, Thing};
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::rules::world::World;

/// Places nearer than this are merged.
const GRAIN: i32 = CELL / 3;
const SPEED_GRAIN: i16 = 70;
/// Standing still lasts this long, and moments nearer than this are merged.
const WAIT_TICKS: u32 = 3 * BEAT_TICKS;
/// From this far, a lift's or an enemy's timing matters.
const NEAR: i32 = 4 * CELL;

#[derive(Clone, Copy)]
pub struct State {
    pub world: World,
    pad: Pad,
}

impl State {
    pub fn new(level: &Level) -> Self {
        Self { world: World::new(level), pad: Pad::default() }
    }

    pub fn fighting(&self) -> Option<Boss> {
        self.world.boss.filter(|boss| boss.doing != Move::Sleep)
    }

    /// Whether pressing the button could change anything.
    pub fn is_worth(&self, button: Button, level: &Level) -> bool {
        let hero = &self.world.hero;
        let has_fight = self.fighting().is_some() || self.enemies(level).next().is_some();
        match button {
            _ if hero.charge > 0 => button == Button::Charge,
            Button::Run(side) => self.pad.running() != Some(side),
            Button::Down if self.pad.running().is_some() => true,
            Button::Down => {
                let terrain = self.world.terrain(level);
                hero.is_grounded && terrain.floor(hero.at, 0, Floors::SolidOnly).is_none()
            }
            Button::Jump | Button::LowJump => hero.timers.ledge_grace > 1,
            Button::Dash => hero.can_dash() && self.pad.running().is_some(),
            Button::Attack => hero.timers.attack_cooldown <= 1 && has_fight,
            Button::Charge => {
                hero.is_grounded && hero.can_afford_shot() && self.has_target(hero.facing, level)
            }
            Button::Step(_) => false,
        }
    }

    /// Presses a button or none, and plays on until there is something to decide.
    pub fn play(&mut self, button: Option<Button>, level: &Level) {
        let start = self.world.tick;
        let is_waiting = button.is_none() && self.pad.running().is_none();
        let is_waiting = is_waiting && self.world.hero.is_grounded;
        button.into_iter().for_each(|button| self.pad.press(button));
        loop {
            (0..BEAT_TICKS).for_each(|_| self.pad.drive(&mut self.world, level));
            let hero = &self.world.hero;
            let is_busy = (hero.is_rooted() && !hero.is_charged())
                || (button == Some(Button::Charge) && self.world.shot.is_some());
            let waits_on = is_waiting && self.world.tick - start < WAIT_TICKS;
            if self.world.is_won || !(is_busy || waits_on) {
                return;
            }
        }
    }

    /// Equal for states that are so alike that only one need be followed.
    pub fn fingerprint(&self, level: &Level) -> u64 {
        let World { hero, tick, cleared, .. } = &self.world;
        let mut hasher = DefaultHasher::new();
        let is_high_jump = hero.fall_speed < 0 && (self.pad.holds_jump() || hero.is_flung);
        let flags = [is_high_jump, hero.can_dash(), hero.timers.ledge_grace > 1, hero.is_charged()];
        let place = [hero.at.x / GRAIN, hero.at.y / GRAIN, (hero.fall_speed / SPEED_GRAIN).into()];
        (place, flags, self.pad.running(), hero.hp).hash(&mut hasher);

        let reach = hero.at.moved(0, NEAR).body(NEAR, 2 * NEAR);
        for lift in level.lifts.iter().filter(|lift| lift.track().overlaps(reach)) {
            (phase(*tick, lift.period()) as u32 / WAIT_TICKS).hash(&mut hasher);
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
            let time = u32::from(boss.time) / WAIT_TICKS;
            (boss.hp, boss.doing, time, boss.at.x / CELL, hero.facing, hero.timers.attack > 0)
        };
        self.world.boss.map(fight).hash(&mut hasher);
        hasher.finish()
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
        self.fighting().is_some_and(|boss| Side::of(boss.at.x - x) == side)
            || level.things_near(x).any(|(id, t)| is_target(t) && !self.world.cleared.contains(id))
    }
}
