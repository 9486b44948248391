//! The hero: running, jumping, the verbs and the two weapons.

use serde::{Deserialize, Serialize};

use super::geometry::{Area, Point, Side};
use super::is_default;
use super::terrain::{Floors, Terrain, Tile, hero_body};
use super::tuning::*;
use super::verbs::Verb;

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
    #[serde(skip_serializing_if = "is_default")]
    pub grip: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub kick: u8,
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
            &mut self.grip,
            &mut self.kick,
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
    /// Spread for a glide, which begins once she no longer rises.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_wings_out: bool,
    /// At the speed of ice, which a jump keeps.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_sliding: bool,
    /// The side of the wall that she gripped, while `timers.grip` lasts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wall: Option<Side>,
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
            has_wings_out: false,
            is_sliding: false,
            wall: None,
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

    pub fn is_gripping(&self) -> bool {
        self.timers.grip == GRIP_GRACE
    }

    pub fn is_rooted(&self) -> bool {
        self.charge > 0 || self.timers.fire > 0
    }

    /// Whether a peck is under way and reaches the target.
    pub fn strikes(&self, target: Area) -> bool {
        let middle = self.at.moved(self.facing.sign() * ATTACK_REACH / 2, CELL / 5);
        self.timers.attack > 0 && middle.body(ATTACK_REACH / 2, CELL * 3 / 2).overlaps(target)
    }

    pub fn lands_on(&self, target: Area, feet_before: i32) -> bool {
        let is_from_above = self.fall_speed > 0 && feet_before < (target.top + target.bottom) / 2;
        is_from_above && target.overlaps(self.body())
    }

    pub fn fling(&mut self, speed: i16) {
        (self.fall_speed, self.is_flung, self.is_grounded) = (-speed, true, false);
        (self.timers.ledge_grace, self.timers.dash, self.charge) = (0, 0, 0);
        self.has_wings_out = false;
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
        let (verbs, run) = (terrain.level.header.verbs, self.heading(input.run, terrain));
        if self.timers.dash == 0 {
            self.facing = run.unwrap_or(self.facing);
        }
        let has_fired = self.tend_charge(input.holds_charge && verbs.has(Verb::Shot));
        let input = if self.is_rooted() { Input::default() } else { Input { run, ..input } };
        self.is_running = input.run.is_some();
        self.start_actions(input, terrain);
        self.move_sideways(terrain);
        self.tend_grip(terrain);
        self.move_vertically(input.holds_jump, terrain);
        has_fired
    }

    /// Where she goes, which on ice and after a kick is not for the player to say.
    fn heading(&mut self, wanted: Option<Side>, terrain: &Terrain) -> Option<Side> {
        if !self.is_grounded {
            self.is_sliding &= wanted == Some(self.facing);
            return if self.timers.kick > 0 { Some(self.facing) } else { wanted };
        }
        let is_on_ice = terrain.underfoot(self.at).any(|tile| tile == Tile::Ice);
        self.is_sliding = is_on_ice && self.is_running;
        let has_way = || terrain.travel(self.at, self.facing.sign(), true) != self.at;
        if self.is_sliding && has_way() { Some(self.facing) } else { wanted }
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

    fn start_actions(&mut self, input: Input, terrain: &Terrain) {
        let verbs = terrain.level.header.verbs;
        if input.jump {
            self.timers.jump_buffer = JUMP_BUFFER + 1;
        }
        let has_footing = self.timers.ledge_grace > 0 && !self.is_rooted();
        if self.timers.jump_buffer > 0 && has_footing && self.timers.dash == 0 {
            (self.fall_speed, self.is_grounded, self.is_flung) = (-JUMP_SPEED, false, false);
            (self.timers.jump_buffer, self.timers.ledge_grace) = (0, 0);
        } else if let Some(wall) = self.wall
            && self.timers.jump_buffer > 0
        {
            self.fling(JUMP_SPEED);
            (self.facing, self.is_running, self.wall) = (wall.opposite(), true, None);
            (self.timers.jump_buffer, self.timers.grip, self.timers.kick) = (0, 0, KICK_TIME);
        } else if input.jump && !has_footing && verbs.has(Verb::Glide) {
            // Just above the ground, the key asks for the next jump.
            let soon = i32::from(self.fall_speed) * i32::from(JUMP_BUFFER);
            self.has_wings_out |= soon <= 0 || terrain.floor(self.at, soon, Floors::All).is_none();
        }
        self.has_wings_out &= input.holds_jump && !input.drop;
        if input.drop && self.is_grounded {
            self.timers.drop = DROP_TIME;
        }
        if input.dash && self.is_running && self.can_dash() && verbs.has(Verb::Dash) {
            (self.timers.dash, self.timers.dash_cooldown) = (DASH_TIME, DASH_COOLDOWN);
            (self.has_air_dash, self.fall_speed) = (self.is_grounded, 0);
        }
        if input.attack && self.timers.attack_cooldown == 0 {
            (self.timers.attack, self.timers.attack_cooldown) = (ATTACK_TIME, ATTACK_COOLDOWN);
        }
    }

    fn move_sideways(&mut self, terrain: &Terrain) {
        let speed = match self.timers.dash {
            1.. => DASH_SPEED,
            0 if !self.is_running => 0,
            0 if self.is_sliding => ICE_SPEED,
            0 => RUN_SPEED,
        };
        let wind = match terrain.around(self.at) {
            Tile::Gust(side) if !self.is_grounded => side.sign() * GUST_SPEED,
            _ => 0,
        };
        self.at = terrain.travel(self.at, self.facing.sign() * speed + wind, self.is_grounded);
    }

    fn tend_grip(&mut self, terrain: &Terrain) {
        let pushes = self.is_running && !self.is_grounded && self.timers.kick == 0;
        let can_kick = terrain.level.header.verbs.has(Verb::Kick);
        if pushes && can_kick && terrain.has_grip(self.at, self.facing) {
            (self.wall, self.timers.grip, self.has_wings_out) =
                (Some(self.facing), GRIP_GRACE, false);
        } else if self.timers.grip == 0 || self.is_grounded {
            (self.wall, self.timers.grip) = (None, 0);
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
        let falling = self.fall_speed.saturating_add(self.gravity(holds_jump));
        self.fall_speed = match terrain.around(self.at) {
            Tile::Updraft if self.has_wings_out && self.timers.dash == 0 => {
                falling.min((self.fall_speed.min(GLIDE_SPEED) - UPDRAFT_PULL).max(-UPDRAFT_SPEED))
            }
            _ if self.has_wings_out => falling.min(GLIDE_SPEED),
            _ if self.is_gripping() => falling.min(GRIP_SPEED),
            _ => falling.min(FALL_SPEED),
        };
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
            self.has_wings_out = false;
            // One more, because the timers count down before the next jump is looked at.
            (self.timers.ledge_grace, self.timers.drop) = (LEDGE_GRACE + 2, 0);
        }
    }
}
