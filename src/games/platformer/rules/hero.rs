//! The hero: running, jumping, dashing and the two weapons.

use serde::{Deserialize, Serialize};

use super::geometry::{Area, Point, Side};
use super::terrain::{Floors, Terrain, hero_body};
use super::tuning::*;

/// What the player wants during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub run: Option<Side>,
    pub jump: bool,
    pub holds_jump: bool,
    pub drop: bool,
    pub dash: bool,
    pub attack: bool,
    pub holds_charge: bool,
}

/// Ticks left; each counts down to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timers {
    pub ledge_grace: u8,
    pub jump_buffer: u8,
    pub drop: u8,
    pub dash: u8,
    pub dash_cooldown: u8,
    pub attack: u8,
    pub attack_cooldown: u8,
    pub fire: u8,
    pub mercy: u8,
}

impl Timers {
    fn count_down(&mut self) {
        for timer in [
            &mut self.ledge_grace,
            &mut self.jump_buffer,
            &mut self.drop,
            &mut self.dash,
            &mut self.dash_cooldown,
            &mut self.attack,
            &mut self.attack_cooldown,
            &mut self.fire,
            &mut self.mercy,
        ] {
            *timer = timer.saturating_sub(1);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub at: Point,
    /// Negative on the way up.
    pub fall_speed: i16,
    pub facing: Side,
    pub is_running: bool,
    pub is_grounded: bool,
    /// Thrown by a spring or a blow, which letting go of the jump key does not cut short.
    pub is_flung: bool,
    pub has_air_dash: bool,
    /// Ticks spent charging.
    pub charge: u8,
    pub hp: u8,
    pub mp: u16,
    pub timers: Timers,
}

impl Hero {
    pub fn new(at: Point) -> Self {
        Self {
            at,
            fall_speed: 0,
            facing: Side::Right,
            is_running: false,
            is_grounded: false,
            is_flung: false,
            has_air_dash: true,
            charge: 0,
            hp: MAX_HP,
            mp: MAX_MP,
            timers: Timers::default(),
        }
    }

    pub fn body(&self) -> Area {
        hero_body(self.at)
    }

    pub fn is_charged(&self) -> bool {
        self.charge >= CHARGE_TIME
    }

    pub fn can_afford_shot(&self) -> bool {
        self.mp >= SHOT_MP
    }

    pub fn can_dash(&self) -> bool {
        self.has_air_dash && self.timers.dash_cooldown == 0
    }

    pub fn is_rooted(&self) -> bool {
        self.charge > 0 || self.timers.fire > 0
    }

    /// What the attack covers, while it lasts.
    pub fn strike(&self) -> Option<Area> {
        let middle = self.at.moved(self.facing.sign() * ATTACK_REACH / 2, CELL / 5);
        (self.timers.attack > 0).then(|| middle.body(ATTACK_REACH / 2, CELL * 3 / 2))
    }

    pub fn fling(&mut self, speed: i16) {
        (self.fall_speed, self.is_flung, self.is_grounded) = (-speed, true, false);
        (self.timers.ledge_grace, self.timers.dash, self.charge) = (0, 0, 0);
    }

    pub fn hurt(&mut self) {
        if self.timers.mercy == 0 {
            self.hp = self.hp.saturating_sub(1);
            self.timers.mercy = MERCY_TIME;
            self.fling(RECOIL_SPEED);
        }
    }

    /// Plays one tick, and says whether the charged shot was fired in it.
    pub fn tick(&mut self, input: Input, terrain: &Terrain) -> bool {
        self.timers.count_down();
        if self.timers.drop == 0 {
            self.at = terrain.carry(self.at, self.is_grounded);
        }
        if self.timers.dash == 0 {
            self.facing = input.run.unwrap_or(self.facing);
        }
        let has_fired = self.tend_charge(input.holds_charge);
        let input = if self.is_rooted() { Input::default() } else { input };
        self.is_running = input.run.is_some();
        self.start_actions(input);

        let speed = match (self.timers.dash, self.is_running) {
            (1.., _) => DASH_SPEED,
            (0, true) => RUN_SPEED,
            (0, false) => 0,
        };
        self.at = terrain.travel(self.at, self.facing.sign() * speed, self.is_grounded);
        self.move_vertically(input.holds_jump, terrain);
        has_fired
    }

    fn tend_charge(&mut self, is_held: bool) -> bool {
        let has_fired = !is_held && self.is_charged();
        let is_steady = self.is_grounded && self.timers.dash == 0 && self.timers.fire == 0;
        if is_held && is_steady && self.can_afford_shot() {
            self.charge = self.charge.saturating_add(1).min(CHARGE_TIME);
        } else {
            self.charge = 0;
        }
        if has_fired {
            self.mp = self.mp.saturating_sub(SHOT_MP);
            self.timers.fire = FIRE_TIME;
        } else {
            self.mp = self.mp.saturating_add(1).min(MAX_MP);
        }
        has_fired
    }

    fn start_actions(&mut self, input: Input) {
        if input.jump {
            self.timers.jump_buffer = JUMP_BUFFER + 1;
        }
        let has_footing = self.timers.ledge_grace > 0 && !self.is_rooted();
        if self.timers.jump_buffer > 0 && has_footing && self.timers.dash == 0 {
            (self.fall_speed, self.is_grounded, self.is_flung) = (-JUMP_SPEED, false, false);
            (self.timers.jump_buffer, self.timers.ledge_grace) = (0, 0);
        }
        if input.drop && self.is_grounded {
            self.timers.drop = DROP_TIME;
        }
        if input.dash && self.is_running && self.can_dash() {
            (self.timers.dash, self.timers.dash_cooldown) = (DASH_TIME, DASH_COOLDOWN);
            (self.has_air_dash, self.fall_speed) = (self.is_grounded, 0);
        }
        if input.attack && self.timers.attack_cooldown == 0 {
            (self.timers.attack, self.timers.attack_cooldown) = (ATTACK_TIME, ATTACK_COOLDOWN);
        }
    }

    fn gravity(&self, holds_jump: bool) -> i16 {
        match self.fall_speed {
            _ if self.timers.dash > 0 => 0,
            _ if self.is_flung || self.timers.drop > 0 || self.timers.ledge_grace > 0 => GRAVITY,
            ..0 if !holds_jump => CUT_GRAVITY,
            speed if holds_jump && (-APEX_SPEED..APEX_SPEED).contains(&speed) => APEX_GRAVITY,
            _ => GRAVITY,
        }
    }

    fn move_vertically(&mut self, holds_jump: bool, terrain: &Terrain) {
        self.fall_speed = self.fall_speed.saturating_add(self.gravity(holds_jump)).min(FALL_SPEED);
        let distance = i32::from(self.fall_speed);
        if distance < 0 {
            self.is_grounded = false;
            self.at = terrain.rise(self.at, -distance).unwrap_or_else(|under_ceiling| {
                self.fall_speed = 0;
                under_ceiling
            });
            return;
        }
        let floors = if self.timers.drop > 0 { Floors::SolidOnly } else { Floors::All };
        let floor = terrain.floor(self.at, distance, floors);
        self.at.y = floor.unwrap_or(self.at.y + distance);
        self.is_grounded = floor.is_some();
        if self.is_grounded {
            (self.fall_speed, self.is_flung, self.has_air_dash) = (0, false, true);
            // One more, because the timers count down before the next jump is looked at.
            (self.timers.ledge_grace, self.timers.drop) = (LEDGE_GRACE + 2, 0);
        }
    }
}
