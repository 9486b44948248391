//! The latched controls, which need no key releases. The player and the solver press the same
//! buttons, so whatever the solver proves can be played in any terminal.

use serde::{Deserialize, Serialize};

use super::geometry::Side;
use super::hero::{Hero, Input};
use super::tuning::{CELL, KICK_TIME, RUN_SPEED};
use super::world::World;
use crate::games::platformer::level::Level;

const STEP_TICKS: u8 = (CELL / RUN_SPEED) as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Runs until reversed or stopped.
    Run(Side),
    /// Goes one cell.
    Step(Side),
    /// Stops; when already still, drops through a thin floor or folds the wings.
    Down,
    /// In the air it spreads the wings, and on a wall it kicks.
    Jump,
    LowJump,
    Dash,
    Attack,
    /// Starts charging; pressed again, fires as soon as the charge is full.
    Charge,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Trigger {
    #[default]
    Loose,
    Held,
    Firing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pad {
    run: Option<Side>,
    /// While not zero, the run ends after so many ticks.
    step_ticks: u8,
    holds_jump: bool,
    trigger: Trigger,
    /// Presses that wait for the next tick.
    #[serde(skip)]
    pressed: Input,
}

impl Pad {
    pub fn running(&self) -> Option<Side> {
        self.run
    }

    pub fn holds_jump(&self) -> bool {
        self.holds_jump
    }

    pub fn press(&mut self, button: Button) {
        match button {
            Button::Run(side) => self.steer(Some(side)),
            Button::Step(side) => (self.run, self.step_ticks) = (Some(side), STEP_TICKS),
            Button::Down => {
                self.pressed.drop = self.run.is_none() && self.trigger == Trigger::Loose;
                self.steer(None);
                self.let_go_of_charge();
            }
            Button::Jump => (self.pressed.jump, self.holds_jump) = (true, true),
            Button::LowJump => (self.pressed.jump, self.holds_jump) = (true, false),
            Button::Dash => self.pressed.dash = true,
            Button::Attack => self.pressed.attack = true,
            Button::Charge if self.trigger == Trigger::Loose => self.trigger = Trigger::Held,
            Button::Charge => self.trigger = Trigger::Firing,
        }
    }

    pub fn steer(&mut self, run: Option<Side>) {
        (self.run, self.step_ticks) = (run, 0);
    }

    pub fn let_go_of_jump(&mut self) {
        self.holds_jump = false;
    }

    pub fn let_go_of_charge(&mut self) {
        self.trigger = Trigger::Loose;
    }

    /// Plays one tick of the world, and returns the input of it.
    pub fn drive(&mut self, world: &mut World, level: &Level) -> Input {
        let (deaths, was_rooted) = (world.deaths, world.hero.is_rooted());
        let input = self.read(&world.hero);
        world.tick(level, input);
        // Nobody wants to run off by themselves after a respawn or a shot.
        if world.deaths != deaths {
            *self = Self::default();
        } else if world.hero.is_rooted() && !was_rooted {
            self.steer(None);
        } else if world.hero.timers.kick == KICK_TIME {
            self.steer(Some(world.hero.facing));
        }
        input
    }

    fn read(&mut self, hero: &Hero) -> Input {
        if !hero.can_afford_shot() || (self.trigger == Trigger::Firing && hero.is_charged()) {
            self.let_go_of_charge();
        }
        let input = Input {
            run: self.run,
            holds_jump: self.holds_jump,
            holds_charge: self.trigger != Trigger::Loose,
            ..std::mem::take(&mut self.pressed)
        };
        match self.step_ticks {
            1 => self.steer(None),
            ticks => self.step_ticks = ticks.saturating_sub(1),
        }
        input
    }
}
